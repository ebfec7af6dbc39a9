package notation

// A turn is a guess and then its clue. Any other code or clue must be one of the things
// that this file names, such as an echo, a correction or a legend, or it is a question.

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
	isTold  bool   // the word before it is known, as "try" is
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
	g := guess{token: ts.last(), line: l, number: l.ordinal, isTold: !lead.last().is(unknown)}
	g.frame = l.speaker + lead.without(sign|digits|numeral|anyCode).join(" ")
	for i, t := range lead {
		if t.is(numeral) && (lead.before(i, colon).is(turnWord) || lead.at(i+1).text == ".") {
			g.number = t.n
		}
	}
	return g
}

func (r *reader) lastTurn() *turn { return &r.turns[len(r.turns)-1] }

func (r *reader) turnOf(code token) int {
	return slices.IndexFunc(r.turns, func(t turn) bool { return t.guess.text == code.text })
}

// isInPlace reports whether a code stands where the turns have their guesses.
func (r *reader) isInPlace(g guess) bool {
	return slices.ContainsFunc(r.turns, func(t turn) bool { return t.guess.frame == g.frame })
}

// isOpen reports whether the last line had a count that this one could add to.
func (r *reader) isOpen() bool {
	return len(r.turns) > 0 && r.lastTurn().line == r.previous && r.lastTurn().isOpen()
}

// takeGuess returns the earlier turn that the guess only speaks of, or -1.
func (r *reader) takeGuess(g guess) (mentioned int) {
	last := len(r.waiting) - 1
	if last >= 0 && r.waiting[last].text == g.text && (r.waiting[last].suspect == nil || !r.waiting[last].suspect.tokens.has(clueStuff|nothingWord)) { // a program echoes it
		r.waiting[last].number = max(r.waiting[last].number, g.number)
		r.used[g.line] = true
		return -1
	}
	if earlier := r.turnOf(g.token); earlier >= 0 {
		latest := r.lastTurn().guess.number
		isNextTurn := r.isInPlace(g) && (g.number > latest && latest > 0 || g.number == 0 && latest == 0)
		isWordier := g.line.tokens.count(unknown|filler) > r.turns[earlier].guess.line.tokens.count(unknown|filler)+2
		isSubject := isWordier || g.line.tokens.has(inference) || g.frame == "" && g.line.tokens.at(1).is(filler|andWord)
		if !isNextTurn || isSubject {
			return earlier
		}
	}
	r.waiting = append(r.waiting, g)
	r.isOver = false
	return -1
}

func (r *reader) takeClue(s saying, ts tokens) {
	isPlainCorrection := s.corrects && !ts[ts.lastIndex(correction)].is(filler) // "sorry" may just come with bad news
	isTalk := (s.weak && ts.has(unknown|winWord) || s.style == bare && len(s.counts) == 1 && ts.has(filler)) && !r.hasMostOfGuess(ts)
	switch near := r.nearGuess(s); {
	case near >= 0 && r.nearby[near].line == s.line && r.class < letterClass && len(r.waiting) > 0 && r.waiting[len(r.waiting)-1].line != s.line:
		r.waiting = append(r.waiting, r.nearby[near])
		r.answer(s)
	case len(r.waiting) > 0 && isTalk && s.line.speaker != "" && s.line.speaker == r.waiting[0].line.speaker && s.line != r.waiting[0].line:
	case len(r.waiting) > 0 && isPlainCorrection && len(r.turns) > 0:
		r.ask(Disagrees, s.line)
	case len(r.waiting) > 0:
		r.answer(s)
	case r.continues(s, ts):
		last := r.lastTurn()
		last.counts = slices.Concat(last.counts, s.counts)
		last.line = s.line
		last.lines = append(last.lines, s.line)
		r.used[s.line] = true
	case len(r.turns) == 0 && isLegend(s, ts), s.weak && r.isOver, s.style != labelled && s.line.tokens.has(adviceWord):
	case near >= 0 && !(s.weak && ts.count(unknown) > 2):
		r.waiting = append(r.waiting, r.nearby[near])
		r.answer(s)
	case r.clueAbove && s.style == worded && s.line.speaker == "" && r.above == nil && (len(r.turns) == 0 || r.lastTurn().line.Number < r.lastTurn().guess.line.Number):
		r.above = &s
	case isTalk:
		r.takeRest(s.line, ts, false)
	case len(r.turns) > 0 && s.corrects:
		r.lastTurn().saying = s
		r.used[s.line] = true
	case len(r.turns) > 0 && r.isRetold(s) && !r.hasMostOfGuess(ts):
		r.lastTurn().repeats = append(r.lastTurn().repeats, s)
	default:
		r.ask(NoGuess, s.line)
	}
}

// nearGuess returns the index of the one near code, on the clue's line or the one above, that the clue could be for.
func (r *reader) nearGuess(s saying) (found int) {
	found = -1
	for i := len(r.nearby) - 1; i >= 0 && (r.nearby[i].line == s.line || r.nearby[i].line == r.previous); i-- {
		g := r.nearby[i]
		isLikely := len(r.turns) == 0 || r.isInPlace(g) || g.line.speaker != s.line.speaker || r.class == digitClass && !r.isRetold(s)
		if isLikely && !r.used[g.line] && (s.counts[0].n != wholeCode || !r.isOver) {
			if found >= 0 && r.nearby[found].line == g.line {
				return -1
			} else if found >= 0 {
				break
			}
			found = i
		}
	}
	return found
}

// isRetold reports whether a clue is in other words than the last turn's, or from someone else. If not, its guess is lost.
func (r *reader) isRetold(s saying) bool {
	last := r.lastTurn()
	isOtherwise := s.style != last.style || s.line.speaker != last.line.speaker
	return s.style != bare && !r.clueAbove && (isOtherwise || s.line.tokens.has(inference) && !last.line.tokens.has(inference))
}

// isLegend is for a clue above the first guess that tells what the labels mean, or what the game is called.
func isLegend(s saying, ts tokens) bool {
	isGlossary := ts.has(label|nothingWord) && ts.has(verdict) && !ts.has(digits) && ts.at(0).is(label|nothingWord|article) && !ts[0].is(numeral)
	return isGlossary || ts.has(legendWord|winWord) && !ts.has(nearCode)
}

// continues reports whether a line is nothing but a further count of the clue on the line above.
func (r *reader) continues(s saying, ts tokens) bool {
	if len(r.turns) == 0 || len(s.counts) != 1 || s.style == bare || s.corrects || r.hasMostOfGuess(ts) {
		return false
	}
	last := r.lastTurn()
	isNew := last.line == r.previous && !last.has(s.counts[0].role)
	return isNew && (last.isOpen() && s.isOpen() || s.has(absent) && !s.weak) && !sticks(ts.at(0), ts.at(1))
}

// answer makes a turn of the clue and the guess that waits for it. Any other guess that waits is a question.
func (r *reader) answer(s saying) {
	g := r.waiting[len(r.waiting)-1]
	for _, other := range r.waiting {
		if other.isTold && !g.isTold && g.line != s.line {
			g = other
		}
	}
	for _, other := range r.waiting {
		if other != g {
			r.askAboutGuess(other)
		}
	}
	t := turn{guess: g, saying: s, lines: []*line{s.line, g.line}, isFar: g.line != s.line && g.line != r.previous && r.above == nil && !r.used[r.previous]}
	if r.above != nil && r.above.line != s.line {
		r.ask(NoGuess, r.above.line)
	}
	lostCount := g.suspect == r.previous && s.isOpen() && g.suspect.tokens.has(digits|placeNoun|label) && (s.line.speaker == "" || s.line.speaker == g.suspect.speaker)
	switch {
	case lostCount, g.suspect != nil && hasLabelledCount(withoutRemarks(g.suspect.tokens)):
		r.ask(Unreadable, g.suspect, s.line, g.line)
	case slices.ContainsFunc(r.turns, t.isOfOtherGame):
		r.ask(TwoGames, g.line, s.line)
	default:
		r.turns = append(r.turns, t)
		r.isOver = slices.ContainsFunc(t.counts, func(n count) bool { return n.role == placed && n.n == r.length })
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

func (r *reader) askAboutGuess(g guess) {
	if g.suspect != nil {
		r.ask(Unreadable, g.suspect, g.line)
	} else {
		r.ask(NoClue, g.line)
	}
}

// finish asks about what is left over: guesses, and near codes that stand where the guesses do.
func (r *reader) finish() {
	for i, g := range r.waiting {
		if i < len(r.waiting)-1 || !r.isUnanswered(g) {
			r.askAboutGuess(g)
		}
	}
	if r.above != nil {
		r.ask(NoGuess, r.above.line)
	}
	for _, g := range r.nearby {
		if !r.isInPlace(g) {
			continue
		}
		isProse := len(g.line.tokens.without(sign)) > 3 || r.turns[0].line != r.turns[0].guess.line
		isTalk := r.class >= letterClass && g.frame == g.line.speaker && isProse || g.line.tokens.has(secretWord|adviceWord)
		if !isTalk && !r.used[g.line] && r.turnOf(g.token) < 0 && len(strings.Fields(g.text)) <= r.length+1 {
			r.ask(NoClue, g.line)
		}
	}
}

// isUnanswered is for a last guess that nothing follows. It must not just be a line that lacks the clue which the others have.
func (r *reader) isUnanswered(g guess) bool {
	isPrompted := r.previous.tokens.last().is(colon) && (g.suspect == nil || g.suspect == r.previous)
	if len(r.turns) == 0 || r.options.OnlyTurns || g.suspect != nil || isPrompted {
		return len(r.turns) > 0 && isPrompted
	}
	end := g.line.tokens.before(len(g.line.tokens), sign|filler)
	endsInGuess := strings.HasSuffix(strings.ReplaceAll(g.text, " ", ""), end.text)
	isSilent := r.previous == g.line || r.previous.speaker != "" && !r.previous.tokens.has(telling|doubt)
	return endsInGuess && isSilent && (r.lastTurn().guess.line != r.lastTurn().line || g.frame != "")
}
