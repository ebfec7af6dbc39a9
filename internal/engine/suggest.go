package engine

import (
	"context"
	"slices"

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
	r := p.hintRequest(candidatesOnly)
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

// TriesLeft returns 0 if tries are not limited, or if the turns have
// outrun the limit.
func (p *Position) TriesLeft() int { return max(p.sp.rules.Tries-p.turns, 0) }

// The budgets of a suggestion. They keep it within a frame.
const (
	mostSearchedInFull = 500  // candidates, against every guess
	mostGuessesInFull  = 6000 // what "every guess" may come to
	mostSearched       = 200  // candidates, against a shortlist
	leastByWorth       = 120  // candidates
	shortlistWork      = 10_000_000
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
	shortlist  []code // if set, it is searched in place of a new one

	// The passes of a search. The first has no limit on
	// work, so that there is an answer, and the last is exact.
	beams []int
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
	worst     int    // the tries that reach the total, if from a book
	shortlist []code // the guesses that were searched, unless all were
}

// plan takes the first way to a guess that applies, the quickest and surest first.
func (p *Position) plan(ctx context.Context, r request) plan {
	if r.tries == 1 {
		return plan{guess: p.firstCandidate(), proved: true, total: p.count, won: 1}
	}
	if guess, ok := p.perfect(); ok {
		return plan{guess: guess, proved: true, total: 2*p.count - 1, won: p.count}
	}
	if !r.consistent {
		listed, ok := p.lookUp()
		if ok && listed.worst <= r.tries {
			return listed
		}
		if ok && p.sp.words == nil {
			return p.planPastBook(ctx, r, listed.guess)
		}
	}
	if best, ok := p.searchInFull(ctx, r); ok {
		return best
	}
	switch {
	case p.goesByWorth(r) && p.count >= leastByWorth:
		return plan{guess: p.bestByWorth(ctx)}
	case p.count <= mostSearched:
		return p.searchShortlist(ctx, r)
	case r.tries == 2:
		return p.planLastTwo(ctx, r)
	}
	return plan{guess: p.shortlist(ctx, p.sp.midgame(), 1, r.consistent)[0]}
}

func (p *Position) goesByWorth(r request) bool {
	return p.sp.model != nil && !r.consistent && r.tries > 2
}

// searchInFull searches every guess that matters, if a hint can afford that.
func (p *Position) searchInFull(ctx context.Context, r request) (plan, bool) {
	mostCandidates, mostGuesses := mostSearchedInFull, mostGuessesInFull
	switch {
	case p.sp.words == nil:
	case r.consistent:
		mostCandidates = mostWordsInHardMode
	default:
		mostCandidates, mostGuesses = mostWordsInFull, mostListed
	}
	if p.count > mostCandidates {
		return plan{}, false
	}
	sym := p.symmetry()
	guesses := p.everyGuess(sym, r.consistent, mostGuesses)
	if guesses == nil {
		return plan{}, false
	}
	best := p.searchEndgame(ctx, r, sym, guesses)
	// Hard mode may allow guesses that are no candidates.
	rules := p.sp.rules
	onlySecretsFit := p.sp.zero < 0 && rules.Repeats == rules.GuessRepeats && !rules.Words
	best.proved = best.proved && (!r.consistent || onlySecretsFit)
	return best, true
}

func (p *Position) searchShortlist(ctx context.Context, r request) plan {
	guesses := r.shortlist
	if guesses == nil {
		guesses = slices.Compact(p.sp.preferred(p.searchList(ctx, r)))
	}
	r.work = min(r.work, shortlistWork)
	r.beams = []int{2, 8, 24, 0}
	best := p.searchEndgame(ctx, r, symmetry{sp: p.sp}, guesses)
	// Without a perfect candidate no total is below 2n.
	best.proved = best.won == p.count && best.total == 2*p.count
	best.shortlist = guesses
	// Guesses that suit this turn serve later ones badly, so the figures
	// of a long search are too gloomy.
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

// everyGuess lists the guesses that an exact search needs, or nil if
// there are more than limit.
func (p *Position) everyGuess(sym symmetry, consistent bool, limit int) []code {
	sym.free = 0 // free symbols differ once one has been played
	switch {
	case consistent && p.count <= limit:
		return p.sp.preferred(p.unsorted())
	case !consistent && sym.countGuesses() <= int64(limit):
		return slices.AppendSeq(make([]code, 0, sym.countGuesses()), sym.guesses())
	}
	return nil
}
