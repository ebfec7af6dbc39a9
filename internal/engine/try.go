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
	start  int // in the node's candidates, once they are sorted into parts
	cached bool
}

// try returns the node's total if it starts with the given guess.
func (w *worker) try(n *node, o option, budget int) int {
	if int(o.floor) >= budget {
		return int(o.floor)
	}
	w.countWork(16 * len(n.set))
	parts := w.split(n.set, o.guess)
	total := w.tryParts(n, o.guess, parts, budget)
	w.parts.pop(len(parts))
	return total
}

// split returns the size and key of each part, in memory that the caller pops.
func (w *worker) split(set []uint32, guess int32) []part {
	parts := w.parts.push(w.sp.clues())
	clear(parts)
	clues := w.clues[guess:]
	stride := w.stride
	for _, secret := range set {
		p := &parts[clues[int(secret)*stride]]
		p.size++
		p.key = p.key.plus(w.keys[secret])
	}
	return parts
}

// tryParts raises the floors of the parts in four passes, and stops once their sum reaches the budget.
func (w *worker) tryParts(n *node, guess int32, parts []part, budget int) int {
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

	// By looking one move ahead.
	members := w.members.push(len(n.set))
	defer w.members.pop(len(n.set))
	w.sortIntoParts(members, n.set, guess, parts)
	free := n.sym.free &^ w.sp.symbolsOf(w.guesses[guess])
	child := node{depth: depth, sym: symmetry{sp: w.sp, dead: n.sym.dead, free: free}}
	for _, clue := range slices.Backward(open) {
		p := &parts[clue]
		if p.cached {
			continue
		}
		child.set = members[p.start:][:p.size]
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
	child.sym = n.sym.after(w.guesses[guess])
	for _, clue := range open {
		p := &parts[clue]
		if p.exact {
			continue
		}
		child.set = members[p.start:][:p.size]
		child.key = p.key
		total -= p.cost
		total += w.solve(&child, p.cost, budget-total)
		if total >= budget {
			break
		}
	}
	return total
}

// Smaller sets are solved sooner than the cache is read.
const leastCachedSize = 6

func (t *table) sortIntoParts(sorted, set []uint32, guess int32, parts []part) {
	end := 0
	for clue := range parts {
		end += parts[clue].size
		parts[clue].start = end
	}
	clues := t.clues[guess:]
	for _, secret := range slices.Backward(set) {
		p := &parts[clues[int(secret)*t.stride]]
		p.start--
		sorted[p.start] = secret
	}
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
