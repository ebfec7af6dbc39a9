package notation

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

// Options are what is known about a record beforehand. Any may be left out.
type Options struct {
	Alphabet     string
	Length       int
	Order        Order
	Names        Names // that earlier turns gave their symbols
	Skip         []int // lines to leave out
	KnowsRepeats bool  // so that a line which leaves that open is no question
	OnlyTurns    bool  // every line is meant as a turn or a rule, so none is talk
}

// A Draft is the guesses of a record, their clues as they were written, and the rules that it states.
// What a count means can depend on other turns and on the rules, so [Draft.Meaning] settles that last.
type Draft struct {
	Length  int // of most guesses
	Stated  Stated
	Skipped []Line // that have words, but gave no turn and no rule

	turns     []*turn
	names     Names
	questions []*Error
	only      Order // of turns that are known to tell one count
}

// Stated are the rules that a record gives.
type Stated struct {
	Alphabet    string `json:"alphabet,omitempty"`
	Repeats     *bool  `json:"repeats,omitempty"`
	LeadingZero *bool  `json:"leading_zero,omitempty"`
}

// Parse finds the turns and rules of a record.
// It fails only if it can't read any turn before a question is answered.
func Parse(ctx context.Context, text string, o Options) (Draft, error) {
	// Decoding may have made a text of MaxBytes longer, but never with more characters.
	if utf8.RuneCountInString(text) > MaxBytes {
		return Draft{}, &Error{Reason: TooLarge}
	}
	lines, err := linesOf(ctx, text, o.Skip)
	if err != nil {
		return Draft{}, err
	}
	readTables(ctx, lines)
	openEnvelopes(ctx, lines)
	tokenize(ctx, lines)
	s, err := bestShape(ctx, lines, o)
	r := readAs(ctx, s, lines, o)
	if len(r.turns) > MaxTurns {
		err = &Error{Reason: TooManyTurns}
	}
	if err = cmp.Or(ctx.Err(), err); err != nil {
		return Draft{}, err
	}
	return r.draft(lines), nil
}

func (r *reader) draft(lines []line) Draft {
	d := Draft{Stated: r.stated.Stated, Skipped: r.skipped(lines), turns: r.turns, names: Names{}}
	d.questions = r.questions
	maps.Copy(d.names, r.options.Names)
	for _, t := range d.turns {
		d.Length = r.length
		t.code = d.names.codeOf(strings.Fields(t.guess.text), r.shape)
		if t.line.isRow && len(t.counts) == 1 && t.line.tokens.has(colon) {
			t.style = headed
		}
	}
	listed := string(d.names.codeOf(r.stated.symbols, r.shape))
	if r.stated.noZero {
		listed = strings.ReplaceAll(listed, "0", "")
	}
	d.Stated.Alphabet = r.stated.alphabetOf(d, listed)
	if r.stated.colours > 0 {
		d.Stated.Repeats = cmp.Or(d.Stated.Repeats, new(true))
	}
	return d
}

// skipped lists the lines that gave nothing.
func (r *reader) skipped(lines []line) (skipped []Line) {
	const most = 1000
	isListed := map[Line]bool{} // one line of JSON may have made several
	for _, l := range lines {
		if l.isUsed {
			isListed[l.Line] = true
		}
	}
	for i := 0; i < len(lines) && len(skipped) < most; i++ {
		if l := &lines[i]; !isListed[l.Line] && strings.ContainsFunc(l.Text, isWordy) {
			isListed[l.Line] = true
			skipped = append(skipped, l.Line)
			if r.options.OnlyTurns && l.text != "" && !l.tokens.has(telling) {
				r.ask(Unreadable, l)
			}
		}
	}
	return skipped
}

// ParseClue reads a text that is a clue and nothing else, as that of the guess.
// For any other, the draft is empty.
func ParseClue(text string, guess game.Code) (Draft, bool) {
	ts := lex(fold(text))
	c := readClue(ts)
	// Some words of a clue can be guesses too, as in "white 1A2B".
	hasGuess := ts.has(longNumber) || ts.at(0).is(letters|colour|unknown) && !opensClue(ts)
	if !c.found() || hasGuess && (!ts[0].is(filler) || len(ts[0].text) == len(guess)) {
		return Draft{}, false
	}
	t := &turn{code: guess, saying: saying{clue: c}}
	return Draft{Length: len([]rune(guess)), turns: []*turn{t}}, true
}

// DraftOf returns turns that are already understood, so that written ones can join them.
// If each tells one count, only says which.
func DraftOf(turns []game.Turn, only Order, names Names) Draft {
	d := Draft{names: names, only: only}
	for _, t := range turns {
		d.Length = cmp.Or(d.Length, len([]rune(t.Guess)))
		if min(t.Placed, t.Present) < 0 {
			t.Placed = game.MaxLength + 1 // as impossible, and not taken for wholeCode
		}
		counts := []count{{role: placed, n: t.Placed}, {role: present, n: t.Present}}
		switch {
		case only == PlacedOnly && t.Present <= t.Placed, only == PresentOnly && t.Placed == d.Length:
			counts = counts[:1]
		case only == PresentOnly:
			counts = counts[1:]
		}
		d.turns = append(d.turns, &turn{code: t.Guess, saying: saying{clue: clue{counts: counts}}})
	}
	return d
}

// Len returns the number of turns.
func (d Draft) Len() int { return len(d.turns) }

// Guesses returns the guesses, in order.
func (d Draft) Guesses() (guesses []game.Code) {
	for _, t := range d.turns {
		guesses = append(guesses, t.code)
	}
	return guesses
}

// Replace returns the other draft with these turns around its own, but for those from i up to j,
// and with both drafts' rules.
func (d Draft) Replace(i, j int, other Draft) Draft {
	if d.Len() > j-i { // some of its own turns stay
		other.Length = d.Length
		other.only = cmp.Or(d.only, other.only)
		names := Names{}
		maps.Copy(names, other.names)
		maps.Copy(names, d.names)
		other.names = names
	}
	other.turns = slices.Concat(d.turns[:i], other.turns, d.turns[j:])
	other.Stated = Stated{
		Alphabet:    cmp.Or(other.Stated.Alphabet, d.Stated.Alphabet),
		Repeats:     cmp.Or(other.Stated.Repeats, d.Stated.Repeats),
		LeadingZero: cmp.Or(other.Stated.LeadingZero, d.Stated.LeadingZero),
	}
	return other
}
