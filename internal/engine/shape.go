package engine

import "slices"

// A shape is how often each different symbol of a code stands in it, the most
// frequent first. Those symbols are its slots. Its orders are numbered as in a
// dictionary, and a set of them has one bit for each.
type shape struct {
	copies []uint8 // by slot
	orders int
	words  int
	all    []uint64
	at     []uint64 // by position and slot: the orders with that slot there
}

// with returns the orders that have the slot's symbol in the position.
func (sh *shape) with(position, slot int) []uint64 {
	return sh.at[(position*len(sh.copies)+slot)*sh.words:][:sh.words]
}

// shapesOf lists the shapes that a secret can have.
func shapesOf(sp *space) []*shape {
	var shapes []*shape
	built := shapeMaker{"": {orders: 1, words: 1, all: []uint64{1}}}
	var grow func(copies []uint8, left, most int)
	grow = func(copies []uint8, left, most int) {
		if left == 0 {
			shapes = append(shapes, built.shape(copies))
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

// A shapeMaker remembers shapes by their copies, as each is made from
// shorter ones.
type shapeMaker map[string]*shape

func (built shapeMaker) shape(copies []uint8) *shape {
	if sh, ok := built[string(copies)]; ok {
		return sh
	}
	sh := &shape{copies: slices.Clone(copies), orders: 1}
	built[string(copies)] = sh
	length := 0
	for _, n := range copies {
		for i := 1; i <= int(n); i++ {
			length++
			sh.orders = sh.orders * length / i
		}
	}
	sh.words = (sh.orders + 63) / 64
	sh.all = make([]uint64, sh.words)
	sh.at = make([]uint64, length*len(copies)*sh.words)

	// The orders that start with one slot are a stretch, and go on as a
	// shorter shape does.
	first := 0
	for leading := range copies {
		left := slices.Clone(copies)
		left[leading]--
		rest := built.shape(slices.DeleteFunc(slices.Clone(left), func(n uint8) bool { return n == 0 }))
		copyBits(sh.all, first, rest.all)
		copyBits(sh.with(0, leading), first, rest.all)
		restSlot := 0
		for slot, n := range left {
			if n == 0 {
				continue
			}
			for position := 1; position < length; position++ {
				copyBits(sh.with(position, slot), first, rest.with(position-1, restSlot))
			}
			restSlot++
		}
		first += rest.orders
	}
	return sh
}

// copyBits sets the bits of from in to, starting at the given one.
func copyBits(to []uint64, first int, from []uint64) {
	to = to[first/64:]
	shift := uint(first % 64)
	for i, word := range from {
		to[i] |= word << shift
		if spill := word >> (64 - shift); spill != 0 {
			to[i+1] |= spill
		}
	}
}

// blocks returns all the codes of this shape: a group for every way to
// give symbols to its slots.
func (sh *shape) blocks(alphabet int) (blocks []*block) {
	perBlock := max(blockWords/sh.words, 1)
	labels := sh.labels(alphabet)
	orders := slices.Repeat(sh.all, min(perBlock, len(labels)))
	for some := range slices.Chunk(labels, perBlock) {
		blocks = append(blocks, &block{sh, some, orders[:len(some)*sh.words]})
	}
	return blocks
}

func (sh *shape) labels(alphabet int) []label {
	labels := []label{{count: int32(sh.orders)}}
	for slot, copies := range sh.copies {
		// Earlier slots of as many copies hold lower symbols.
		alike := slot - slices.Index(sh.copies, copies)
		longer := make([]label, 0, len(labels)*(alphabet-slot)/(alike+1))
		for _, l := range labels {
			open := (1<<alphabet - 1) &^ l.held
			if alike > 0 {
				open &^= 1<<l.symbols[slot-1] - 1
			}
			for ; open != 0; open &= open - 1 {
				longer = append(longer, l)
				longer[len(longer)-1].held |= open & -open
				longer[len(longer)-1].symbols[slot] = open.first()
			}
		}
		labels = longer
	}
	return labels
}
