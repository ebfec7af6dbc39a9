package engine

// Candidates are never listed one by one. They are grouped by the symbols that
// they hold: five letters make 65,780 groups, and a group keeps one bit for
// each of its 120 orders. A guess has the same present count for a whole group,
// and its placed count is added up for 64 orders at a time.

import (
	"math/bits"

	"github.com/moo/moo/game"
)

// A shape is how often each different symbol of a code stands in it, the most
// frequent first. Those symbols are its slots.
type shape struct {
	copies []uint8 // by slot
	orders int
	words  int
	at     []uint64 // by position and slot: the orders with that slot there
}

func newShape(copies []uint8, length int) *shape {
	sh := &shape{copies: append([]uint8(nil), copies...), orders: 1}
	filled := 0
	for _, n := range copies {
		for i := 1; i <= int(n); i++ {
			filled++
			sh.orders = sh.orders * filled / i
		}
	}
	sh.words = (sh.orders + 63) / 64
	sh.at = make([]uint64, length*len(copies)*sh.words)

	left := append([]uint8(nil), copies...)
	var fill func(position, first, orders int)
	fill = func(position, first, orders int) {
		for slot, n := range left {
			if n == 0 {
				continue
			}
			share := orders * int(n) / (length - position)
			setBits(sh.with(position, slot), first, share)
			left[slot]--
			fill(position+1, first, share)
			left[slot]++
			first += share
		}
	}
	fill(0, 0, sh.orders)
	return sh
}

func setBits(words []uint64, first, n int) {
	for n > 0 {
		run := min(n, 64-first%64)
		words[first/64] |= (1<<run - 1) << (first % 64)
		first, n = first+run, n-run
	}
}

// with returns the orders that have the slot's symbol in the position.
func (sh *shape) with(position, slot int) []uint64 {
	return sh.at[(position*len(sh.copies)+slot)*sh.words:][:sh.words]
}

// shapesOf lists the shapes that a secret can have.
func shapesOf(sp *space) []*shape {
	var shapes []*shape
	var grow func(copies []uint8, left, most int)
	grow = func(copies []uint8, left, most int) {
		if left == 0 {
			shapes = append(shapes, newShape(copies, sp.length))
		}
		for n := min(left, most); n > 0 && len(copies) < len(sp.symbols); n-- {
			grow(append(copies, uint8(n)), left-n, n)
		}
	}
	most := 1
	if sp.rules.Repeats {
		most = sp.length
	}
	grow(nil, sp.length, most)
	return shapes
}

// A group is the candidates that hold the same symbols.
type group struct {
	symbols code  // by slot
	shape   uint8 // index in Position.shapes
	offset  int32 // of its orders in Position.orders
}

// eachFilling calls visit with every way to give symbols to the shape's slots.
func eachFilling(sh *shape, alphabet int, visit func(symbols code)) {
	var symbols code
	var fill func(slot int, taken symbolSet)
	fill = func(slot int, taken symbolSet) {
		if slot == len(sh.copies) {
			visit(symbols)
			return
		}
		from := uint8(0)
		if slot > 0 && sh.copies[slot] == sh.copies[slot-1] {
			from = symbols[slot-1] + 1
		}
		for s := from; int(s) < alphabet; s++ {
			if !taken.has(s) {
				symbols[slot] = s
				fill(slot+1, taken|1<<s)
			}
		}
	}
	fill(0, 0)
}

// A matcher holds one guess against one group after another.
type matcher struct {
	copies    [game.MaxSymbols]uint8
	positions [game.MaxSymbols]uint16
	hits      [][]uint64 // for each position that can be placed, the orders where it is
}

func newMatcher(guess code, length int) *matcher {
	m := &matcher{hits: make([][]uint64, 0, length)}
	for position, s := range guess[:length] {
		m.copies[s]++
		m.positions[s] |= 1 << position
	}
	return m
}

func (m *matcher) present(g *group, sh *shape) int {
	n := 0
	for slot, copies := range sh.copies {
		n += int(min(copies, m.copies[g.symbols[slot]]))
	}
	return n
}

// aim prepares placed for a group.
func (m *matcher) aim(g *group, sh *shape) {
	m.hits = m.hits[:0]
	for slot := range sh.copies {
		for set := m.positions[g.symbols[slot]]; set != 0; set &= set - 1 {
			m.hits = append(m.hits, sh.with(bits.TrailingZeros16(set), slot))
		}
	}
}

// placed adds up the placed counts of the 64 orders in a word.
func (m *matcher) placed(word int) slicedCount {
	var sum slicedCount
	for _, hit := range m.hits {
		carry := hit[word]
		sum.ones, carry = sum.ones^carry, sum.ones&carry
		sum.twos, carry = sum.twos^carry, sum.twos&carry
		sum.fours, carry = sum.fours^carry, sum.fours&carry
		sum.eights |= carry
	}
	return sum
}

// A slicedCount is 64 small numbers, one binary digit to a field.
type slicedCount struct{ ones, twos, fours, eights uint64 }

// equal returns a bit for each of the numbers that is n.
func (c slicedCount) equal(n int) uint64 {
	u := uint64(n)
	return (c.ones ^ (u&1 - 1)) & (c.twos ^ (u>>1&1 - 1)) & (c.fours ^ (u>>2&1 - 1)) & (c.eights ^ (u>>3&1 - 1))
}

func countBits(words []uint64) int {
	n := 0
	for _, w := range words {
		n += bits.OnesCount64(w)
	}
	return n
}
