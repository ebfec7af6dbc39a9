package engine

import (
	"context"

	"github.com/moo/moo/game"
)

// A Suggestion is the guess to play next.
type Suggestion struct {
	Guess game.Code
	// Proved says that no guess finds the secret sooner on average. Otherwise
	// Guess is the best that was found.
	Proved bool
}

// The budgets of a suggestion. They keep it within a few hundredths of a second.
const (
	mostSearchedInFull = 500  // candidates, against every guess
	mostGuessesInFull  = 6000 // what "every guess" may come to
	mostSearched       = 120  // candidates, against a shortlist
	shortlistSize      = 768
	suggestionBeam     = 4
	suggestionWork     = int64(60_000_000)
)

// Suggest returns the best next guess that it can find with a fixed amount of
// work. On the last try, or if candidatesOnly, that is always a candidate.
// It fails with [ErrNoCandidates], or with the context's error.
func (p *Position) Suggest(ctx context.Context, candidatesOnly bool) (Suggestion, error) {
	if p.count == 0 {
		return Suggestion{}, ErrNoCandidates
	}
	if p.turns+1 == p.sp.rules.Tries {
		return Suggestion{p.sp.decode(p.first(nil, 1, 0)[0]), true}, nil
	}
	guess, proved := p.suggest(ctx, candidatesOnly)
	if err := ctx.Err(); err != nil {
		return Suggestion{}, err
	}
	return Suggestion{p.sp.decode(guess), proved}, nil
}

func (p *Position) suggest(ctx context.Context, consistent bool) (guess code, proved bool) {
	if p.count <= p.sp.clues() {
		if guess, ok := p.sp.perfect(p.all()); ok {
			return guess, true
		}
	}
	if !consistent {
		if guess, ok := p.lookUp(); ok {
			return guess, true
		}
	}
	if p.count <= mostSearchedInFull {
		sym := p.symmetry()
		if guesses := p.everyGuess(sym, consistent, mostGuessesInFull); guesses != nil {
			guess, _, finished := p.searchBriefly(ctx, guesses, sym, consistent)
			// Hard mode also allows guesses that fit the clues but are no legal secret.
			onlySecrets := p.sp.zero < 0 && p.sp.rules.Repeats == p.sp.rules.GuessRepeats
			return guess, finished && (!consistent || onlySecrets)
		}
	}
	if p.count > mostSearched {
		return p.shortlist(p.sp.midgame(), 1, consistent)[0], false
	}
	guesses := withCandidates(p.shortlist(promise, shortlistSize, false), p.all())
	guess, total, _ := p.searchBriefly(ctx, guesses, symmetry{sp: p.sp}, false)
	// Without a perfect candidate no total is below 2n.
	return guess, total == 2*p.count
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
	return p.all()
}

// searchBriefly runs a beam search, and then an exact one for as long as its work lasts.
func (p *Position) searchBriefly(ctx context.Context, guesses []code, sym symmetry, consistent bool) (guess code, total int, finished bool) {
	const log2Buckets = 11
	t := newTable(ctx, p.sp, p.all(), guesses, sym.free)
	root := t.root(sym, anyDepth)
	total, left := impossible, suggestionWork
	for _, beam := range []int{1, suggestionBeam, 0} {
		s := &search{table: t, consistent: consistent, beam: beam, cache: newCache(log2Buckets)}
		if beam != 1 {
			s.workLimit = max(left, 1)
		}
		defer s.haltWith(ctx, beam != 1)()
		if cost, found := s.start(1).choose(&root, 2*p.count, total); found >= 0 {
			guess, total = t.guesses[found], cost
		}
		if s.halted.Load() {
			return guess, total, false
		}
		if total == 2*p.count {
			break
		}
		left -= s.work.Load()
	}
	return guess, total, true
}

// haltWith halts the search when the context ends, until release returns. The
// narrowest beam is not stoppable, so that there is always an answer.
func (s *search) haltWith(ctx context.Context, stoppable bool) (release func()) {
	if !stoppable {
		return func() {}
	}
	s.halted.Store(ctx.Err() != nil)
	done := make(chan struct{})
	stop := context.AfterFunc(ctx, func() {
		s.halted.Store(true)
		close(done)
	})
	return func() {
		if !stop() {
			<-done
		}
	}
}
