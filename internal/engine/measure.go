package engine

import (
	"math"
	"slices"
)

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
	if len(sp.symbols) >= 3*sp.length && !sp.placedOnly {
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

// A partSizes counts and weighs the parts of a tile of guesses.
type partSizes struct {
	sums [lanes]int64 // over the parts that don't win
	wins [lanes]uint8

	counts [tallySize]uint8
	sizes  [maxClues * lanes]uint32
}

// weigh reads the table's first 128 columns, in the given rows.
func (s *partSizes) weigh(table []uint8, stride int, rows []uint32, win int, weights []int64, worstOnly bool) {
	clear(s.sums[:])
	counts := s.counts[:(win+1)*lanes]
	if len(rows) <= maxTallyRows {
		clear(counts)
		tally(&s.counts, table, stride, rows, win+1)
		copy(s.wins[:], counts[win*lanes:])
		addWeights(&s.sums, counts[:win*lanes], weights, worstOnly)
		return
	}
	sizes := s.sizes[:len(counts)]
	clear(sizes)
	for chunk := range slices.Chunk(rows, maxTallyRows) {
		clear(counts)
		tally(&s.counts, table, stride, chunk, win+1)
		for i, n := range counts {
			sizes[i] += uint32(n)
		}
	}
	for lane := range s.wins {
		s.wins[lane] = uint8(sizes[win*lanes+lane])
	}
	addWeights(&s.sums, sizes[:win*lanes], weights, worstOnly)
}

func addWeights[T uint8 | uint32](sums *[lanes]int64, sizes []T, weights []int64, worstOnly bool) {
	const batch = 4 // clues to a pass over the sums
	for ; !worstOnly && len(sizes) >= batch*lanes; sizes = sizes[batch*lanes:] {
		rows := (*[batch * lanes]T)(sizes)
		for lane := range lanes {
			sums[lane] += weights[rows[lane]] + weights[rows[lane+lanes]] + weights[rows[lane+2*lanes]] + weights[rows[lane+3*lanes]]
		}
	}
	for ; len(sizes) > 0; sizes = sizes[lanes:] {
		for lane, size := range (*[lanes]T)(sizes) {
			if worstOnly {
				sums[lane] = max(sums[lane], weights[size])
			} else {
				sums[lane] += weights[size]
			}
		}
	}
}

// addPresent also weighs the last parts as the present count alone would split them.
func (s *partSizes) addPresent(sp *space, rows int, weights []int64) {
	for present := range sp.length + 1 {
		var sizes [lanes]uint32
		for clue := int(sp.clueBase[present]); clue <= int(sp.clueNumber(present, present)); clue++ {
			for lane := range sizes {
				if rows <= maxTallyRows {
					sizes[lane] += uint32(s.counts[clue*lanes+lane])
				} else {
					sizes[lane] += s.sizes[clue*lanes+lane]
				}
			}
		}
		addWeights(&s.sums, sizes[:], weights, false)
	}
}
