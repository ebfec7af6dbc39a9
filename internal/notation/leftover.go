package notation

// What is no part of a turn. A line with some of a code or a clue in it is a question,
// unless it is prose: the record's turns show how many words a line may have without being that.

import (
	"slices"
	"strings"
)

// A leftover is a question that waits for the end of the record.
type leftover struct {
	reason Reason
	line   *line
	frame  *string // of a near code, which matters only where the guesses stand
}

func (r *reader) doubt(left leftover) {
	if !left.line.tokens.has(inference | adviceWord) {
		r.doubts = append(r.doubts, left)
	}
}

// wordiness counts the words that the reader doesn't know, in halves. A Chinese character is half a word.
func wordiness(l *line) (halves int) {
	for _, t := range l.tokens {
		if t.is(unknown) && t.is(letters) && len(t.text) > 1 {
			halves += 2
		} else if t.is(unknown) && !t.is(letters) {
			halves++
		}
	}
	return halves
}

func (r *reader) isProse(l *line) bool {
	const margin = 4
	usual := 0
	for _, t := range r.turns[:min(len(r.turns), margin)] {
		usual = max(usual, wordiness(t.guess.line), wordiness(t.line))
	}
	return l.tokens.has(inference|adviceWord) || wordiness(l) > usual+margin
}

// noteNearCodes keeps those that come before any clue.
func (r *reader) noteNearCodes(l *line, ts tokens) {
	for at, t := range ts[:min(len(ts), longestTurn)].upTo(placeNoun | label | inference) {
		if !t.is(nearCode) {
			continue
		}
		g := newGuess(l, ts[:at+1])
		r.near = append(slices.DeleteFunc(r.near, func(other guess) bool { return other.line != l }), g)
		isPhrase := ts.count(letters|anyCode) > 2 && !l.tokens.has(clueStuff|every|nothingWord) || !l.tokens.has(unknown)
		isTalk := r.class >= letterClass && g.frame == l.speaker && isPhrase
		if !isTalk && !l.tokens.has(secretWord) && strings.Count(g.text, " ") <= r.length {
			r.doubt(leftover{NoClue, l, &g.frame})
		}
	}
}

// takeRest is for tokens that are no clue.
func (r *reader) takeRest(l *line, written tokens) {
	if !written.has(mayTell) {
		return
	}
	ts := withoutRemarks(written[:min(len(written), longestTurn)])
	hasWord := slices.ContainsFunc(ts, func(t token) bool { return t.is(clueStuff|nothingWord|every) && len(t.text) > 1 })
	endsInFigure := ts.before(len(ts), sign).isFigure() && ts.count(unknown|filler) < 2
	isNext := len(r.turns) > 0 && r.lastTurn().line == r.previous && r.mayHaveCount(l, r.lastTurn().saying)
	switch {
	case len(r.waiting) > 0:
		if g := &r.waiting[len(r.waiting)-1]; hasLabelledCount(ts) || g.suspect == nil && (hasWord || hasCount(ts)) {
			g.suspect = l
		}
	case len(r.turns) == 0 && (isLegend(written) || r.used[l]):
	case hasLabelledCount(ts):
		r.ask(Unreadable, l)
	case isNext, (hasWord || endsInFigure) && r.hasMostOfGuess(written):
		r.doubt(leftover{reason: Unreadable, line: l})
	}
}

// hasMostOfGuess looks before the first word of a clue for a guess with one symbol spoiled.
func (r *reader) hasMostOfGuess(ts tokens) bool {
	found := 0
	for i, t := range ts.upTo(verdict | placeNoun | every | nothingWord) {
		isBroken := sticks(ts.at(i-1), t) || ts.at(i+1).is(doubt|digits) && ts[i+1].gap == glued || ts.at(i-1).is(doubt) && t.gap == glued
		if symbols := r.symbolsOf(t); len(symbols) == 1 || t.is(digits) || isBroken {
			found += len(symbols)
		} else if t.is(nearCode) && r.class != letterClass {
			found += r.length
		}
	}
	return found >= max(r.length-1, 2)
}

// mayHaveCount reports whether a line that can't be read may have the count that a clue lacks, or one of its own.
func (r *reader) mayHaveCount(l *line, s saying) bool {
	ts := withoutRemarks(l.tokens[:min(len(l.tokens), longestTurn)])
	sameSpeaker := l.speaker == s.line.speaker || min(l.speaker, s.line.speaker) == ""
	isBeside := max(l.Number-s.line.Number, s.line.Number-l.Number) <= 1 && sameSpeaker
	hasName := slices.ContainsFunc(ts, func(t token) bool { return t.is(placeNoun|label) && len(t.text) > 1 })
	return hasLabelledCount(ts) || isBeside && s.isOpen() && (hasCount(ts) || hasName)
}

// hasCount leaves out the last word of "a good one".
func hasCount(ts tokens) bool {
	return slices.ContainsFunc(ts, token.isFigure) || slices.ContainsFunc(ts[:max(len(ts)-1, 0)], func(t token) bool { return t.n > 0 })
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
	opensWithName := ts.at(0).is(label|nothingWord|article) && !ts[0].is(numeral) && !ts.after(0, sign).is(colour|unknown)
	isGlossary := opensWithName && ts.has(label|nothingWord) && ts.has(verdict) && !ts.has(digits|doubt)
	return isGlossary || ts.has(legendWord|winWord) && !ts.has(nearCode)
}

func (r *reader) askAboutGuess(g guess) {
	if g.suspect != nil {
		r.ask(Unreadable, g.suspect, g.line)
	} else {
		r.ask(NoClue, g.line)
	}
}

func (r *reader) finish() {
	for i, g := range r.waiting {
		if i < len(r.waiting)-1 || !r.isUnanswered(g) {
			r.askAboutGuess(g)
		}
	}
	if r.above != nil {
		r.ask(NoGuess, r.above.line)
	}
	for _, left := range r.doubts {
		isElsewhere := left.frame != nil && !r.isInPlace(*left.frame)
		if len(r.questions) <= MaxTurns && !r.used[left.line] && !isElsewhere && !r.isProse(left.line) {
			r.ask(left.reason, left.line)
		}
	}
}

// isUnanswered is for a last guess that nothing follows but a prompt or some talk.
// It must not just be a line that lacks the clue which the others have.
func (r *reader) isUnanswered(g guess) bool {
	if len(r.turns) == 0 || r.options.OnlyTurns {
		return false
	}
	isPrompted := r.previous.tokens.last().is(colon) && (g.suspect == nil || g.suspect == r.previous)
	end := g.line.tokens.before(len(g.line.tokens), sign|filler)
	endsInGuess := strings.HasSuffix(strings.ReplaceAll(g.text, " ", ""), end.text)
	isSilent := r.previous == g.line || r.previous.speaker != "" && !r.previous.tokens.has(telling|doubt)
	standsApart := r.lastTurn().guess.line != r.lastTurn().line || g.frame != ""
	return isPrompted || g.suspect == nil && endsInGuess && isSilent && standsApart
}
