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
	turns        []*turn
	played       map[string]*turn // the first of each code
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
	r := &reader{shape: s, options: o, played: map[string]*turn{}, previous: &line{}}
	r.hasPlus = slices.ContainsFunc(lines, func(l line) bool { return l.tokens.last().is(plus|dash) && l.tokens.has(plus) })
	r.countsUp = slices.ContainsFunc(lines, func(l line) bool { return l.tokens.at(0).n == 2 })
	for i := 0; i < len(lines) && ctx.Err() == nil && !r.isFull(); i++ {
		l := &lines[i]
		if s.isBelow && i+1 < len(lines) && r.isAbove(l, &lines[i+1]) {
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

func (r *reader) isFull() bool { return max(len(r.turns), len(r.questions)) > MaxTurns }

// isAbove reports whether a line may be the clue for the next, as each clue so far has been.
func (r *reader) isAbove(l, next *line) bool {
	soFar := len(r.turns) == 0 || r.lastTurn().line.Number < r.lastTurn().guess.line.Number
	isAlone := l.speaker == "" && !l.says(longNumber) && !next.says(clueStuff)
	return soFar && isAlone && readClue(l.tokens).style == worded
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
	first := said.first(sureCode)
	hasNewGuess := first.is(sureCode) && !first.is(nearCode) && r.played[first.text] == nil
	isPolite := said.last().is(inference) && !ts[ts.index(exampleWord):].has(clueStuff|numeral) // I would try 5678
	isExample := said.has(exampleWord) && r.waiting == nil && !hasNewGuess && !isPolite
	if l.isComment || len(ts) == 0 || isExample {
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
	if len(parts) != 2 || r.waiting != nil || r.played[parts[0].last().text] != nil {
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
		case r.isFull():
			return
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
