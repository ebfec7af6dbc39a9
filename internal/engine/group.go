package engine

// A position does not list its candidates. It groups them by the symbols that
// they hold: five letters make 65,780 groups, and a group keeps one bit for
// each of its 120 orders. A guess has the same present count for a whole group,
// and its placed count is added up for 64 orders at a time.

import (
	"context"
	"iter"
	"math/bits"

	"github.com/moo/moo/game"
)

// A group is the candidates that hold the same symbols.
type group struct {
	*label
	*block
	index int // in the block
}

func (g group) orders() []uint64 { return g.bits[g.index*g.shape.words:][:g.shape.words] }

// A label says what a group holds.
type label struct {
	held    symbolSet
	symbols code  // by slot
	count   int32 // of its orders
}

// A block stores some groups of one shape. A position is made block by block, so
// that even the largest is never copied, and blocks that lose nothing are shared.
type block struct {
	shape  *shape
	labels []label
	bits   []uint64 // the orders of each group in turn
}

const blockWords = 2048 // of orders, unless one group has more

func (b *block) group(i int) group { return group{&b.labels[i], b, i} }

// groups yields them in storage order. It stops early if the context ends.
func (p *Position) groups(ctx context.Context) iter.Seq[group] {
	return func(yield func(group) bool) {
		for _, b := range p.blocks {
			if ctx.Err() != nil {
				return
			}
			for i := range b.labels {
				if !yield(b.group(i)) {
					return
				}
			}
		}
	}
}

// A matcher holds one guess against one group after another.
type matcher struct {
	held      symbolSet
	copies    [game.MaxSymbols]uint8
	positions [game.MaxSymbols]uint16

	// For each position where the guess can be placed in the group that it is
	// aimed at: where in the shape the orders start in which it is.
	starts [game.MaxLength]int32
	hits   int
}

func newMatcher(guess code, length int) (m matcher) {
	for position, s := range guess[:length] {
		m.add(s, position)
	}
	return m
}

func (m *matcher) add(symbol uint8, position int) {
	m.held |= 1 << symbol
	m.copies[symbol]++
	m.positions[symbol] |= 1 << position
}

func (m *matcher) present(g group) int {
	n := (m.held & g.held).size()
	for slot, copies := range g.shape.copies {
		if copies == 1 {
			break
		}
		n += max(int(min(copies, m.copies[g.symbols[slot]]))-1, 0)
	}
	return n
}

func (m *matcher) aim(g group) {
	slots := len(g.shape.copies)
	m.hits = 0
	for slot, s := range g.symbols[:slots] {
		for set := m.positions[s]; set != 0; set &= set - 1 {
			m.starts[m.hits] = int32((bits.TrailingZeros16(set)*slots + slot) * g.shape.words)
			m.hits++
		}
	}
}

// placed adds up the placed counts of 64 orders, in the group that the
// matcher is aimed at.
func (m *matcher) placed(sh *shape, word int) (sum slicedCount) {
	for _, start := range m.starts[:m.hits] {
		sum = sum.plus(sh.at[int(start)+word])
	}
	return sum
}

// A slicedCount is 64 small numbers, one binary digit to a field.
type slicedCount struct{ ones, twos, fours, eights uint64 }

// plus adds one to each number whose bit is set.
func (c slicedCount) plus(set uint64) slicedCount {
	carry := c.ones & set
	return slicedCount{
		ones:   c.ones ^ set,
		twos:   c.twos ^ carry,
		fours:  c.fours ^ c.twos&carry,
		eights: c.eights | c.fours&c.twos&carry,
	}
}

// equal returns a bit for each of the numbers that is n.
func (c slicedCount) equal(n int) uint64 {
	u := uint64(n)
	return (c.ones ^ (u&1 - 1)) & (c.twos ^ (u>>1&1 - 1)) &
		(c.fours ^ (u>>2&1 - 1)) & (c.eights ^ (u>>3&1 - 1))
}
