package engine

import (
	"context"
	"math"
)

// A measure judges a guess by the sizes of its parts. Lower is better.
type measure struct {
	weight    func(size float64) float64
	win       int64 // the weight of the part that wins
	present   bool  // the parts by present count alone weigh 2.5 times as much besides
	worstOnly bool  // take the largest weight, not the sum
}

func disorder(size float64) float64 { return size * math.Log2(size) }

var (
	entropy      = measure{weight: disorder}
	largestPart  = measure{weight: func(size float64) float64 { return size }, worstOnly: true}
	mostParts    = measure{weight: func(float64) float64 { return -1 }, win: whole(-1)}
	expectedSize = measure{weight: func(size float64) float64 { return size * size }, win: whole(1)}
	// Entropy can't tell a win from a part of one, which takes another guess.
	promise = measure{weight: disorder, win: whole(-2)}
)

// midgame is the measure for positions that are too large to search. In a wide
// alphabet, which symbols are in is the slow thing to learn, as their order comes
// almost free along the way, so what the present count tells is worth extra.
func (sp *space) midgame() measure {
	m := promise
	if len(sp.symbols) >= 3*sp.length && sp.told != placedOnly && !sp.rules.Words {
		m.present = true
	}
	return m
}

// Weights are whole numbers, so that their sums tie alike on every machine.
func whole(weight float64) int64 { return int64(math.Round(weight * 1024)) }

// weights returns the weight of each size of part up to n.
func (m measure) weights(n int) []int64 {
	weights := make([]int64, n+1)
	for size := 1; size <= n; size++ {
		weights[size] = whole(m.weight(float64(size)))
	}
	return weights
}

// A judge rates guesses by a measure, against some secrets.
type judge struct {
	measure
	slicing
	secrets []code
	weights []int64
}

func (m measure) against(sp *space, secrets []code) *judge {
	j := &judge{measure: m, secrets: secrets, weights: m.weights(len(secrets))}
	j.set(sp, secrets)
	return j
}

func (j *judge) rate(guess code) rating {
	sizes := j.countParts(guess)
	return rating{j.cost(sizes), guess, sizes[j.sp.win] > 0}
}

func (j *judge) cost(sizes []uint32) int64 {
	cost := int64(sizes[j.sp.win]) * j.win
	for _, size := range sizes[:j.sp.win] {
		if j.worstOnly {
			cost = max(cost, j.weights[size])
		} else {
			cost += j.weights[size]
		}
	}
	for present := 0; j.present && present <= j.sp.length; present++ {
		_, size := j.sp.withPresent(sizes, present)
		cost += j.weights[size] * 5 / 2
	}
	return cost
}

// withPresent returns the parts that have the present count but don't
// win, and their sum.
func (sp *space) withPresent(sizes []uint32, present int) (parts []uint32, sum uint32) {
	parts = sizes[sp.clueBase[present]:min(sp.clueNumber(present, present)+1, sp.win)]
	for _, size := range parts {
		sum += size
	}
	return parts, sum
}

// floor returns a cost that no order of the guess's symbols beats,
// unless it wins. They all earn the same present counts, and at best
// their placed counts split those evenly.
func (j *judge) floor(guess code) int64 {
	sizes := j.countParts(guess)
	sizes[j.sp.win-1] += sizes[j.sp.win] // another order does not win
	sizes[j.sp.win] = 0
	for present := range j.sp.length + 1 {
		parts, sum := j.sp.withPresent(sizes, present)
		for i := range parts {
			parts[i] = (sum + uint32(i)) / uint32(len(parts))
		}
	}
	return j.cost(sizes)
}

// bestOfAll returns up to limit of the symmetry's guesses, the best first.
// A floor rules out most choices of symbols, with all their orders.
func (j *judge) bestOfAll(ctx context.Context, sym *symmetry, limit int) []code {
	if j.sp.words != nil || j.sp.told == placedOnly {
		return bestOf(ctx, j.rate, sym.guesses(), limit)
	}
	found := ranking{limit: limit}
	for _, secret := range j.secrets {
		if sym.lowest(secret) == secret && ctx.Err() == nil {
			found.add(j.rate(secret))
		}
	}
	for symbols := range sym.guessesFrom(j.sp.stock(), true) {
		if found.admits(rating{cost: j.floor(symbols), guess: symbols}) {
			found.addAll(ctx, j.rate, sym.guessesFrom(newMatcher(symbols, j.sp.length), false))
		}
	}
	return found.guesses()
}
