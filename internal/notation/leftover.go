package notation

import "slices"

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
		isClue := hasLabelledCount(ts) || hasWord && ts.count(clueStuff) > 1
		if isClue || r.waiting.suspect == nil && (hasWord || hasCount(ts)) {
			r.waiting.suspect, r.waiting.isSpent = l, isClue
		}
	case len(r.turns) == 0 && (isLegend(written) || l.isUsed):
	case hasLabelledCount(ts):
		r.ask(Unreadable, l)
	case isComment, l.isUsed, r.isProse(l):
	case r.near != nil && hasWord && hasCount(ts), followsClue && r.lastTurn().mayGoOnIn(l),
		(hasWord || endsInFigure || isSpoiled) && r.hasMostOfGuess(written):
		r.ask(Unreadable, l)
	}
}

// isProse is for reasoning, and for a line with a few more words than a turn usually has.
func (r *reader) isProse(l *line) bool {
	const margin = 16
	return l.says(inference|adviceWord) || l.wordiness > r.usual+margin
}

// hasMostOfGuess looks before the first verdict for a guess with one symbol spoiled.
func (r *reader) hasMostOfGuess(ts tokens) bool {
	found := 0
	for i, t := range ts.upTo(verdict | placeNoun | every | nothingWord) {
		isBroken := ts.at(i-1).is(doubt) || ts.at(i+1).is(doubt) || sticks(ts.at(i-1), t) || sticks(t, ts.at(i+1))
		if symbols := r.symbolsOf(t); len(symbols) == 1 || isBroken || t.is(digits) && len(symbols) != r.length {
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

// isLegend is for a line above the first guess that tells what the labels mean,
// or what the game is called.
func isLegend(ts tokens) bool {
	opensWithName := ts.at(0).is(label|nothingWord) && !ts[0].is(numeral) && !ts[1:].first(not|sign).is(colour|unknown)
	isGlossary := opensWithName && ts.has(verdict) && !ts.has(digits|doubt)
	return isGlossary || ts.has(legendWord|winWord) && !ts.has(longNumber)
}
