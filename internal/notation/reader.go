package notation

// The grammar of a line: it is cut at its guesses, and what is beside them is read as clues.

import (
	"context"
	"slices"
	"strings"
)

// A reader reads lines in order, with guesses of one shape.
type reader struct {
	shape
	options      Options
	turns        []turn
	questions    []*Error
	stated       stated
	numbered     int  // rows of symbols that start with their turn's number
	countsUp     bool // some row may be the second of them
	hasLoneGuess bool // a plain number or row of colours got a question
	hasPlus      bool // so that dashes alone are pegs too

	previous *line
	waiting  *guess // for its clue
	near     *guess // that ends the previous line
}

// readAs marks the lines that it uses.
func readAs(ctx context.Context, s shape, lines []line, o Options) *reader {
	r := &reader{shape: s, options: o, previous: &line{}}
	r.hasPlus = slices.ContainsFunc(lines, func(l line) bool { return l.tokens.last().is(plus|dash) && l.tokens.has(plus) })
	r.countsUp = slices.ContainsFunc(lines, func(l line) bool { return l.tokens.at(0).n == 2 })
	for i := 0; i < len(lines) && ctx.Err() == nil && max(len(r.turns), len(r.questions)) <= MaxTurns; i++ {
		l := &lines[i]
		if s.isBelow && i+1 < len(lines) && r.isSentence(l) { // its guess goes first
			i++
			r.read(&lines[i])
		}
		r.read(l)
	}
	if r.waiting != nil && !r.isUnanswered(r.waiting) {
		r.giveUp()
	}
	return r
}

func (r *reader) isSentence(l *line) bool {
	return l.speaker == "" && readClue(l.tokens).style == worded && !r.withCodes(l).has(anyCode)
}

func (r *reader) ask(reason Reason, lines ...*line) {
	r.questions = append(r.questions, question(reason, lines...))
	for _, l := range lines {
		l.isUsed = true
	}
}

func (r *reader) read(l *line) {
	ts := r.withCodes(l)
	said := slices.Concat(l.prompt, ts).upTo(exampleWord)
	r.readRules(l, said)
	isNew := said.has(sureCode) && r.turnOf(said.first(sureCode).text) < 0
	if l.isComment || len(ts) == 0 || said.has(exampleWord) && r.waiting == nil && !isNew {
		return
	}
	r.readParts(l, r.partsOf(ts))
	if r.waiting != nil && r.waiting.isRefusedBy(l) {
		r.waiting = nil
	}
	if l.isRow && !l.isUsed {
		r.ask(Unreadable, l)
	}
	switch at := ts.index(nearCode); {
	case at < len(ts) && !ts.has(clueStuff|sureCode):
		r.near = newGuess(l, ts[:at+1])
	case ts.has(not | sign | filler):
		r.near = nil
	}
	r.previous = l
}

// partsOf cuts a line after each guess.
// A clue that comes before or around a line's only guess is put after it.
func (r *reader) partsOf(ts tokens) []tokens {
	parts := append(ts.split(sureCode), nil)[:ts.count(sureCode)+1]
	if len(parts) != 2 || r.waiting != nil || r.turnOf(parts[0].last().text) >= 0 {
		return parts
	}
	before := parts[0].all(not | sureCode)
	whole := slices.Concat(before, parts[1])
	if before.has(inference) || before.lastIndex(guessWord) >= before.lastIndex(telling|nothingWord|every) {
		return parts
	}
	c, after := readClue(whole), readClue(parts[1])
	if c.found() && c.style != bare && (!after.found() || after.isWin()) {
		return []tokens{{parts[0].last()}, whole}
	}
	return parts
}

// readParts reads what comes before each guess, and then the guess.
func (r *reader) readParts(l *line, parts []tokens) {
	var mentioned *turn
	for i, part := range parts {
		text, leads := part, part.last().is(sureCode)
		if leads {
			text = withoutOrdinal(part[:len(part)-1])
		}
		s := saying{readClue(text), l}
		if s.found() && s.isWeak && s.counts[0].label == "-" && !r.hasPlus {
			s.clue = clue{}
		}
		// What leads to a guess is its number or a prompt, unless it plainly answers the guess before.
		answersLast := s.found() && s.style != bare && (r.waiting != nil || s.style == labelled && !s.isWeak)
		switch {
		case i == 0 && leads && !answersLast:
		case !s.found():
			r.takeRest(l, text, mentioned != nil)
		case mentioned != nil:
			mentioned.takeComment(s)
		default:
			r.takeClue(s, text)
		}
		if leads {
			mentioned = r.takeGuess(newGuess(l, part))
		}
	}
}

// withoutOrdinal drops the "2." before the next guess of a line.
func withoutOrdinal(ts tokens) tokens {
	at := ts.lastIndex(not | sign)
	if ts.at(at).is(numeral) && strings.ContainsAny(ts.at(at+1).text, ".)") && !readClue(ts).found() {
		return ts[:at]
	}
	return ts
}

// takeRest is for tokens that are no clue.
// They are talk, unless they have some of a clue or most of a guess.
func (r *reader) takeRest(l *line, written tokens, isComment bool) {
	if !written.has(mayTell | doubt) {
		return
	}
	ts := withoutRemarks(written)
	hasWord := slices.ContainsFunc(ts, func(t token) bool { return t.is(clueStuff|nothingWord|every) && len(t.text) > 1 })
	endsInFigure := ts.final(not|sign).isFigure() && ts.count(unknown|filler) < 2
	isSpoiled := ts.all(doubt).all(sign).has(not | stop)
	followsClue := len(r.turns) > 0 && r.lastTurn().line == r.previous
	switch {
	case r.waiting != nil:
		if hasLabelledCount(ts) || r.waiting.suspect == nil && (hasWord || hasCount(ts)) {
			r.waiting.suspect = l
		}
	case len(r.turns) == 0 && (isLegend(written) || l.isUsed):
	case hasLabelledCount(ts):
		r.ask(Unreadable, l)
	case isComment, r.isProse(l):
	case r.near != nil && hasWord && hasCount(ts), followsClue && r.lastTurn().mayGoOnIn(l),
		(hasWord || endsInFigure || isSpoiled) && r.hasMostOfGuess(written):
		r.ask(Unreadable, l)
	}
}

// wordiness measures the words that the reader doesn't know.
// In bytes, a word is much the same in any script.
func (l *line) wordiness() int { return len(l.tokens.all(unknown).join(" ")) }

// isProse is for reasoning, and for a line with a few more words than a turn usually has.
func (r *reader) isProse(l *line) bool {
	const margin = 16
	return l.tokens.has(inference|adviceWord) || l.wordiness() > r.usual+margin
}

// hasMostOfGuess looks before the first verdict for a guess with one symbol spoiled.
func (r *reader) hasMostOfGuess(ts tokens) bool {
	found := 0
	for i, t := range ts.upTo(verdict | placeNoun | every | nothingWord) {
		isBroken := ts.at(i-1).is(doubt) || ts.at(i+1).is(doubt) || sticks(t, ts.at(i+1))
		if symbols := r.symbolsOf(t); len(symbols) == 1 || t.is(digits) || isBroken {
			found += len(symbols)
		}
	}
	return found >= max(r.length-1, 2)
}

// mayGoOnIn reports whether a line that can't be read may have the count that the clue lacks.
func (s saying) mayGoOnIn(l *line) bool {
	ts := withoutRemarks(l.tokens)
	sameSpeaker := l.speaker == s.line.speaker || min(l.speaker, s.line.speaker) == ""
	hasName := slices.ContainsFunc(ts, func(t token) bool { return t.is(placement) && len(t.text) > 1 })
	return s.isOpen && sameSpeaker && (hasCount(ts) || hasName)
}

// hasCount leaves out the last word of "a good one".
func hasCount(ts tokens) bool {
	return ts.first(numeral).is(digits) || ts[:max(len(ts)-1, 0)].first(numeral).n > 0
}

func hasLabelledCount(ts tokens) bool {
	for i, t := range ts {
		if t.is(label) && hasNumberBeside(ts, i) && t.text != "S" { // as in "two 3s"
			return true
		}
	}
	return false
}

// isLegend is for a line above the first guess that tells what the labels mean, or what the game is called.
func isLegend(ts tokens) bool {
	opensWithName := ts.at(0).is(label|nothingWord) && !ts[0].is(numeral) && !ts[1:].first(not|sign).is(colour|unknown)
	isGlossary := opensWithName && ts.has(verdict) && !ts.has(digits|doubt)
	return isGlossary || ts.has(legendWord|winWord) && !ts.has(longNumber)
}
