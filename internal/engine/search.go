package engine

// Exact search is branch and bound over sets of candidates. The total of a set
// is its size, as all its secrets take this guess, plus the totals of the parts
// that the best guess splits it into.
//
// Nearly every guess is bad, so the art is to refute one cheaply. A guess starts
// with a floor for each part, and those are raised in passes that cost more and
// more: by the part's size, by the cache, by looking one move ahead, and by
// search. The first pass that takes the sum to the budget ends the guess. A
// failed search leaves its floor in the cache, so no work is lost.
//
// Every cost that these functions return is exact if it is below the budget
// that they were given, and a floor otherwise.

import (
	"math/bits"
	"slices"
	"sync/atomic"
)

const (
	impossible = 1 << 24 // more than any total
	anyDepth   = 1 << 20
	// Threads join in on sets of this size and more. Smaller ones are over too soon.
	leastSharedSize = 48
)

// A search is one run over a table.
type search struct {
	*table
	consistent bool // guess candidates only
	lossCost   int  // see tries.go
	beam       int  // if not 0, try only so many guesses for each set; this proves nothing
	cache      cache
	idle       chan *worker
	halted     atomic.Bool
	work       atomic.Int64        // roughly, clues looked at
	workLimit  int64               // 0 means none
	searched   func(positions int) // if set, told now and then
}

// A node is a set of candidates to be solved.
type node struct {
	set   []uint32
	key   setKey
	depth int // guesses left
	sym   symmetry
}

// cacheKey counts the depth in only where it can bind.
func cacheKey(key setKey, size, depth int) setKey {
	if depth >= size {
		return key
	}
	return key.plus(setKey{uint64(depth) * 0x9E3779B97F4A7C15, uint64(depth) * 0xC2B2AE3D27D4EB4F})
}

// A worker is one thread's scratch memory.
type worker struct {
	*search
	gains     []uint8
	partSizes partSizes
	weights   []int64
	options   stack[option]
	members   stack[uint32]
	parts     stack[part]
	spares    []*worker
	uncounted int64
	untold    int
}

// A stack lends out memory in the order of the recursion, and allocates little.
type stack[T any] struct {
	items []T
	top   int
}

func (s *stack[T]) push(n int) []T {
	s.top += n
	if s.top > len(s.items) {
		s.items = make([]T, 2*s.top)
	}
	return s.items[s.top-n : s.top : s.top]
}

func (s *stack[T]) pop(n int) { s.top -= n }

// start returns the first worker, and sets the others waiting.
func (s *search) start(threads int) *worker {
	s.idle = make(chan *worker, threads)
	for range threads - 1 {
		s.idle <- s.newWorker()
	}
	return s.newWorker()
}

func (s *search) newWorker() *worker { return &worker{search: s, gains: make([]uint8, s.stride)} }

func (t *table) root(sym symmetry, depth int) node {
	n := node{depth: depth, sym: sym}
	for secret, key := range t.keys {
		n.set = append(n.set, uint32(secret))
		n.key = n.key.plus(key)
	}
	return n
}

// countWork adds in batches so that threads seldom touch the shared sum.
func (w *worker) countWork(work int) {
	w.uncounted += int64(work)
	if w.uncounted < 1<<14 {
		return
	}
	total := w.work.Add(w.uncounted)
	if w.workLimit > 0 && total > w.workLimit {
		w.halted.Store(true)
	}
	w.uncounted = 0
}

// solve returns the node's total, given that it is at least floor.
func (w *worker) solve(n *node, floor, budget int) int {
	cost, _ := w.choose(n, floor, budget)
	w.untold++
	if w.untold == 256 && w.searched != nil {
		w.searched(w.untold)
		w.untold = 0
	}
	if w.halted.Load() {
		return impossible
	}
	w.cache.put(cacheKey(n.key, len(n.set), n.depth), bound{cost, cost < budget})
	return cost
}

// choose returns the node's total, and a guess that reaches it if that is below budget.
func (w *worker) choose(n *node, floor, budget int) (cost int, guess int32) {
	room := w.widths[n.sym.free.size()] + len(n.set)
	options, least := w.listOptions(w.options.push(room)[:0], n, budget)
	defer w.options.pop(room)
	if len(n.set) >= leastSharedSize && cap(w.idle) > 1 {
		shared := *n
		return w.chooseTogether(&sharedNode{node: &shared, options: options, floor: floor, least: least, winner: -1}, budget)
	}
	guess = -1
	for _, o := range options {
		if least <= floor && guess >= 0 || w.halted.Load() {
			break
		}
		total := w.try(n, o, budget)
		least = min(least, total)
		if total < budget {
			budget = total
			guess = o.guess
		}
	}
	return least, guess
}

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
	parts := w.parts.push(w.sp.clues())
	clear(parts)
	clues := w.clues[o.guess:]
	stride := w.stride
	for _, secret := range n.set {
		p := &parts[clues[int(secret)*stride]]
		p.size++
		p.key = p.key.plus(w.keys[secret])
	}
	total := w.tryParts(n, o.guess, parts, budget)
	w.parts.pop(len(parts))
	return total
}

func (w *worker) tryParts(n *node, guess int32, parts []part, budget int) int {
	total := len(n.set)
	depth := n.depth - 1
	var openBuffer [maxClues]uint8
	open := openBuffer[:0] // the parts that need work, smallest first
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

	members := w.members.push(len(n.set))
	defer w.members.pop(len(n.set))
	w.sortIntoParts(members, n.set, guess, parts)
	child := node{depth: depth, sym: symmetry{sp: w.sp, dead: n.sym.dead, free: n.sym.free &^ w.sp.symbolsOf(w.guesses[guess])}}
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
