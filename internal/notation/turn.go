package notation

// A turn is a guess and then its clue.
// Any other code or clue is an echo, a correction, a comment or a question.

import (
	"cmp"
	"slices"
	"strings"

	"github.com/moo/moo/game"
)

// A guess is a code where it stands.
type guess struct {
	token
	line    *line
	frame   string // who says it, and the words before it
	number  int    // of its turn, if that is written
	suspect *line  // that came after it with some of a clue
	isSpent bool   // with so much of one that no later clue is surely its own
}

// A saying is a clue where it stands.
type saying struct {
	clue
	line *line
}

type turn struct {
	guess guess
	code  game.Code
	saying
	lines   []*line  // all that it takes, from the clue's first
	repeats []saying // which must agree with it
}

// newGuess is for the code that the tokens end in.
func newGuess(l *line, ts tokens) *guess {
	lead := ts[max(len(ts)-1-nearby, 0) : len(ts)-1]
	g := &guess{token: ts.last(), line: l, frame: frameOf(l, lead), number: l.ordinal}
	for i, t := range lead {
		if t.is(numeral) && (lead[:i].final(not|colon).is(turnWord) || lead.at(i+1).text == ".") {
			g.number = t.n
		}
	}
	return g
}

func frameOf(l *line, lead tokens) string {
	return l.speaker + lead.all(not|sign|number|anyCode).join(" ")
}

// isRefusedBy reports whether a line says that the guess is invalid, or that it repeats a symbol.
func (g guess) isRefusedBy(l *line) bool {
	blamesRepeats := l != g.line && l.tokens.has(repeatWord|distinctWord)
	return l.tokens.has(rejection) || blamesRepeats && !isDistinct(strings.Fields(g.text))
}

func (r *reader) lastTurn() *turn { return r.turns[len(r.turns)-1] }

// takeGuess returns the earlier turn that the guess only speaks of, if any.
func (r *reader) takeGuess(g *guess) (mentioned *turn) {
	if w := r.waiting; w != nil && w.text == g.text && w.suspect == nil { // an echo
		g.line.isUsed = true
		return nil
	}
	// A code on its own may be answered in place of the guess that waits.
	isAlone := r.waiting != nil && len(g.line.tokens) < nearby && g.line.tokens.count(not|sign) <= r.length
	if earlier := r.played[g.text]; earlier != nil && !isAlone {
		latest := r.lastTurn().guess.number
		comesNext := g.number > latest && latest > 0 || g.number+latest == 0
		isSubject := g.frame == "" && g.line.tokens.at(1).is(filler|andWord|unknown)
		if !comesNext || !r.frames[g.frame] || isSubject {
			return earlier
		}
	}
	r.giveUp()
	r.waiting = g
	return nil
}

// giveUp asks about the guess that waits for its clue.
func (r *reader) giveUp() {
	g := r.waiting
	if g == nil {
		return
	}
	r.hasLoneGuess = r.hasLoneGuess || r.class <= colourClass && r.length > 2 && !g.is(nearCode)
	if g.suspect != nil && !g.is(nearCode) {
		r.ask(Unreadable, g.suspect, g.line)
	} else {
		r.ask(NoClue, g.line)
	}
}

// isUnanswered is for a last guess that nothing follows but a prompt or some talk.
// It must not just be a line that lacks the clue which the others have.
func (r *reader) isUnanswered(g *guess) bool {
	if len(r.turns) == 0 || r.options.OnlyTurns {
		return false
	}
	isPrompted := r.previous.tokens.last().is(colon) && (g.suspect == nil || g.suspect == r.previous)
	endsInGuess := strings.HasSuffix(strings.ReplaceAll(g.text, " ", ""), g.line.tokens.final(not|sign|filler).text)
	isSilent := r.previous == g.line || r.previous.speaker != "" && !r.previous.tokens.has(telling|doubt)
	standsApart := r.lastTurn().guess.line != r.lastTurn().line || g.frame != ""
	return isPrompted || g.suspect == nil && endsInGuess && isSilent && standsApart
}

// takeComment holds a clue against the turn.
// In reasoning, such as "so 2 is in place", a figure may be a symbol.
func (t *turn) takeComment(s saying) {
	mayNameSymbol := s.style == worded && s.line.says(inference) && len(s.counts) == 1
	if !mayNameSymbol && !(s.isWeak && s.isWin()) && (s.style != bare || t.style == bare) {
		t.repeats = append(t.repeats, s)
	}
}

func (r *reader) takeClue(s saying, ts tokens) {
	isTalk := s.isWeak && (s.isWin() || ts.has(unknown)) || s.style == bare && len(s.counts) == 1 && ts.has(filler)
	hasOwnGuess := ts[:ts.lastIndex(telling)+1].all(unknown | doubt).has(letters | doubt) // perhaps, and spoiled
	if r.waiting == nil && !s.isWin() && !hasOwnGuess && !r.isProse(s.line) {
		r.waiting = r.near
	}
	switch g := r.waiting; {
	case g != nil && isTalk && s.line != g.line && s.line.speaker != "" && s.line.speaker == g.line.speaker:
	case g != nil && s.corrects && len(r.turns) > 0 && !ts.final(correction).is(filler):
		r.ask(Disagrees, s.line) // a mere "sorry" may come with bad news
	case g != nil:
		r.answer(*g, s)
	case len(r.turns) == 0 && (isLegend(ts) || s.line.isUsed):
	case isTalk, s.style == worded && s.line.says(adviceWord):
		r.takeRest(s.line, ts, false)
	case len(r.turns) == 0 || !r.lastTurn().takeMore(s, r.previous):
		r.ask(NoGuess, s.line)
	}
}

// takeMore takes a clue that has no guess of its own: a further count, a correction,
// or the same in other words.
// If it is like the turn's own clue, its guess is lost.
func (t *turn) takeMore(s saying, previous *line) bool {
	isNewCount := len(s.counts) == 1 && t.line == previous && !t.has(s.counts[0].role) && !s.line.tokens.has(longNumber)
	isAlike := s.style == t.style && s.line.speaker == t.lines[0].speaker
	switch {
	case s.corrects:
		t.saying = s
	case isNewCount && s.isOpen && (t.isOpen || s.has(absent)):
		t.counts = slices.Concat(t.counts, s.counts)
		t.line, t.isOpen = s.line, false
		t.lines = append(t.lines, s.line)
	case s.style != bare && (!isAlike || s.line.says(inference)):
		t.takeComment(s)
		return true
	default:
		return false
	}
	s.line.isUsed = true
	return true
}

// answer makes a turn of the guess and its clue.
func (r *reader) answer(g guess, s saying) {
	if g.line != s.line && g.line != r.previous && !r.previous.isUsed {
		g.kind |= nearCode // for the shape's worth
	}
	t := &turn{guess: g, saying: s, lines: []*line{s.line, g.line}}
	switch {
	case g.isSpent, g.suspect != nil && s.mayGoOnIn(g.suspect):
		r.ask(Unreadable, g.suspect, s.line, g.line)
	case slices.ContainsFunc(r.turns, t.isOfOtherGame):
		r.ask(TwoGames, g.line, s.line)
	default:
		r.turns = append(r.turns, t)
		r.played[g.text] = cmp.Or(r.played[g.text], t)
		r.frames[g.frame] = true
		r.usual = max(r.usual, g.line.wordiness, s.line.wordiness)
	}
	s.line.isUsed, g.line.isUsed = true, true
	r.waiting, r.near = nil, nil
}

// isOfOtherGame looks for numbering that starts again, and for two speakers who swap their parts.
func (t *turn) isOfOtherGame(earlier *turn) bool {
	guesser, answerer := t.guess.line.speaker, t.line.speaker
	isSwapped := guesser != answerer && earlier.guess.line.speaker == answerer && earlier.line.speaker == guesser
	return isSwapped && min(guesser, answerer) != "" || t.guess.number > 0 && t.guess.number == earlier.guess.number
}
