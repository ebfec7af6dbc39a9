package notation

// A turn is a guess and then its clue. Any other code or clue is an echo, a correction, a comment or a leftover.

import (
	"slices"
	"strings"
)

// A guess is a code where it stands.
type guess struct {
	token
	line    *line
	frame   string // who says it, and the words before it
	number  int    // of its turn, if that is written
	suspect *line  // that came after it with some of a clue
}

// A saying is a clue where it stands.
type saying struct {
	clue
	line *line
}

type turn struct {
	guess guess
	saying
	lines   []*line  // all that it takes, from the clue's first
	repeats []saying // which must agree with it
	isFar   bool     // other lines come between the guess and its clue
}

// newGuess is for the code that the tokens end in.
func newGuess(l *line, ts tokens) guess {
	lead := ts[max(len(ts)-longestTurn, 0) : len(ts)-1]
	g := guess{token: ts.last(), line: l, number: l.ordinal}
	g.frame = l.speaker + lead.without(sign|digits|numeral|anyCode).join(" ")
	for i, t := range lead {
		if t.is(numeral) && (lead.before(i, colon).is(turnWord) || lead.at(i+1).text == ".") {
			g.number = t.n
		}
	}
	return g
}

// isRefusedBy reports whether a line says that the guess is invalid, or that it repeats a symbol.
func (g guess) isRefusedBy(l *line) bool {
	return l.tokens.has(rejection) || l != g.line && l.tokens.has(repeatWord|distinctWord) && !isDistinct(strings.Fields(g.text))
}

func (r *reader) lastTurn() *turn { return &r.turns[len(r.turns)-1] }

func (r *reader) turnOf(code token) int {
	return slices.IndexFunc(r.turns, func(t turn) bool { return t.guess.text == code.text })
}

// isInPlace reports whether a code stands where the turns have their guesses.
func (r *reader) isInPlace(frame string) bool {
	return slices.ContainsFunc(r.turns, func(t turn) bool { return t.guess.frame == frame })
}

// isOpen reports whether the last line had a count that this one could add to.
func (r *reader) isOpen() bool {
	return len(r.turns) > 0 && r.lastTurn().line == r.previous && r.lastTurn().isOpen()
}

// takeGuess returns the earlier turn that the guess only speaks of, or -1.
func (r *reader) takeGuess(g guess) (mentioned int) {
	if last := len(r.waiting) - 1; last >= 0 && r.waiting[last].text == g.text && r.waiting[last].suspect == nil { // an echo
		r.waiting[last].number = max(r.waiting[last].number, g.number)
		r.used[g.line] = true
		return -1
	}
	mayBeAnswered := len(r.waiting) > 0 && len(g.line.tokens.without(sign)) <= r.length // in place of the one that waits
	if earlier := r.turnOf(g.token); earlier >= 0 && !mayBeAnswered {
		latest := r.lastTurn().guess.number
		comesNext := g.number > latest && latest > 0 || g.number == 0 && latest == 0
		isSubject := g.frame == "" && g.line.tokens.at(1).is(filler|andWord|unknown)
		if !comesNext || !r.isInPlace(g.frame) || isSubject || r.isProse(g.line) {
			return earlier
		}
	}
	r.waiting = append(r.waiting, g)
	return -1
}

// takeComment is for what a line says of an earlier turn. Only a plain clue is held against it.
func (r *reader) takeComment(t *turn, s saying, ts tokens) {
	isPlain := s.style == t.style && !s.weak || s.style == labelled || s.isNothing() || s.style == worded && !s.weak
	mayNameSymbol := s.style == worded && s.isOpen() && !s.has(right) && s.line.tokens.has(inference) // has 2 in place, so
	if s.found() && isPlain && !mayNameSymbol {
		t.repeats = append(t.repeats, s)
	} else if hasLabelledCount(withoutRemarks(ts)) {
		r.ask(Unreadable, s.line)
	}
}

func (r *reader) takeClue(s saying, ts tokens) {
	if r.hasNearGuess(s) {
		r.waiting = append(r.waiting, r.near[0])
	}
	isAside := s.weak && (ts.has(unknown) || s.has(placed) && s.counts[0].n == wholeCode) || s.style == bare && len(s.counts) == 1 && ts.has(filler)
	isFirm := s.corrects && !ts[ts.lastIndex(correction)].is(filler) // "sorry" may just come with bad news
	switch waits := len(r.waiting) > 0; {
	case waits && isAside && s.line != r.waiting[0].line && s.line.speaker != "" && s.line.speaker == r.waiting[0].line.speaker:
	case waits && isFirm && len(r.turns) > 0:
		r.ask(Disagrees, s.line)
	case waits:
		r.answer(s)
	case r.continues(s, ts):
		last := r.lastTurn()
		last.counts = slices.Concat(last.counts, s.counts)
		last.line = s.line
		last.lines = append(last.lines, s.line)
		r.used[s.line] = true
	case len(r.turns) == 0 && isLegend(ts):
	case r.mayBeAbove(s):
		r.above = &s
	case isAside:
		r.takeRest(s.line, ts)
	case len(r.turns) > 0 && s.corrects:
		r.lastTurn().saying = s
		r.used[s.line] = true
	case r.isRetold(s):
		r.lastTurn().repeats = append(r.lastTurn().repeats, s)
	case s.style == labelled && !s.weak:
		r.ask(NoGuess, s.line)
	default:
		r.doubt(leftover{reason: NoGuess, line: s.line})
	}
}

// hasNearGuess reports whether there is one near code that the clue is for: on its line, or else on the one above.
func (r *reader) hasNearGuess(s saying) bool {
	if len(r.near) != 1 || r.used[r.near[0].line] || s.style != labelled && r.isProse(s.line) {
		return false
	}
	g := r.near[0]
	if len(r.waiting) > 0 {
		return g.line == s.line && r.class < letterClass && r.waiting[len(r.waiting)-1].line != s.line
	}
	isLikely := len(r.turns) == 0 || r.isInPlace(g.frame) || g.line.speaker != s.line.speaker
	isAlone := len(g.line.tokens.without(sign)) == 1 || !g.line.tokens.has(clueStuff)
	mayBeOwn := r.class >= letterClass && s.line.tokens[:s.line.tokens.lastIndex(telling)+1].all(unknown).has(letters) // the clue's line has a spoiled guess
	return isLikely && (g.line == s.line || g.line == r.previous && isAlone && !mayBeOwn)
}

// continues reports whether a line is nothing but a further count of the clue on the line above.
func (r *reader) continues(s saying, ts tokens) bool {
	if len(r.turns) == 0 || len(s.counts) != 1 || s.corrects || ts.has(longNumber|anyCode) || sticks(ts.at(0), ts.at(1)) {
		return false
	}
	last := r.lastTurn()
	isNew := last.line == r.previous && !last.has(s.counts[0].role)
	return isNew && (last.isOpen() && s.isOpen() || s.has(absent) && !s.weak)
}

func (r *reader) mayBeAbove(s saying) bool {
	soFar := len(r.turns) == 0 || r.lastTurn().line.Number < r.lastTurn().guess.line.Number
	return r.clueAbove && soFar && r.above == nil && s.style == worded && s.line.speaker == ""
}

// isRetold reports whether a clue is in other words than the last turn's, or from someone else. If not, its guess is lost.
func (r *reader) isRetold(s saying) bool {
	if len(r.turns) == 0 || s.style == bare || r.clueAbove || s.line.tokens.has(adviceWord) {
		return false
	}
	last := r.lastTurn()
	return s.style != last.style || s.line.speaker != last.line.speaker || s.line.tokens.at(0).is(inference)
}

// answer makes a turn of the clue and the guess that waits for it. Any other guess that waits is a question.
func (r *reader) answer(s saying) {
	g := r.waiting[len(r.waiting)-1]
	for _, other := range r.waiting[:len(r.waiting)-1] {
		r.askAboutGuess(other)
	}
	t := turn{guess: g, saying: s, lines: []*line{s.line, g.line}}
	t.isFar = g.line != s.line && g.line != r.previous && !r.used[r.previous] && r.above == nil
	switch {
	case r.above != nil && r.above.line != s.line:
		r.ask(NoGuess, r.above.line)
	case len(r.waiting) > 1 && g.line != s.line && r.waiting[0].frame != g.frame && g.line.tokens.has(unknown):
		r.ask(Unreadable, s.line, g.line) // it may be a number in some talk
	case g.suspect != nil && r.mayHaveCount(g.suspect, s):
		r.ask(Unreadable, g.suspect, s.line, g.line)
	case slices.ContainsFunc(r.turns, t.isOfOtherGame):
		r.ask(TwoGames, g.line, s.line)
	default:
		r.turns = append(r.turns, t)
	}
	r.used[s.line], r.used[g.line] = true, true
	r.waiting, r.above = nil, nil
}

// isOfOtherGame looks for numbering that starts again, and for two speakers who swap their parts.
func (t turn) isOfOtherGame(earlier turn) bool {
	guesser, answerer := t.guess.line.speaker, t.line.speaker
	isSwapped := guesser != answerer && earlier.guess.line.speaker == answerer && earlier.line.speaker == guesser
	return isSwapped && min(guesser, answerer) != "" || t.guess.number > 0 && t.guess.number == earlier.guess.number
}
