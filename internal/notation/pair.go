package notation

import (
	"maps"
	"slices"
	"strings"

	"github.com/moo/moo/game"
)

// A pairer puts each guess with its clue.
type pairer struct {
	shape
	draft      *Draft
	waiting    *piece   // a guess whose clue is still to come
	otherCode  *piece   // a line since then with a code of another shape, which the clue may be for
	otherCodes []*piece // those of the turns so far

	last      *piece   // that gave the last clue, if the next line may go on from it
	continued []*piece // lines that added a count to the clue above them
	leftOver  []*piece // optional guesses that got no clue
	frames    map[string]bool
	games     gameWatcher
}

func pair(pieces []piece, s shape, o Options) (*Draft, error) {
	r := pairer{shape: s, draft: &Draft{options: o, names: Names{}}, frames: map[string]bool{}}
	putGuessesFirst(pieces)
	for i := range pieces {
		if err := r.take(&pieces[i], pieces[i+1:]); err != nil {
			return nil, err
		}
		if r.draft.Len() > MaxTurns {
			return nil, &Error{Reason: TooManyTurns}
		}
	}
	if err := r.finish(); err != nil {
		return nil, err
	}
	if !o.OnlyTurns {
		r.draft.findPlacedOnly()
	}
	r.draft.spellIn(o.Alphabet)
	return r.draft, nil
}

// putGuessesFirst reorders a record that has each sentence above its guess.
func putGuessesFirst(pieces []piece) {
	var lone []int
	for i, p := range pieces {
		if p.part == wholeTurn {
			return
		}
		isClue := p.part == clueAlone && !p.optional
		isGuess := p.part == loneGuess && !isAboutSecret(p)
		if isClue || isGuess {
			lone = append(lone, i)
		}
	}
	if len(lone)%2 != 0 {
		return
	}
	for k := 0; k < len(lone); k += 2 {
		clue := pieces[lone[k]]
		guess := pieces[lone[k+1]]
		leadsOn := clue.clue.style == worded || strings.HasSuffix(clue.raw, ":")
		isOtherPair := clue.part != clueAlone || guess.part != loneGuess
		isApart := clue.stamped || lone[k+1] != lone[k]+1
		if isOtherPair || !leadsOn || isApart {
			return
		}
	}
	for k := 0; k < len(lone); k += 2 {
		pieces[lone[k]], pieces[lone[k+1]] = pieces[lone[k+1]], pieces[lone[k]]
	}
}

func (r *pairer) take(p *piece, later []piece) error {
	needsClue := r.waiting != nil && !r.waiting.optional
	// With guesses of two digits, "1 2" could be a guess or a turn.
	if needsClue && p.isAllClue() && p.guess.text != r.waiting.guess.text {
		p.part = clueAlone
		p.clue = *p.line.clue
	}
	switch p.part {
	case wholeTurn, loneGuess:
		return r.takeGuess(p)
	case clueAlone:
		return r.takeClue(p, later)
	case win:
		if needsClue && !slices.ContainsFunc(later, piece.isFirm) {
			p.clue = clue{counts: []count{{role: placed, n: wholeCode}}}
			return r.add(r.waiting, p)
		}
	}
	if r.waiting != nil && p.hasLoneCode(r.shape) {
		r.otherCode = p
	}
	if r.goesOn(p, p.tokens) {
		return nil
	}
	if p.part == spoiled || r.mayGoOn(p) || r.draft.options.OnlyTurns {
		return r.refuse(p)
	}
	return nil
}

// isFirm reports whether the piece must become part of a turn, or an error.
func (p piece) isFirm() bool { return p.part != talk && p.part != win && !p.optional }

func (r *pairer) takeGuess(p *piece) error {
	switch w := r.waiting; {
	case w == nil:
	case w.guess.text == p.guess.text: // an echo
		p.optional = p.optional && w.optional
		if p.part == wholeTurn && !isPrompt(*w) {
			r.frames[w.frameOf(w.guess)] = true
		}
	case w.optional:
		r.leftOver = append(r.leftOver, w)
	case p.optional && p.part == loneGuess && isAboutSecret(*p):
		return nil
	default:
		return r.refuseWaiting()
	}
	if p.part == wholeTurn {
		return r.add(p, p)
	}
	r.waiting = p
	r.otherCode = nil
	r.last = nil
	return nil
}

func (r *pairer) takeClue(p *piece, later []piece) error {
	if r.waiting == nil {
		// More than a label before the clue may be a guess of its own.
		if p.clue.lead <= 1 && r.goesOn(p, p.clue.words) {
			return nil
		}
		mayBeSecondCount := r.last != nil && r.last.clue.style == listed && !r.draft.entries[r.draft.Len()-1].clue.complete()
		if p.optional && !mayBeSecondCount && !r.draft.options.OnlyTurns {
			r.last = nil
			return nil
		}
		return r.refuse(p)
	}
	hasWordGuess := slices.ContainsFunc(p.codes, func(c code) bool {
		isTurn := c.isWord() && c.clue.found() && c.start > p.body
		standsAsGuess := p.isSetOff(c) || p.body > 0
		return isTurn && standsAsGuess && p.wordOf(c).is(unknown)
	})
	if hasWordGuess {
		r.otherCode = p
	}
	if r.otherCode != nil && r.waiting.optional {
		return r.refuse(r.otherCode)
	}
	if p.optional {
		next := slices.IndexFunc(later, func(next piece) bool { return next.isFirm() || next.part == clueAlone })
		clueFollows := next >= 0 && later[next].part == clueAlone
		isOutdone := clueFollows && !later[next].optional
		isUnsure := clueFollows && later[next].optional && !p.clue.isLoneNumber()
		saysNo := p.speaker != "" && p.clue.isLoneNumber() && !p.clue.words.has(numeral)
		mayBothBeTalk := r.waiting.optional && p.clue.rest > 0
		if isOutdone || saysNo || mayBothBeTalk {
			return nil
		}
		if isUnsure {
			return r.refuse(p)
		}
	}
	return r.add(r.waiting, p)
}

func (r *pairer) add(guess, clue *piece) error {
	if r.games.startsAnother(guess, clue) {
		return clue.fail(TwoGames)
	}
	if guess != clue {
		r.frames[guess.frameOf(guess.guess)] = true
		if r.otherCode != nil {
			r.otherCodes = append(r.otherCodes, r.otherCode)
		}
	}
	maps.Copy(r.draft.names, guess.guess.names)
	at := line{number: clue.number, raw: clue.raw}
	r.draft.entries = append(r.draft.entries, entry{at: at, guess: guess.guess.text, clue: clue.clue})
	r.waiting = nil
	r.last = clue
	return nil
}

func (r *pairer) followsLastClue(p *piece) bool { return r.last != nil && p.index == r.last.index+1 }

// mayGoOn reports whether talk has some words of a clue, just below a guess or a clue that has room for them.
func (r *pairer) mayGoOn(p *piece) bool {
	ts := p.tokens
	if r.waiting == nil {
		hasRoom := r.followsLastClue(p) && !r.last.clue.complete()
		return hasRoom && ts.has(placeNoun) && ts.has(verdict)
	}
	saysWhere := ts.has(placeNoun) && ts.has(verdict|number)
	answers := p.index == r.waiting.index+1 && !r.waiting.optional && !ts.has(question)
	return answers && saysWhere
}

// goesOn adds a line's words to the last clue, if together they make one.
func (r *pairer) goesOn(p *piece, words tokens) bool {
	follows := r.followsLastClue(p) && !r.last.isRow
	hasWords := len(words) > 0 && words.allAre(inClue) && !p.isRow
	if !follows || !hasWords || p.optional {
		return false
	}
	e := &r.draft.entries[r.draft.Len()-1]
	isPegs := e.clue.style == pegged || p.clue.style == pegged
	bothAreSigns := e.clue.words.hasPegSigns() && words.hasPegSigns()
	const mostWords = 100
	mayGrow := len(e.clue.words) > 0 && len(e.clue.words) <= mostWords
	isStrayNumber := e.clue.style == worded && words.allAre(number|punctuation)
	mixesPegs := isPegs && !bothAreSigns
	if !mayGrow || isStrayNumber || mixesPegs {
		return false
	}
	joined := parseClue(slices.Concat(e.clue.words, tokens{{kind: comma}}, words))
	if !joined.found() || joined.style == pegged && len(joined.counts) == len(e.clue.counts) {
		return false
	}
	if len(joined.counts) > len(e.clue.counts) && !words.has(ofWhich|other) && !words[0].is(butWord|andWord) {
		r.continued = append(r.continued, p)
	}
	e.clue = joined
	r.last = &piece{line: p.line, clue: joined}
	return true
}

func (r *pairer) finish() error {
	if r.waiting != nil && !r.waiting.optional {
		return r.refuseWaiting()
	}
	if r.waiting != nil {
		r.leftOver = append(r.leftOver, r.waiting)
	}
	// What looks like the other guesses is one, unless it is a command to a prompt.
	for _, p := range r.leftOver {
		if frame := p.frameOf(p.guess); r.frames[frame] && frame != "" || r.draft.options.OnlyTurns {
			return p.fail(NoClue)
		}
	}
	// Talk such as "666" is told from a guess only by the shape that the other turns have.
	if len(r.otherCodes) > 0 && len(r.otherCodes) == r.draft.Len() {
		return r.refuse(r.otherCodes[0])
	}
	// Where most clues take one line, a second is rather the clue of a guess that is missing.
	if len(r.continued) > 0 && 2*len(r.continued) <= r.draft.Len() && r.continued[0].clue.style != listed {
		return r.continued[0].fail(NoGuess)
	}
	if len(r.continued) > 0 {
		r.markPartialClues()
	}
	return nil
}

// markPartialClues is for a record whose clues take several lines. If they spell out their zeros, a shorter one has lost a line.
func (r *pairer) markPartialClues() {
	spellsOutZero := slices.ContainsFunc(r.draft.entries, func(e entry) bool {
		return e.clue.complete() && slices.ContainsFunc(e.clue.counts, func(n count) bool { return n.n == 0 })
	})
	for i, e := range r.draft.entries {
		hasOneCount := len(e.clue.counts) == 1 && e.clue.counts[0].n != wholeCode
		isPart := hasOneCount && e.clue.words.has(numeral) && e.clue.style != bare
		needsBoth := spellsOutZero || e.clue.style == listed
		if isPart && needsBoth {
			r.draft.entries[i].clue.partial = true
		}
	}
}

func (r *pairer) refuseWaiting() error {
	if r.waiting.tokens.after(r.waiting.guess.end).allAre(punctuation | question) {
		return r.waiting.fail(NoClue)
	}
	return r.waiting.fail(Unreadable)
}

// refuse says what is wrong with a line that should have been a turn.
func (r *pairer) refuse(p *piece) error {
	hasSoundGuess := slices.ContainsFunc(p.codes, func(c code) bool { return c.shape == r.shape && r.class != letters })
	for _, c := range p.codes {
		hasOtherLength := r.length > 0 && c.length != r.length
		isNear := hasOtherLength && c.length > 2 && c.class == r.class
		if isNear && c.clue.found() && !hasSoundGuess {
			failure := p.fail(BadGuess)
			failure.Err = &game.Error{Reason: game.WrongLength, Got: c.length, Want: r.length}
			return failure
		}
	}
	words := p.tokens.after(p.body).keep(^punctuation)
	switch {
	case p.part == clueAlone:
		return p.fail(NoGuess)
	case len(words) == 1 && words[0].is(longNumber) && !p.isRow:
		return p.fail(NoClue)
	}
	return p.fail(Unreadable)
}
