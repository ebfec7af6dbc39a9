package engine

import (
	"context"
	"runtime"

	"github.com/moo/moo/game"
)

// A Suggestion is the guess to play next.
type Suggestion struct {
	Guess game.Code
	// Proved says that no guess has a better chance to win in the tries that are
	// left, and that none with as good a chance takes fewer guesses on average.
	Proved bool
	// Chance is that of winning in time: with best play if Proved, and otherwise
	// with the best play that was found. It is 0 if tries are not limited, or if
	// the position is too large to work it out.
	Chance float64
}

// Suggest returns the best next guess that it can find with a fixed amount of
// work. On the last try, or if candidatesOnly, that is always a candidate.
// It fails with [ErrNoCandidates], or with the context's error.
func (p *Position) Suggest(ctx context.Context, candidatesOnly bool) (Suggestion, error) {
	if p.count == 0 {
		return Suggestion{}, ErrNoCandidates
	}
	const mostThreads = 4
	r := p.hintRequest(candidatesOnly)
	r.threads = min(runtime.GOMAXPROCS(0), mostThreads)
	if p.TriesLeft() > 0 {
		r.tries = min(p.TriesLeft(), anyDepth)
	}
	best := p.plan(ctx, r)
	if err := ctx.Err(); err != nil {
		return Suggestion{}, err
	}
	suggestion := Suggestion{Guess: p.sp.decode(best.guess), Proved: best.proved}
	if p.TriesLeft() > 0 {
		suggestion.Chance = float64(best.won) / float64(p.count)
	}
	return suggestion, nil
}

// TriesLeft returns 0 if tries are not limited, or if the turns have outrun the limit.
func (p *Position) TriesLeft() int { return max(p.sp.rules.Tries-p.turns, 0) }

// hintWithoutLimit is Suggest as if tries were not limited.
func (p *Position) hintWithoutLimit(ctx context.Context, consistent bool) (guess code, proved bool) {
	best := p.plan(ctx, p.hintRequest(consistent))
	return best.guess, best.proved
}

// The budgets of a suggestion. They keep it within a few hundredths of a second.
const (
	mostSearchedInFull = 500  // candidates, against every guess
	mostGuessesInFull  = 6000 // what "every guess" may come to
	mostSearched       = 120  // candidates, against a shortlist
	shortlistSize      = 768
	hintWork           = 60_000_000
	// A book leaves few positions that need more, so those few can have it.
	hintWorkWithBook = 150_000_000

	// Words have no symmetry to spare guesses, so fewer candidates can meet them all.
	mostWordsInFull     = 30
	mostWordsInHardMode = 1500 // against one another
	hintWorkForWords    = 8_000_000
)

// A request says what a plan must mind, and what it may spend.
type request struct {
	consistent bool // guess candidates only
	tries      int  // anyDepth for no limit
	work       int64
	threads    int    // that may share the work, which changes no result; 0 is 1
	beams      []int  // the passes of a search: the first has no limit on work, so that there is an answer, and the last is exact
	shortlist  []code // if set, it is searched in place of a new one
}

func (p *Position) hintRequest(consistent bool) request {
	r := request{consistent: consistent, tries: anyDepth, work: hintWork, beams: []int{1, 4, 0}}
	switch {
	case p.sp.words != nil:
		r.work = hintWorkForWords
	case p.sp.book() != nil:
		r.work = hintWorkWithBook
	}
	return r
}

// A plan is a guess, and what is known of the play that follows it.
type plan struct {
	guess     code
	proved    bool
	total     int    // guesses played over all candidates; 0 if not known
	won       int    // candidates found in time; 0 if not known
	shortlist []code // the guesses that were searched, unless all were
}

// plan takes the first way to a guess that applies, the quickest and surest first.
func (p *Position) plan(ctx context.Context, r request) plan {
	if r.tries == 1 {
		return plan{guess: p.firstCandidate(), proved: true, total: p.count, won: 1}
	}
	if p.count <= p.sp.clues() {
		if guess, ok := p.sp.perfect(p.sp.preferred(p.unsorted())); ok {
			return plan{guess: guess, proved: true, total: 2*p.count - 1, won: p.count}
		}
	}
	if !r.consistent {
		listed, ok := p.lookUp()
		if ok && listed.worst <= r.tries {
			return plan{guess: listed.guess, proved: listed.proved, total: listed.total, won: p.count}
		}
		if ok && p.sp.words == nil {
			return p.planPastBook(ctx, r, listed.guess)
		}
	}
	if sym, guesses := p.guessesInFull(r.consistent); guesses != nil {
		best := p.searchEndgame(ctx, r, sym, guesses)
		best.proved = best.proved && (!r.consistent || p.sp.onlySecretsFit())
		return best
	}
	switch {
	case p.sp.hasWorth() && !r.consistent && r.tries > 2:
		return p.planByWorth(ctx, r)
	case p.count <= mostSearched:
		return p.searchShortlist(ctx, r)
	case r.tries == 2:
		return p.planLastTwo(ctx, r)
	}
	return plan{guess: p.shortlist(ctx, p.sp.midgame(), 1, r.consistent)[0]}
}

// guessesInFull returns every guess that matters, or nil if a hint can't afford to search them all.
func (p *Position) guessesInFull(consistent bool) (symmetry, []code) {
	mostCandidates, mostGuesses := mostSearchedInFull, mostGuessesInFull
	switch {
	case p.sp.words == nil:
	case consistent:
		mostCandidates = mostWordsInHardMode
	default:
		mostCandidates, mostGuesses = mostWordsInFull, mostListed
	}
	if p.count > mostCandidates {
		return symmetry{}, nil
	}
	sym := p.symmetry()
	return sym, p.everyGuess(sym, consistent, mostGuesses)
}

// onlySecretsFit reports whether every guess that hard mode allows is a candidate.
func (sp *space) onlySecretsFit() bool {
	return sp.zero < 0 && sp.rules.Repeats == sp.rules.GuessRepeats && sp.words == nil
}

func (p *Position) searchShortlist(ctx context.Context, r request) plan {
	guesses := r.shortlist
	if guesses == nil {
		m := promise
		if r.tries == 2 {
			m = mostParts
		}
		guesses = p.withCandidates(p.shortlist(ctx, m, shortlistSize, false))
	}
	best := p.searchEndgame(ctx, r, symmetry{sp: p.sp}, guesses)
	// Without a perfect candidate no total is below 2n.
	best.proved = best.won == p.count && best.total == 2*p.count
	best.shortlist = guesses
	// Guesses that suit this turn serve later ones badly, so the figures of a long search are too gloomy.
	const mostTriesTrusted = 3
	const mostCandidatesTrusted = 20
	if p.count > mostCandidatesTrusted && !best.proved {
		best.total = 0
		if best.won < p.count && r.tries > mostTriesTrusted {
			best.won = 0
		}
	}
	return best
}

// everyGuess lists the guesses that an exact search needs, or nil if there are more than limit.
func (p *Position) everyGuess(sym symmetry, consistent bool, limit int) []code {
	if !consistent {
		sym.free = 0 // free symbols differ once one has been played
		return sym.guesses(limit)
	}
	if p.count > limit {
		return nil
	}
	return p.sp.preferred(p.unsorted())
}
