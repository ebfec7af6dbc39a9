package engine

import "math"

// A measure judges a guess by the sizes of its parts. Lower is better.
type measure struct {
	weight    func(size float64) float64
	win       float64 // the weight of the part that wins
	present   float64 // how much the parts by present count alone weigh besides
	worstOnly bool    // take the largest weight, not the sum
}

func disorder(size float64) float64 { return size * math.Log2(size) }

var (
	entropy      = measure{weight: disorder}
	largestPart  = measure{weight: func(size float64) float64 { return size }, worstOnly: true}
	mostParts    = measure{weight: func(float64) float64 { return -1 }, win: -1}
	expectedSize = measure{weight: func(size float64) float64 { return size * size }, win: 1}
	// Entropy can't tell a win from a part of one, which takes another guess.
	promise = measure{weight: disorder, win: -2}
)

// midgame is the measure for positions that are too large to search. In a wide
// alphabet, which symbols are in is the slow thing to learn, as their order comes
// almost free along the way, so what the present count tells is worth extra.
func (sp *space) midgame() measure {
	m := promise
	if len(sp.symbols) >= 3*sp.length && !sp.placedOnly && !sp.rules.Words {
		m.present = 2.5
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
