package engine

import (
	"context"
	"math/rand/v2"
	"slices"
)

// The budgets of a shortlist. Work is in pairs of a guess and a secret.
const (
	sampleSize       = 2000
	secondSampleSize = 16000
	mostListed       = 40_000
	shortlistWork    = 24 << 20
	workPerGuess     = 100 // what it costs to make and weigh a guess, in pairs
)

// shortlist returns up to the given number of good guesses, the best first. It
// rates every guess where it can afford to, and climbs to good ones otherwise.
// If the context ends, the guesses are legal but may be poor.
func (p *Position) shortlist(ctx context.Context, m measure, limit int, consistent bool) []code {
	// A fixed seed: the same position always gets the same answer.
	random := rand.New(rand.NewPCG(uint64(p.count), 1))
	secrets := p.representatives(sampleSize, random)
	sampled := len(secrets) < p.count
	found := newBestGuesses(limit)
	if sampled {
		m.win = 0
		found = newBestGuesses(max(limit, lanes))
	}
	r := newRanker(p.sp, secrets, m)
	affordable := shortlistWork / (len(secrets) + workPerGuess)
	sym := p.symmetry()
	if consistent {
		r.rate(ctx, p.representatives(affordable, random), found)
	} else if all := sym.guesses(min(mostListed, 3*affordable)); all != nil {
		r.rate(ctx, all, found)
	} else {
		r.climbOften(ctx, secrets, &sym, affordable, random, found)
	}
	if !sampled {
		return found.guesses()
	}
	// The winner on a small sample is partly lucky, so a larger one decides.
	final := newBestGuesses(limit)
	newRanker(p.sp, p.representatives(secondSampleSize, random), m).rate(ctx, found.guesses(), final)
	return final.guesses()
}

// climbOften climbs from random starts until the work is spent or the context ends, and at least once.
func (r *ranker) climbOften(ctx context.Context, starts []code, sym *symmetry, work int, random *rand.Rand, found *bestGuesses) {
	for {
		work -= climb(ctx, r, starts[random.IntN(len(starts))], sym, found)
		if work <= 0 || ctx.Err() != nil {
			return
		}
	}
}

// A rater is a ranker or a forecaster.
type rater interface {
	// rate offers the guesses to found, and returns the best of them.
	// If the context ends it stops early, but not before it has rated one.
	rate(ctx context.Context, guesses []code, found *bestGuesses) rating
	// work is what it takes to rate so many at once.
	work(guesses int) int
}

// climb moves to the best neighbouring guess until none is better, and returns the work that it took.
func climb(ctx context.Context, r rater, from code, sym *symmetry, found *bestGuesses) (work int) {
	here := rating{cost: worstCost, guess: from}
	var near []code
	for {
		near = sym.neighbours(near[:0], here.guess)
		best := r.rate(ctx, near, found)
		work += r.work(len(near))
		if best.cost >= here.cost {
			return work
		}
		here = best
	}
}

// neighbours appends the guess, and those with one symbol changed or two swapped.
func (s *symmetry) neighbours(near []code, guess code) []code {
	held := s.sp.symbolsOf(guess)
	dead, free := s.dead&^held, s.free&^held
	choices := s.sp.allSymbols()&^dead&^free | dead&-dead | free&-free
	if !s.sp.rules.GuessRepeats {
		choices &^= held
	}
	near = append(near, guess)
	for position, was := range guess[:s.sp.length] {
		for rest := choices &^ (1 << was); rest != 0; rest &= rest - 1 {
			changed := guess
			changed[position] = rest.first()
			near = append(near, changed)
		}
		for other := range position {
			swapped := guess
			swapped[position], swapped[other] = guess[other], was
			near = append(near, swapped)
		}
	}
	return near
}

// withCandidates adds to the guesses those candidates that are not among them.
func (p *Position) withCandidates(guesses []code) []code {
	return slices.Compact(p.sp.preferred(append(p.unsorted(), guesses...)))
}
