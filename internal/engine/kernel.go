package engine

// Most of a search goes into counting the parts of every guess. With
// AVX2 a kernel does that for a tile of the table's columns at once.
// Other processors read its bits.

import "math/bits"

const lanes = 128 // guesses in a tile

// spread adds to parts how many different clues each guess earns from the secrets.
// The length of parts is a multiple of 128.
func (t *table) spread(parts []uint8, secrets []uint32) {
	const cluesPerPass = 16
	switch {
	case hasAVX2 && t.sp.clues() <= cluesPerPass:
		spreadFewAVX2(&parts[0], len(parts), &t.clues[0], t.stride, &secrets[0], len(secrets), 0)
	case hasAVX2:
		for clue := 0; clue < t.sp.clues(); clue += cluesPerPass {
			spreadAVX2(&parts[0], len(parts), &t.clues[0], t.stride, &secrets[0], len(secrets), clue)
		}
	case t.bits != nil:
		t.spreadByBits(parts, secrets)
	default:
		t.spreadByBytes(parts, secrets)
	}
}

// spreadByBits joins the secrets' sets of guesses, seven clues at a
// time, and counts those that hold each guess.
func (t *table) spreadByBits(parts []uint8, secrets []uint32) {
	rowSize := t.stride / 64 * t.batchWords
	for batch := range len(parts) / 64 {
		for clue := 0; clue < t.batchWords; clue += 7 {
			ones, twos, fours := countJoined(t.bits[batch*t.batchWords+clue:], rowSize, secrets)
			addToBytes((*[64]uint8)(parts[64*batch:]), ones, twos, fours, 0)
		}
	}
}

func countJoined(words []uint64, rowSize int, rows []uint32) (ones, twos, fours uint64) {
	var a, b, c, d, e, f, g uint64
	for _, row := range rows {
		at := int(row) * rowSize
		w := words[at : at+7 : at+7]
		a, b, c, d, e, f, g = a|w[0], b|w[1], c|w[2], d|w[3], e|w[4], f|w[5], g|w[6]
	}
	a, b = addThree(a, b, c)
	d, e = addThree(d, e, f)
	ones, g = addThree(a, d, g)
	twos, fours = addThree(b, e, g)
	return ones, twos, fours
}

func (t *table) spreadByBytes(parts []uint8, secrets []uint32) {
	for first := 0; first < len(parts); first += lanes {
		var seen [lanes][2]uint64
		for _, secret := range secrets {
			for lane, clue := range t.row(secret)[first:][:lanes] {
				seen[lane][clue/64&1] |= 1 << (clue % 64)
			}
		}
		for lane, set := range seen {
			parts[first+lane] += uint8(bits.OnesCount64(set[0]) + bits.OnesCount64(set[1]))
		}
	}
}
