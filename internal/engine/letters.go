package engine

// The hints of letters, and of the other rules that have a worth.

import (
	"context"
	"math/rand/v2"
	"slices"
)

// The budgets of a hint by worth.
const (
	tellingSample  = 1000    // secrets
	tellingWork    = 2 << 20 // pairs of a guess and a secret
	tellingGuesses = 32
	quickSample    = 400    // groups
	quickWork      = 60_000 // as a forecaster counts it
	quickGuesses   = 200
	detailedSample = 2000
	detailedWork   = 64_000

	mostInEndgame = 120 // candidates
	endgameWork   = 12_000_000
	endgameBest   = 128 // guesses
	endgameBlends = 250
)

// planByWorth searches to the end where there are few candidates, and otherwise looks one turn ahead.
func (p *Position) planByWorth(ctx context.Context, r request) plan {
	// A fixed seed: the same position always gets the same answer.
	random := rand.New(rand.NewPCG(uint64(p.count), 1))
	if p.count > mostInEndgame {
		return plan{guess: p.bestInDetail(ctx, r, p.bestByWorth(ctx, r, random), random)}
	}
	if r.shortlist == nil {
		best := p.bestByWorth(ctx, r, random)
		best = best[:min(len(best), endgameBest)]
		r.shortlist = p.withCandidates(append(best, p.blends(random)...))
	}
	r.work = min(r.work, endgameWork)
	r.beams = []int{2, 8, 24, 0}
	return p.searchShortlist(ctx, r)
}

// bestByWorth returns guesses whose parts are worth little by a quick census, the best first.
func (p *Position) bestByWorth(ctx context.Context, r request, random *rand.Rand) []code {
	sym := p.symmetry()
	f := newForecaster(p, quickSample, random)
	f.threads = r.threads
	found := newBestGuesses(quickGuesses)
	from := f.rate(ctx, p.mostTelling(ctx, &sym, random), found).guess
	for work := quickWork; work > 0 && ctx.Err() == nil; {
		work -= climb(ctx, f, from, &sym, found)
		// Two random steps from the best so far lead to another peak.
		from = found.guesses()[0]
		for range 2 {
			near := sym.neighbours(nil, from)
			from = near[random.IntN(len(near))]
		}
	}
	// Guesses of one cost nearly always split alike, and would crowd out the others.
	found.trim()
	found.ratings = slices.CompactFunc(found.ratings, func(a, b rating) bool { return a.cost == b.cost })
	var guesses []code
	for _, guess := range found.guesses() {
		if lowest := sym.lowest(guess); !slices.Contains(guesses, lowest) {
			guesses = append(guesses, lowest)
		}
	}
	return guesses
}

// mostTelling returns good guesses by entropy, which is many times quicker to work out.
func (p *Position) mostTelling(ctx context.Context, sym *symmetry, random *rand.Rand) []code {
	secrets := p.representatives(tellingSample, random)
	m := p.sp.midgame()
	if len(secrets) < p.count {
		m.win = 0
	}
	found := newBestGuesses(tellingGuesses)
	newRanker(p.sp, secrets, m).climbOften(ctx, secrets, sym, tellingWork/(len(secrets)+3*workPerGuess), random, found)
	return found.guesses()
}

// bestInDetail chooses among the first of the guesses, as many as it can afford.
func (p *Position) bestInDetail(ctx context.Context, r request, guesses []code, random *rand.Rand) code {
	f := newForecaster(p, detailedSample, random)
	f.threads = r.threads
	f.detailed = true
	affordable := min(len(guesses), detailedWork/f.work(1))
	return f.rate(ctx, guesses[:affordable], newBestGuesses(1)).guess
}

// blends returns guesses for the later turns of a search. Those that are best for
// this turn all test the same few letters, which would leave the others to be tried
// one by one. So these mix candidates, and letters that are in doubt, at random.
func (p *Position) blends(random *rand.Rand) []code {
	secrets := p.all()
	var doubtful []uint8
	for rest := p.inSome &^ p.inEvery; rest != 0; rest &= rest - 1 {
		doubtful = append(doubtful, rest.first())
	}
	blends := make([]code, endgameBlends)
	for i := range blends {
		first := secrets[random.IntN(len(secrets))]
		second := secrets[random.IntN(len(secrets))]
		for position := range p.sp.length {
			source := random.IntN(3)
			switch {
			case source == 0 && len(doubtful) > 0:
				blends[i][position] = doubtful[random.IntN(len(doubtful))]
			case source == 1:
				blends[i][position] = first[position]
			default:
				blends[i][position] = second[position]
			}
		}
	}
	return blends
}
