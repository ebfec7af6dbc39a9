package engine

// To find many clues at once, codes are sliced into bits: a word says of 64 codes
// whether each has some symbol in some position, or holds so many copies of it. A
// few dozen logical operations on such words then sort all 64 by their clue to
// another code, and a count of bits gives the size of a part.

import (
	"encoding/binary"
	"math/bits"
	"slices"

	"github.com/moo/moo/game"
)

// A slicing holds codes in batches of 64. A batch has a word of zeros, then a word
// for each position and symbol, then one for each number of copies and symbol.
type slicing struct {
	sp        *space
	count     int
	batchSize int
	words     []uint64
	sizes     [len(clueSets{})]uint32 // what countParts returns
}

// windowSize is a power of two that no batch exceeds. Indexes below it
// need no check.
const windowSize = 1024

// set slices the codes, in place of any earlier ones.
func (s *slicing) set(sp *space, codes []code) {
	s.sp = sp
	s.count = len(codes)
	s.batchSize = 1 + 2*sp.length*len(sp.symbols)
	used := s.batches() * s.batchSize
	s.words = slices.Grow(s.words[:0], used+windowSize)[:used+windowSize]
	clear(s.words[:used])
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
func (s *slicing) sortByClue(sets *clueSets, i int, k *key) {
	sp := s.sp
	batch := s.batch(i)
	var placed, present slicedCount
	for position := range sp.length {
		placed = placed.plus(batch[k.placed[position]%windowSize])
		present = present.plus(batch[k.present[position]%windowSize])
	}
	var exactly [game.MaxLength + 1]uint64
	for n := range sp.length + 1 {
		exactly[n] = placed.equal(n)
	}
	if sp.told == placedOnly {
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

// countParts returns how many of the codes give each clue to the
// guess. That lasts until the next call.
func (s *slicing) countParts(guess code) []uint32 {
	sizes := &s.sizes
	var k key
	k.set(s.sp, &guess)
	clear(sizes[:s.sp.win+2])
	if s.sp.length <= mostShort && s.sp.told != placedOnly {
		s.countShort((*[21]uint32)(sizes[:]), &k)
		sizes[s.sp.win] = sizes[s.sp.win+1]
	} else {
		var sets clueSets
		for i := range s.batches() {
			s.sortByClue(&sets, i, &k)
			for clue, set := range sets[:s.sp.clues()] {
				sizes[clue] += popCount(set)
			}
		}
	}
	sizes[0] -= uint32(64*s.batches() - s.count)
	return sizes[:s.sp.clues()]
}

func popCount(set uint64) uint32 { return uint32(bits.OnesCount64(set)) }

const mostShort = 5 // symbols

// countShort counts what sortByClue would find in all batches.
// It is for short codes, and several times quicker, as its loops are written out.
func (s *slicing) countShort(counts *[21]uint32, k *key) {
	const w = windowSize
	for i := range s.batches() {
		b := s.batch(i)
		ones, twos, fours := addFive(b[k.placed[0]%w], b[k.placed[1]%w], b[k.placed[2]%w], b[k.placed[3]%w], b[k.placed[4]%w])
		at0 := ^(ones | twos | fours)
		at1 := ones &^ (twos | fours)
		at2 := twos &^ ones
		at3 := twos & ones
		atMore := fours
		ones, twos, fours = addFive(b[k.present[0]%w], b[k.present[1]%w], b[k.present[2]%w], b[k.present[3]%w], b[k.present[4]%w])
		counts[0] += popCount(^(ones | twos | fours))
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

// write adds each code's clue to its byte, as an octal digit and a
// number of eights.
func (sets *clueSets) write(to *[64]uint8, clues int) {
	var ones, twos, fours uint64
	var e [len(sets) / 8]uint64
	for i := 0; 8*i < clues; i++ {
		s := (*[8]uint64)(sets[8*i:])
		upper := s[4] | s[5] | s[6] | s[7]
		ones |= s[1] | s[3] | s[5] | s[7]
		twos |= s[2] | s[3] | s[6] | s[7]
		fours |= upper
		e[i] = s[0] | s[1] | s[2] | s[3] | upper
	}
	addToBytes(to, ones, twos, fours, 0)
	addToBytes(to, e[1]|e[3]|e[5]|e[7], e[2]|e[3]|e[6]|e[7], e[4]|e[5]|e[6]|e[7], 3)
	if e[8] != 0 {
		addToBytes(to, e[8], 0, 0, 6)
	}
}

// addToBytes adds 64 numbers below 8, times 2^shift, to the bytes of their codes.
// It gathers their digits in nibbles, which makes two rows of the square at once.
func addToBytes(to *[64]uint8, ones, twos, fours uint64, shift uint) {
	const bit, nibble = 0x1111111111111111, 0x0f0f0f0f0f0f0f0f
	for row := range 4 {
		n := ones>>row&bit | twos>>row&bit<<1 | fours>>row&bit<<2
		low, high := to[8*row:], to[8*row+32:]
		binary.LittleEndian.PutUint64(low, binary.LittleEndian.Uint64(low)+n&nibble<<(shift&7))
		binary.LittleEndian.PutUint64(high, binary.LittleEndian.Uint64(high)+n>>4&nibble<<(shift&7))
	}
}
