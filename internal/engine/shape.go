package engine

import "slices"

// A shape is how often each different symbol of a code stands in it, the most
// frequent first. Those symbols are its slots. Its orders are numbered as in a
// dictionary, and a set of them has one bit for each.
type shape struct {
	copies []uint8 // by slot
	orders int
	words  int
	at     []uint64 // by position and slot: the orders with that slot there
}

// with returns the orders that have the slot's symbol in the position.
func (sh *shape) with(position, slot int) []uint64 {
	return sh.at[(position*len(sh.copies)+slot)*sh.words:][:sh.words]
}

// shapesOf lists the shapes that a secret can have.
func shapesOf(sp *space) []*shape {
	var shapes []*shape
	built := shapeMaker{}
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

// A shapeMaker remembers shapes by their copies, as each is made from shorter ones.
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
	sh.at = make([]uint64, length*len(copies)*sh.words)

	// The orders that start with one slot are a stretch, and go on as a shorter shape does.
	first := 0
	for leading := range copies {
		left := slices.Clone(copies)
		left[leading]--
		rest := built.shape(slices.DeleteFunc(slices.Clone(left), func(n uint8) bool { return n == 0 }))
		setBits(sh.with(0, leading), first, rest.orders)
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

func setBits(words []uint64, first, n int) {
	for n > 0 {
		run := min(n, 64-first%64)
		words[first/64] |= (1<<run - 1) << (first % 64)
		first += run
		n -= run
	}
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

// eachFilling calls visit with a group for every way to give symbols to the shape's slots.
func (sh *shape) eachFilling(alphabet int, visit func(*group)) {
	var g group
	var fill func(slot int, taken symbolSet)
	fill = func(slot int, taken symbolSet) {
		from := uint8(0)
		if slot > 0 && sh.copies[slot] == sh.copies[slot-1] {
			from = g.symbols[slot-1] + 1
		}
		for s := from; int(s) < alphabet; s++ {
			if taken.has(s) {
				continue
			}
			g.symbols[slot] = s
			g.held = taken | 1<<s
			if slot+1 < len(sh.copies) {
				fill(slot+1, g.held)
			} else {
				visit(&g)
			}
		}
	}
	fill(0, 0)
}
