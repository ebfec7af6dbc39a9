package notation

import (
	"context"
	"slices"
	"strings"

	"github.com/moo/moo/game"
)

// A part is what a line is to its record.
type part int

const (
	talk part = iota
	wholeTurn
	loneGuess
	clueAlone
	win     // such as "You got it!", which is a clue only to a last guess that has no other
	spoiled // it looks like a turn or a part of one, and can't be read
)

// A piece is a line, read for guesses of one shape.
type piece struct {
	*line
	part  part
	guess code
	clue  clue
	// An optional piece may be left over: a guess if no clue follows it, a clue if no guess needs it.
	optional bool
}

// A pieceReader knows what the whole record says about its words.
type pieceReader struct {
	shape
	uses   map[game.Code]int  // the lines that each word is on
	labels map[game.Code]bool // words that introduce the clue to a guess on an earlier line
}

func piecesOf(ctx context.Context, lines []*line, s shape, keepTalk bool) []piece {
	r := pieceReader{shape: s, uses: map[game.Code]int{}, labels: map[game.Code]bool{}}
	if s.class == letters {
		r.learnWords(ctx, lines)
	}
	pieces := make([]piece, 0, min(len(lines), MaxTurns))
	frames := framesOfTurns(ctx, lines, s)
	for _, l := range untilDone(ctx, lines) {
		p := r.pieceOf(l)
		if !p.isFirm() && p.part != win && l.hasFramedCode(s, frames) {
			p = piece{line: l, part: spoiled}
		}
		if p.part != talk || keepTalk || l.mayMatter() {
			pieces = append(pieces, p)
		}
		if p.part == loneGuess && isWin(l.tokens.after(p.guess.end)) {
			pieces = append(pieces, piece{line: l, part: win})
		}
	}
	return pieces
}

// mayMatter reports whether a line of talk may go on from a clue, open moo's share text, or be a guess of another shape.
func (l *line) mayMatter() bool {
	return l.tokens.has(placeNoun) || strings.HasPrefix(l.text, "MOO ") || l.hasLoneCode(shape{})
}

// hasLoneCode reports whether the line is a code, of any shape but this one, and nothing else.
func (l *line) hasLoneCode(but shape) bool {
	return slices.ContainsFunc(l.codes, func(c code) bool {
		isWhole := c.length > 2 && !c.needsClue
		return isWhole && c.shape != but && l.isAlone(c)
	})
}

func (r pieceReader) learnWords(ctx context.Context, lines []*line) {
	for _, l := range untilDone(ctx, lines) {
		for _, c := range l.codes {
			if c.shape == r.shape {
				r.uses[c.text]++
			}
		}
	}
	var waiting piece
	for _, l := range untilDone(ctx, lines) {
		p := r.pieceOf(l)
		mayAnswer := l.body == 0 && waiting.part == loneGuess && waiting.guess.text != p.guess.text
		mayBeLabel := p.part == wholeTurn && l.clue != nil && p.guess.isWord()
		if mayAnswer && mayBeLabel {
			isKnown := !l.wordOf(p.guess).is(unknown)
			answers := waiting.speaker != "" && l.colonFollows(p.guess)
			r.labels[p.guess.text] = r.uses[p.guess.text] > 1 || isKnown || answers
		}
		if p.part != talk {
			waiting = p
		}
	}
}

func (r pieceReader) pieceOf(l *line) piece {
	p := piece{line: l}
	var withClue, without []code
	for _, c := range l.codes {
		switch {
		case c.shape != r.shape || c.isLabel || r.labels[c.text]:
		case c.clue.found():
			withClue = append(withClue, c)
		case !c.needsClue && l.standsOut(c):
			without = append(without, c)
		}
	}
	switch {
	case len(withClue) > 0:
		return r.turnOf(l, withClue)
	case l.isRow || r.hasOtherTurn(l):
		p.part = spoiled
	case l.clue != nil && (l.clue.rest == 0 || !slices.ContainsFunc(without, l.isGuessBesideClue)):
		p.part = clueAlone
		p.clue = *l.clue
		p.optional = mayBeTalk(l)
		isOneCode := len(without) == 1 && l.isAlone(without[0])
		if isOneCode && (l.isRatherGuess(without[0]) || mixesDigits(string(without[0].text))) {
			p.guess = without[0] // WHITE, ⚫⚫⚪⚪ or 1 2: a guess, unless one is waiting for its clue
			p.part = loneGuess
			p.optional = false
		}
	case len(without) > 0:
		return r.guessOf(l, without)
	case r.looksLikeTurn(l):
		p.part = spoiled
	case isWin(l.tokens):
		p.part = win
	}
	return p
}

// isRatherGuess judges a line that is all one code, and all one clue too.
func (l *line) isRatherGuess(c code) bool {
	isOddClue := l.clue.style == bare || l.clue.exceeds(c.length) || !l.clue.words.has(number)
	isPadded := slices.ContainsFunc(l.clue.words, func(t token) bool { return t.is(numeral) && len(t.text) > 1 && t.value < 10 })
	isWrittenAsGuess := isPadded || c.spaced || strings.HasPrefix(l.text, ">")
	return isOddClue || isWrittenAsGuess || l.clue.words.has(filler)
}

// isGuessBesideClue is false for a 1A2B that is the clue itself, though the alphabet has its symbols.
func (l *line) isGuessBesideClue(c code) bool { return c.isGuessLike() && !l.isWithinClue(c) }

// hasOtherTurn reports whether the line is a turn but for the shape of its guess.
func (r pieceReader) hasOtherTurn(l *line) bool {
	hasOwn := slices.ContainsFunc(l.codes, func(c code) bool { return c.shape == r.shape && c.isGuessLike() })
	return !hasOwn && slices.ContainsFunc(l.codes, func(c code) bool {
		isWordGuess := r.class == letters && !r.labels[c.text] && l.isWordWithClue()
		hasClue := c.clue.found() && !c.clue.isLoneNumber() && !c.needsClue
		isGuess := c.isGuessLike() || isWordGuess
		return hasClue && isGuess && !l.isAllClue()
	})
}

// turnOf chooses among the words of a line the one that is least like scaffolding.
func (r pieceReader) turnOf(l *line, codes []code) piece {
	likeScaffolding := func(c code) int {
		if !c.isWord() {
			return -l.plainness(c, false)
		}
		score := 2 * min(r.uses[c.text], 3)
		if !l.wordOf(c).is(unknown | colourName) {
			score += 5
		}
		if l.namesGuesser(c) {
			score++
		}
		return score
	}
	slices.SortStableFunc(codes, func(a, b code) int { return likeScaffolding(a) - likeScaffolding(b) })
	best := codes[0]
	for _, c := range codes[1:] {
		isSame := c.text == best.text && slices.Equal(c.clue.counts, best.clue.counts)
		bothFollowNumber := c.end > l.body && best.end > l.body
		if !isSame && likeScaffolding(c) == likeScaffolding(best) && bothFollowNumber {
			return piece{line: l, part: spoiled}
		}
		if best.end <= l.body {
			best = c
		}
	}
	return piece{line: l, part: wholeTurn, guess: best, clue: best.clue}
}

func (r pieceReader) guessOf(l *line, codes []code) piece {
	c := codes[len(codes)-1]
	p := piece{line: l, part: loneGuess, guess: c}
	after := l.tokens.after(c.end).withoutOtherNumbers()
	isAnother := func(other code) bool { return other.text != c.text && other.end > l.body }
	hasOthers := c.class != letters && slices.ContainsFunc(codes, isAnother)
	clueFollows := after.has(numeral|colourName|placeNoun|doubt) || after.looksLikeClue() || after.judgesAll()
	if hasOthers || clueFollows || l.bodyBefore(c).looksLikeClue() {
		p.part = spoiled
	}
	p.optional = c.isWord() && !l.isAlone(c)
	return p
}

// mayBeTalk reports whether a clue could as well be talk: "hh", "1" or "+1" in a chat, a rule of dashes, or "Table: 2".
func mayBeTalk(l *line) bool {
	c := l.clue
	switch {
	case l.speaker != "" && l.text == "+1", isRunOfDashes(l.text):
		return true
	case c.isLoneNumber():
		isChatter := l.speaker != "" && (c.counts[0].n > 0 || !c.words.has(numeral))
		return c.rest > 0 || strings.HasPrefix(l.text, ">") || isChatter
	case c.style == pegged:
		isLetters := !c.words.has(number) && !c.words.hasPegSigns()
		return isLetters && (l.speaker != "" || c.rest > 0)
	}
	return !c.words.has(numeral) && c.rest > 0 && c.style != worded
}

func isWin(ts tokens) bool {
	if ts.has(negation | doubt | question | bad | legendWord) {
		return false
	}
	return ts.has(winWord) || ts.count(good) == 1 && ts.allAre(good|filler|punctuation|copula)
}
