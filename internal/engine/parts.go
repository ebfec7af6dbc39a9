package engine

import "slices"

// A partSizes counts and weighs the parts of a tile of guesses.
type partSizes struct {
	sums [lanes]int64 // over the parts that don't win
	wins [lanes]uint8

	// By clue and lane. The sizes are in small if they fit in bytes, and otherwise in large.
	small   [tallySize]uint8
	large   [maxClues * lanes]uint32
	isLarge bool
}

// weigh reads the table's first 128 columns, in the given rows.
func (s *partSizes) weigh(table []uint8, stride int, rows []uint32, win int, weights []int64, worstOnly bool) {
	s.count(table, stride, rows, win+1)
	s.sum(win, weights, worstOnly)
}

func (s *partSizes) count(table []uint8, stride int, rows []uint32, clues int) {
	small, large := s.small[:clues*lanes], s.large[:clues*lanes]
	s.isLarge = len(rows) > maxTallyRows
	if !s.isLarge {
		clear(small)
		tally(&s.small, table, stride, rows, clues)
		return
	}
	clear(large)
	for chunk := range slices.Chunk(rows, maxTallyRows) {
		clear(small)
		tally(&s.small, table, stride, chunk, clues)
		for i, n := range small {
			large[i] += uint32(n)
		}
	}
}

// sum weighs the parts that were last counted.
func (s *partSizes) sum(win int, weights []int64, worstOnly bool) {
	clear(s.sums[:])
	if !s.isLarge {
		copy(s.wins[:], s.small[win*lanes:])
		addWeights(&s.sums, s.small[:win*lanes], weights, worstOnly)
		return
	}
	for lane := range s.wins {
		s.wins[lane] = uint8(s.large[win*lanes+lane])
	}
	addWeights(&s.sums, s.large[:win*lanes], weights, worstOnly)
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
func (s *partSizes) addPresent(sp *space, weights []int64) {
	for present := range sp.length + 1 {
		var sizes [lanes]uint32
		from := int(sp.clueBase[present]) * lanes
		to := int(sp.clueNumber(present, present)+1) * lanes
		if s.isLarge {
			addSizes(&sizes, s.large[from:to])
		} else {
			addSizes(&sizes, s.small[from:to])
		}
		addWeights(&s.sums, sizes[:], weights, false)
	}
}

func addSizes[T uint8 | uint32](sums *[lanes]uint32, sizes []T) {
	for ; len(sizes) > 0; sizes = sizes[lanes:] {
		for lane, size := range (*[lanes]T)(sizes) {
			sums[lane] += uint32(size)
		}
	}
}
