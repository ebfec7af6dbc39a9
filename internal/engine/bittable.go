package engine

import "context"

// A bitTable is a table once more, for processors without AVX2: for each secret
// and batch of 64 guesses, a word for each clue, with the guesses that earn it.
type bitTable struct {
	words     []uint64
	batchSize int // the clues, rounded up to whole sevens
	rowSize   int
}

// Past this size a table does without its bits, and is searched byte by byte.
const mostBitTableBytes = 128 << 20

// fillBySlices writes the table's clues, and its bits if they fit.
func (t *table) fillBySlices(ctx context.Context) {
	if ctx.Err() != nil {
		return
	}
	guesses := newSlicing(t.sp, t.guesses)
	b := bitTable{batchSize: (t.sp.clues() + 6) / 7 * 7}
	b.rowSize = guesses.batches() * b.batchSize
	if int64(b.rowSize)*int64(len(t.secrets))*8 <= mostBitTableBytes {
		b.words = make([]uint64, b.rowSize*len(t.secrets))
		t.bits = &b
	}
	var k key
	var sets clueSets
	for secret := 0; secret < len(t.secrets) && ctx.Err() == nil; secret++ {
		k.set(t.sp, &t.secrets[secret])
		for i := range guesses.batches() {
			guesses.sortByClue(&sets, guesses.batch(i), &k)
			writeClues((*[64]uint8)(t.row(uint32(secret))[64*i:]), &sets, t.sp.clues())
			if b.words != nil {
				copy(b.words[secret*b.rowSize+i*b.batchSize:], sets[:b.batchSize])
			}
		}
	}
}

// writeClues adds each code's clue to its byte, as an octal digit and a number of eights.
func writeClues(to *[64]uint8, sets *clueSets, clues int) {
	var ones, twos, fours uint64
	var eights [len(sets) / 8]uint64
	for i := 0; 8*i < clues; i++ {
		s := (*[8]uint64)(sets[8*i:])
		upper := s[4] | s[5] | s[6] | s[7]
		ones |= s[1] | s[3] | s[5] | s[7]
		twos |= s[2] | s[3] | s[6] | s[7]
		fours |= upper
		eights[i] = s[0] | s[1] | s[2] | s[3] | upper
	}
	e := &eights
	addToBytes(to, ones, twos, fours, 0)
	addToBytes(to, e[1]|e[3]|e[5]|e[7], e[2]|e[3]|e[6]|e[7], e[4]|e[5]|e[6]|e[7], 3)
	if e[8] != 0 {
		addToBytes(to, e[8], 0, 0, 6)
	}
}

// spread is spreadPortable: it joins the rows' words, seven clues at a time, and counts those that are set.
func (b *bitTable) spread(parts []uint8, rows []uint32) {
	for batch := range min(len(parts)/64, b.rowSize/b.batchSize) {
		for first := 0; first < b.batchSize; first += 7 {
			ones, twos, fours := countJoined(b.words[batch*b.batchSize+first:], b.rowSize, rows)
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
	return addSeven(a, b, c, d, e, f, g)
}

func addSeven(a, b, c, d, e, f, g uint64) (ones, twos, fours uint64) {
	a, b = addThree(a, b, c)
	d, e = addThree(d, e, f)
	ones, g = addThree(a, d, g)
	twos, fours = addThree(b, e, g)
	return ones, twos, fours
}
