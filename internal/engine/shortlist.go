package engine

import (
	"context"
	"math/rand/v2"
	"slices"
)

// The budgets of a shortlist.
const (
	mostListed   = 40_000  // guesses, or secrets
	mostBred     = 1500    // guesses
	judgingWork  = 8 << 20 // pairs of a guess and a secret
	fewestJudged = 2500    // secrets
)

// shortlist returns up to the given number of good guesses, the best first. It
// rates every guess where it can afford to, and breeds good ones otherwise.
// If the context ends, the guesses are legal but may be poor.
func (p *Position) shortlist(ctx context.Context, m measure, limit int, consistent bool) []code {
	sym := p.symmetry()
	guesses := sym.countGuesses()
	listed := guesses <= mostGuessesInFull || guesses <= mostListed && p.sp.length <= mostShort
	if consistent || !listed {
		guesses = mostBred
	}
	secrets := p.representatives(min(max(judgingWork/int(guesses), fewestJudged), mostListed))
	if len(secrets) < p.count {
		m.win = 0 // a sample can't tell which guesses are candidates
	}
	switch j := m.against(p.sp, secrets); {
	case consistent:
		return bestOf(ctx, j.rate, slices.Values(secrets), limit)
	case listed:
		return j.bestOfAll(ctx, &sym, limit)
	default:
		return p.breed(j.rate, mostBred, limit)
	}
}

// searchList returns the candidates, and the guesses to search with them.
func (p *Position) searchList(ctx context.Context, r request) []code {
	const (
		bestWords   = 768
		bestGuesses = 96
		bredByWorth = 800
		variations  = 150
	)
	m := promise
	if r.tries == 2 {
		m = mostParts
	}
	guesses := p.unsorted()
	switch {
	case p.sp.words != nil:
		return append(guesses, p.shortlist(ctx, m, bestWords, false)...)
	case p.goesByWorth(r):
		quick := p.forecaster(quickSample, false)
		guesses = append(guesses, p.breed(quick.rate, bredByWorth, bestGuesses)...)
	default:
		guesses = append(guesses, p.shortlist(ctx, m, bestGuesses, false)...)
	}
	// The best for this turn all test the same few symbols. Later turns need others.
	b := p.breeder()
	for range variations {
		guesses = append(guesses, b.vary(b.vary(b.vary(b.candidate()))))
	}
	return guesses
}

// breed rates about n guesses: first some candidates, and then
// variations on the best so far. It returns up to limit of them, the
// best first. That takes milliseconds, so no context stops it.
func (p *Position) breed(rate rater, n, limit int) []code {
	const firstCandidates = 32
	const parents = 12
	b := p.breeder()
	sym := p.symmetry()
	found := ranking{limit: n}
	met := map[code]bool{}
	costs := map[int64]bool{}
	for try := 0; try < 4*n && len(met) < n; try++ {
		guess := b.candidate()
		if try >= firstCandidates {
			// The better a guess is, the more often it is a parent.
			guess = b.vary(found.best[b.IntN(1+b.IntN(min(parents, len(found.best))))].guess)
		}
		guess = sym.lowest(guess)
		if met[guess] {
			continue
		}
		met[guess] = true
		// Guesses of one cost nearly always split alike, and would crowd out the others.
		if rated := rate(guess); !costs[rated.cost] {
			costs[rated.cost] = true
			found.add(rated)
		}
	}
	return found.guesses()[:min(limit, len(found.best))]
}

// A breeder makes guesses at random. Its seed is fixed, so a position
// always gets the same ones.
type breeder struct {
	*rand.Rand
	sp       *space
	secrets  []code
	doubtful []uint8 // symbols that some candidates hold, and some don't
}

func (p *Position) breeder() breeder {
	const secretsSampled = 200
	b := breeder{Rand: rand.New(rand.NewPCG(uint64(p.count), 1)), sp: p.sp}
	b.secrets = p.representatives(secretsSampled)
	for rest := p.inSome &^ p.inEvery; rest != 0; rest &= rest - 1 {
		b.doubtful = append(b.doubtful, rest.first())
	}
	return b
}

func (b breeder) candidate() code { return b.secrets[b.IntN(len(b.secrets))] }

// vary changes a guess once or more: it swaps two symbols, or puts in
// a doubtful one, or a candidate's.
func (b breeder) vary(guess code) code {
	for again := true; again; again = b.IntN(3) == 0 {
		at := b.IntN(b.sp.length)
		symbol := b.candidate()[at]
		swaps := !b.sp.rules.GuessRepeats
		switch kind := b.IntN(5); {
		case kind == 0:
			symbol = guess[b.IntN(b.sp.length)]
			swaps = true
		case kind <= 2 && len(b.doubtful) > 0:
			symbol = b.doubtful[b.IntN(len(b.doubtful))]
		}
		if from := slices.Index(guess[:b.sp.length], symbol); swaps && from >= 0 {
			guess[from] = guess[at]
		}
		guess[at] = symbol
	}
	return guess
}
