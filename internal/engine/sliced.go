package engine

// Without AVX2, codes are sliced into bits: a word says of 64 codes whether each
// has some symbol in some position, or holds so many copies of it. A few dozen
// logical operations on such words then sort all 64 by their clue to another
// code, and a count of bits gives the size of a part.

import (
	"encoding/binary"
	"math/bits"

	"github.com/moo/moo/game"
)

// A slicing holds codes in batches of 64. A batch has a word of zeros, then a
// word for each position and symbol, then one for each number of copies and symbol.
type slicing struct {
	sp        *space
	count     int
	batchSize int
	words     []uint64
}

// windowSize is a power of two that no batch exceeds. Indexes below it need no check.
const windowSize = 1024

func newSlicing(sp *space, codes []code) *slicing {
	s := &slicing{sp: sp, count: len(codes), batchSize: 1 + 2*sp.length*len(sp.symbols)}
	s.words = make([]uint64, s.batches()*s.batchSize+windowSize)
	var k key
	for i := range codes {
		// Codes go down the columns of an 8 by 8 square of bits, which suits addToBytes.
		bit := uint64(1) << (i%8*8 + i%64/8)
		batch := s.batch(i / 64)
		k.set(sp, &codes[i])
		for position := range sp.length {
			batch[k.placed[position]%windowSize] |= bit
			batch[k.present[position]%windowSize] |= bit
		}
	}
	return s
}

func (s *slicing) batches() int { return (s.count + 63) / 64 }

func (s *slicing) batch(i int) *[windowSize]uint64 {
	return (*[windowSize]uint64)(s.words[i*s.batchSize:])
}

// A key says, for each position of a code, which words of a batch have the
// codes for which it is placed, and present.
type key struct{ placed, present [game.MaxLength]uint16 }

func (k *key) set(sp *space, c *code) {
	symbols := len(sp.symbols)
	var earlier [64]uint8
	for position, s := range c[:sp.length] {
		k.placed[position] = uint16(1 + position*symbols + int(s))
		k.present[position] = uint16(1 + (sp.length+int(earlier[s%64]))*symbols + int(s))
		earlier[s%64]++
	}
}

// clueSets has a set of a batch's codes for each clue, and room to round up.
type clueSets [72]uint64

// sortByClue finds the codes of a batch that give each clue to the key's code.
// Places with no code count as giving nothing.
func (s *slicing) sortByClue(sets *clueSets, batch *[windowSize]uint64, k *key) {
	sp := s.sp
	var placed, present slicedCount
	for position := range sp.length {
		placed = placed.plus(batch[k.placed[position]%windowSize])
		present = present.plus(batch[k.present[position]%windowSize])
	}
	var exactly [game.MaxLength + 1]uint64
	for n := range sp.length + 1 {
		exactly[n] = placed.equal(n)
	}
	if sp.placedOnly {
		copy(sets[:], exactly[:])
		return
	}
	for n := range sp.length + 1 {
		those := present.equal(n)
		part := sets[sp.clueBase[n]:][:n+1]
		for i, alsoPlaced := range exactly[:n+1] {
			part[i] = those & alsoPlaced
		}
	}
	// The wins take the number of a clue that can't happen.
	sets[sp.win] = sets[sp.win+1]
	sets[sp.win+1] = 0
}

// addThree adds three bits in each of 64 places.
func addThree(a, b, c uint64) (low, high uint64) { return a ^ b ^ c, a&b | (a^b)&c }

// addFive adds five bits in each of 64 places.
func addFive(a, b, c, d, e uint64) (ones, twos, fours uint64) {
	ones, first := addThree(a, b, c)
	ones, second := addThree(ones, d, e)
	return ones, first ^ second, first & second
}

// countParts sets sizes[clue*lanes+i] to how many of the codes give that clue to guesses[i].
func (s *slicing) countParts(sizes *[maxClues * lanes]uint32, guesses []code) {
	var k key
	var sets clueSets
	clues := s.sp.clues()
	for lane := range guesses {
		k.set(s.sp, &guesses[lane])
		var counts [len(sets)]uint32
		if s.sp.length <= 5 && !s.sp.placedOnly {
			s.countShort((*[21]uint32)(counts[:]), &k)
			counts[s.sp.win] = counts[s.sp.win+1]
		} else {
			for i := range s.batches() {
				s.sortByClue(&sets, s.batch(i), &k)
				for clue, set := range sets[:clues] {
					counts[clue] += popCount(set)
				}
			}
		}
		rest := uint32(s.count)
		for clue := 1; clue < clues; clue++ {
			sizes[clue*lanes+lane] = counts[clue]
			rest -= counts[clue]
		}
		sizes[lane] = rest
	}
}

func popCount(set uint64) uint32 { return uint32(bits.OnesCount64(set)) }

// countShort counts what sortByClue would find in all batches, but for the clue of nothing.
// It is for up to five symbols, and has its loops written out.
func (s *slicing) countShort(counts *[21]uint32, k *key) {
	const w = windowSize
	for i := range s.batches() {
		b := s.batch(i)
		ones, twos, fours := addFive(b[k.placed[0]%w], b[k.placed[1]%w], b[k.placed[2]%w], b[k.placed[3]%w], b[k.placed[4]%w])
		at0, at1, at2, at3, atMore := ^(ones | twos | fours), ones&^(twos|fours), twos&^ones, twos&ones, fours
		ones, twos, fours = addFive(b[k.present[0]%w], b[k.present[1]%w], b[k.present[2]%w], b[k.present[3]%w], b[k.present[4]%w])
		in := ones &^ (twos | fours)
		counts[1] += popCount(in & at0)
		counts[2] += popCount(in & at1)
		in = twos &^ ones
		counts[3] += popCount(in & at0)
		counts[4] += popCount(in & at1)
		counts[5] += popCount(in & at2)
		in = twos & ones
		counts[6] += popCount(in & at0)
		counts[7] += popCount(in & at1)
		counts[8] += popCount(in & at2)
		counts[9] += popCount(in & at3)
		in = fours &^ ones
		counts[10] += popCount(in & at0)
		counts[11] += popCount(in & at1)
		counts[12] += popCount(in & at2)
		counts[13] += popCount(in & at3)
		counts[14] += popCount(in & atMore)
		in = fours & ones
		if in != 0 {
			counts[15] += popCount(in & at0)
			counts[16] += popCount(in & at1)
			counts[17] += popCount(in & at2)
			counts[18] += popCount(in & at3)
			counts[20] += popCount(in & atMore)
		}
	}
}

// addToBytes adds 64 numbers below 8, times 2^shift, to the bytes of their codes.
// It doubles the width of the fields three times, which transposes the square of bits.
func addToBytes(to *[64]uint8, ones, twos, fours uint64, shift uint) {
	const bit, pair, nibble = 0x5555555555555555, 0x3333333333333333, 0x0f0f0f0f0f0f0f0f
	add := func(row int, values uint64) {
		at := to[8*row:]
		binary.LittleEndian.PutUint64(at, binary.LittleEndian.Uint64(at)+values&nibble<<(shift&7))
	}
	evenLow, oddLow := ones&bit|twos&bit<<1, ones>>1&bit|twos&^bit
	evenHigh, oddHigh := fours&bit, fours>>1&bit
	n := evenLow&pair | evenHigh&pair<<2
	add(0, n)
	add(4, n>>4)
	n = oddLow&pair | oddHigh&pair<<2
	add(1, n)
	add(5, n>>4)
	n = evenLow>>2&pair | evenHigh&^pair
	add(2, n)
	add(6, n>>4)
	n = oddLow>>2&pair | oddHigh&^pair
	add(3, n)
	add(7, n>>4)
}
