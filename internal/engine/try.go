package engine

import (
	"math/bits"
	"slices"
)

// A part is the candidates that give one clue to a guess.
type part struct {
	bound
	key    setKey
	size   int
	cached bool
}

// split returns the size and key of each part.
func (w *worker) split(set []uint32, guess int32) []part {
	parts := w.parts
	clues := w.clues[guess:]
	stride := w.stride
	clear(parts)
	for _, secret := range set {
		p := &parts[clues[int(secret)*stride]]
		p.size++
		p.key = p.key.plus(w.keys[secret])
	}
	return parts
}

// try returns the node's total if it starts with the given guess. It raises the
// floors of the parts in four passes, and stops once their sum reaches the budget.
func (w *worker) try(n *node, o option, budget int) int {
	if int(o.floor) >= budget {
		return int(o.floor)
	}
	// A beam may lack the guess that leads.
	if w.beam == 0 && !n.sym.leads(w.guesses[o.guess]) {
		return impossible
	}
	w.countWork(16 * len(n.set))
	parts := w.split(n.set, o.guess)
	total := len(n.set)
	depth := n.depth - 1
	var openBuffer [maxClues]uint8
	open := openBuffer[:0] // the parts that need work, smallest first

	// By size.
	for clue := range w.sp.win {
		p := &parts[clue]
		p.cost = w.floorOf(p.size, depth)
		total += p.cost
		if p.size > 2 {
			at := len(open)
			open = append(open, 0)
			for ; at > 0 && parts[open[at-1]].size > p.size; at-- {
				open[at] = open[at-1]
			}
			open[at] = clue
		}
	}
	if total >= budget || len(open) == 0 {
		return total
	}

	// By the cache.
	for _, clue := range slices.Backward(open) {
		p := &parts[clue]
		if p.size < leastCachedSize {
			break
		}
		if known, ok := w.cache.get(cacheKey(p.key, p.size, depth)); ok {
			total += known.cost - p.cost
			p.bound = known
			p.cached = true
			if total >= budget {
				return total
			}
		}
	}

	// By looking one move ahead, which costs least for small parts.
	free := n.sym.free &^ w.sp.symbolsOf(w.guesses[o.guess])
	child := node{depth: depth, sym: symmetry{sp: w.sp, dead: n.sym.dead, free: free}}
	for _, clue := range open {
		p := &parts[clue]
		if p.cached {
			continue
		}
		child.set = w.membersOf(n.set, o.guess, clue)
		known := w.lookAhead(&child)
		if w.halted.Load() {
			return impossible
		}
		if p.size >= leastCachedSize {
			w.cache.put(cacheKey(p.key, p.size, depth), known)
		}
		total += known.cost - p.cost
		p.bound = known
		if total >= budget {
			return total
		}
	}

	// By search.
	child.sym = n.sym.after(w.guesses[o.guess])
	for _, clue := range open {
		p := &parts[clue]
		if p.exact {
			continue
		}
		child.set = w.membersOf(n.set, o.guess, clue)
		child.key = p.key
		total -= p.cost
		total += w.deeper().solve(&child, p.cost, budget-total)
		if total >= budget {
			break
		}
	}
	return total
}

// Smaller sets are solved sooner than the cache is read.
const leastCachedSize = 6

// membersOf returns one part of the set. It lasts until the next call.
func (w *worker) membersOf(set []uint32, guess int32, clue uint8) []uint32 {
	w.members = slices.Grow(w.members[:0], len(set))
	members, clues, stride := w.members[:len(set)], w.clues[guess:], w.stride
	size := 0
	for _, secret := range set {
		members[size] = secret // a branch here would be mispredicted
		if clues[int(secret)*stride] == clue {
			size++
		}
	}
	return members[:size]
}

// endgame returns the candidate that tells most others apart, if it leaves at
// most one pair together. No guess does better: the total is 2n-1 plus clashes.
func (t *table) endgame(set []uint32) (guess int32, clashes int) {
	guess = -1
	clashes = 2
	if len(set) > t.sp.clues()+1 {
		return guess, clashes
	}
	for _, candidate := range set {
		// The table is symmetric, and a row is quicker to read than a column.
		row := t.row(candidate)
		var seen uint64
		for _, other := range set {
			seen |= 1 << row[t.column[other]]
		}
		// The 65th clue, a win with ten symbols, has no bit.
		seen &^= 1 << t.sp.win
		if n := len(set) - 1 - bits.OnesCount64(seen); n < clashes {
			guess = t.column[candidate]
			clashes = n
			if n == 0 {
				break
			}
		}
	}
	return guess, clashes
}
