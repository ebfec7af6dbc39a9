package engine

// A position does not list its candidates. It groups them by the symbols that
// they hold: five letters make 65,780 groups, and a group keeps one bit for
// each of its 120 orders. A guess has the same present count for a whole group,
// and its placed count is added up for 64 orders at a time.

import (
	"context"
	"iter"
	"math/bits"
	"slices"

	"github.com/moo/moo/game"
)

// A group is the candidates that hold the same symbols.
type group struct {
	held    symbolSet
	symbols code  // by slot
	shape   uint8 // index in Position.shapes
	offset  int32 // of its orders in its block; if negative, ^offset is in Position.uncut
	count   int32 // of its orders
}

// A block is a run of groups. A position grows block by block, so that even the
// largest is never copied and has no room to spare.
type block struct {
	groups []group
	orders []uint64
}

// The size at which a block is full.
const (
	blockGroups = 1024
	blockWords  = 4096
)

// each yields the groups with their orders. It stops early if the context ends.
func (p *Position) each(ctx context.Context) iter.Seq2[*group, []uint64] {
	return func(yield func(*group, []uint64) bool) {
		for _, b := range p.blocks {
			if ctx.Err() != nil {
				return
			}
			for i := range b.groups {
				g := &b.groups[i]
				store, offset := b.orders, g.offset
				if offset < 0 {
					store, offset = p.uncut, ^offset
				}
				if !yield(g, store[offset:][:p.shapes[g.shape].words]) {
					return
				}
			}
		}
	}
}

// eachToTheEnd is each for drawing samples, which is quick, and of no use if cut short.
func (p *Position) eachToTheEnd() iter.Seq2[*group, []uint64] { return p.each(context.Background()) }

// A builder collects the groups of a new position.
type builder struct {
	next Position
	last block
}

func newBuilder(sp *space) *builder { return (&Position{sp: sp, shapes: shapesOf(sp)}).builder() }

// builder starts a position with p's past and no candidates.
func (p *Position) builder() *builder {
	b := &builder{next: *p}
	b.next.blocks = nil
	b.next.count = 0
	b.next.inSome = 0
	b.next.inEvery = p.sp.allSymbols()
	return b
}

// keep adds a group that has lost no orders.
func (b *builder) keep(g *group, orders []uint64) {
	if g.offset >= 0 {
		b.add(*g, orders, int(g.count))
		return
	}
	b.push(g)
}

// add adds a group with a copy of the given orders, if their count is not 0.
func (b *builder) add(g group, orders []uint64, count int) {
	if count > 0 {
		g.offset = int32(len(b.last.orders))
		g.count = int32(count)
		b.last.orders = append(b.last.orders, orders...)
		b.push(&g)
	}
}

func (b *builder) push(g *group) {
	b.last.groups = append(b.last.groups, *g)
	b.next.count += int(g.count)
	b.next.inSome |= g.held
	b.next.inEvery &= g.held
	if len(b.last.groups) >= blockGroups || len(b.last.orders) >= blockWords {
		b.next.blocks = append(b.next.blocks, block{slices.Clone(b.last.groups), slices.Clone(b.last.orders)})
		b.last = block{b.last.groups[:0], b.last.orders[:0]}
	}
}

func (b *builder) position() *Position {
	next := b.next
	next.blocks = append(next.blocks, b.last)
	next.inEvery &= next.inSome
	return &next
}

// noSymbol stands in a guess for a symbol that can't count.
const noSymbol = game.MaxSymbols

// A matcher holds one guess against one group after another.
type matcher struct {
	held      symbolSet
	copies    [game.MaxSymbols]uint8
	positions [game.MaxSymbols]uint16
}

func newMatcher(guess code, length int) (m matcher) {
	for position, s := range guess[:length] {
		if s != noSymbol {
			m.held |= 1 << s
			m.copies[s]++
			m.positions[s] |= 1 << position
		}
	}
	return m
}

func (m *matcher) present(g *group, sh *shape) int {
	n := (m.held & g.held).size()
	for slot, copies := range sh.copies {
		if copies == 1 {
			break
		}
		n += max(int(min(copies, m.copies[g.symbols[slot]]))-1, 0)
	}
	return n
}

// hits is, for each position where a guess can be placed in a group, the orders in which it is.
type hits struct {
	at     []uint64
	starts [game.MaxLength]int32 // in at
	n      int
}

func (h *hits) set(m *matcher, g *group, sh *shape) {
	n := 0
	for slot := range sh.copies {
		for set := m.positions[g.symbols[slot]]; set != 0; set &= set - 1 {
			h.starts[n] = int32((bits.TrailingZeros16(set)*len(sh.copies) + slot) * sh.words)
			n++
		}
	}
	h.at = sh.at
	h.n = n
}

// placed adds up the placed counts of the 64 orders in a word.
func (h *hits) placed(word int) slicedCount {
	var sum slicedCount
	for _, start := range h.starts[:h.n] {
		sum = sum.plus(h.at[int(start)+word])
	}
	return sum
}

// A slicedCount is 64 small numbers, one binary digit to a field.
type slicedCount struct{ ones, twos, fours, eights uint64 }

// plus adds one to each number whose bit is set.
func (c slicedCount) plus(set uint64) slicedCount {
	carry := c.ones & set
	return slicedCount{c.ones ^ set, c.twos ^ carry, c.fours ^ c.twos&carry, c.eights | c.fours&c.twos&carry}
}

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
