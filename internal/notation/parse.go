package notation

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

// No turn is longer, so a longer line is only searched for signs of one.
const longestTurn = 400

type line struct {
	number int
	text   string
	folded string
	splits []split
}

// Parse finds the turns of a record. It skips titles and remarks, but no line that looks like a turn.
func Parse(text string, o Options) (*Draft, error) {
	// Decoding may have made a text of MaxBytes longer, but never with more characters.
	if utf8.RuneCountInString(text) > MaxBytes {
		return nil, &Error{Reason: TooLarge}
	}
	p := parser{Draft: &Draft{options: o}}
	lines, err := p.scan(text)
	if err != nil {
		return nil, err
	}
	p.chooseShape(lines)
	for _, l := range lines {
		if err := p.take(l); err != nil {
			return nil, err
		}
		if len(p.entries) > MaxTurns {
			return nil, &Error{Reason: TooManyTurns}
		}
	}
	if p.waiting != nil {
		return nil, p.waiting.fail(NoClue)
	}
	return p.Draft, nil
}

type parser struct {
	*Draft
	shape   shape
	waiting *entry // a guess whose clue should be on the next line
	sharing bool   // within moo's share text, whose pegs have no guesses
}

// scan returns the lines that may be turns, and reads a header.
func (p *parser) scan(text string) (lines []line, err error) {
	var heading table
	withClues := 0
	for i, raw := range splitLines(text) {
		for _, l := range linesOf(i+1, raw) {
			// A header comes before the turns, or again as it was.
			if found, ok := header(l.folded); ok && !p.options.OnlyTurns && (withClues == 0 || slices.Equal(found.counts, p.columns)) {
				heading, p.columns = found, found.counts
				continue
			}
			l.folded = heading.turn(l.folded)
			if len(l.folded) <= longestTurn && !date().MatchString(l.folded) {
				l.splits = splitter{p.options.Alphabet, p.options.Order == PlacedOnly || len(p.columns) == 1, l.number}.splits(l.folded)
			}
			if slices.ContainsFunc(l.splits, func(s split) bool { return s.clue != nil }) {
				withClues++
			}
			// A turn may take two lines, and have an echo.
			if lines = append(lines, l); withClues > 3*MaxTurns {
				return nil, &Error{Reason: TooManyTurns}
			}
		}
	}
	return lines, nil
}

// linesOf returns a line, or for moo's JSON a line for each turn in it.
func linesOf(number int, raw string) []line {
	text := strings.TrimSpace(strings.TrimPrefix(raw, "\uFEFF"))
	var object struct {
		game.Turn
		Event string
		Turns []game.Turn
	}
	if !strings.HasPrefix(text, "{") || json.Unmarshal([]byte(text), &object) != nil {
		if folded := fold(text); folded != "" {
			return []line{{number: number, text: text, folded: folded}}
		}
		return nil
	}
	if object.Event == "clue" || object.Event == "" && object.Guess != "" {
		object.Turns = []game.Turn{object.Turn}
	}
	var lines []line
	for _, t := range object.Turns {
		lines = append(lines, line{number: number, text: text, folded: fold(Write(t))})
	}
	return lines
}

// shapeOf leaves the kind of symbol open if the alphabet has both.
func (p *parser) shapeOf(guess game.Code) shape {
	s := shapeOf(guess)
	s.letters = s.letters && !mixes(p.options.Alphabet)
	return s
}

// chooseShape takes the shape that reads most lines, and among those the one that reads them most plainly.
func (p *parser) chooseShape(lines []line) {
	type vote struct{ lines, plainly int }
	votes := map[shape]vote{}
	var order []shape
	for i, l := range lines {
		clueFollows := i+1 < len(lines) && IsClue(lines[i+1].folded)
		var seen []shape
		for _, s := range l.splits {
			shape := p.shapeOf(s.guess)
			// On a line of its own, 1A2B is a clue, and not the guess 1A with the clue 2B.
			cutClue := p.options.Length == 0 && shape.length < 3 && s.clue != nil && !s.clue.bare() && IsClue(l.folded)
			isTurn := s.clue != nil && !cutClue || s.alone() && clueFollows
			if !isTurn || s.stray || slices.Contains(seen, shape) || p.options.Length != 0 && shape.length != p.options.Length {
				continue
			}
			v := votes[shape]
			if v.lines++; len(seen) == 0 {
				v.plainly++
			}
			if len(s.clue) != 1 || !s.clue.bare() { // "Puzzle 7" is a weak sign of a turn
				v.plainly++
			}
			if votes[shape], seen = v, append(seen, shape); !slices.Contains(order, shape) {
				order = append(order, shape)
			}
		}
	}
	p.shape = shape{length: p.options.Length}
	var best vote
	for _, shape := range order {
		if v := votes[shape]; v.lines > best.lines || v.lines == best.lines && v.plainly > best.plainly {
			p.shape, best = shape, v
		}
	}
}

func (s split) alone() bool { return strings.TrimFunc(s.rest, isSeparator) == "" }

// take reads one line.
func (p *parser) take(l line) error {
	here := entry{line: l.number, text: l.text}
	if p.waiting != nil {
		if clue, ok := parseClue(l.folded); ok {
			p.waiting.clue, p.waiting.line, p.waiting.text = clue, l.number, l.text
			p.entries, p.waiting = append(p.entries, *p.waiting), nil
			return nil
		}
	}
	fits := func(test func(split) bool) bool {
		at := slices.IndexFunc(l.splits, func(s split) bool { return p.shapeOf(s.guess) == p.shape && test(s) })
		if at >= 0 {
			here.guess, here.clue = l.splits[at].guess, l.splits[at].clue
		}
		return at >= 0
	}
	isGuess := func(s split) bool { return s.alone() && !s.stray }
	isTurn := fits(func(s split) bool { return s.clue != nil })
	if isTurn && p.isTitle(here) {
		return nil
	}
	if p.waiting != nil && (!isTurn || here.guess != p.waiting.guess) { // else the turn echoes its guess
		return p.waiting.fail(NoClue)
	}
	p.sharing = strings.HasPrefix(l.folded, "MOO ") || p.sharing && strings.Trim(l.folded, "●○·…") == ""
	switch {
	case isTurn:
		p.entries, p.waiting = append(p.entries, here), nil
	case p.options.OnlyTurns && !fits(isGuess):
		return p.refuse(l, here)
	case p.sharing, aside().MatchString(l.folded):
	case fits(isGuess):
		p.waiting = &here
	case p.looksLikeTurn(l):
		return p.refuse(l, here)
	}
	return nil
}
