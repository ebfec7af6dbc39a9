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

import "sync/atomic"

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
	uncounted int64 // work that the search's sum lacks
	untold    int   // positions that searched has yet to be told of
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
	room := w.mostOptions(n)
	options, least := w.listOptions(w.options.push(room)[:0], n, budget)
	defer w.options.pop(room)
	if len(n.set) >= leastSharedSize && cap(w.idle) > 1 {
		copied := *n // so that the nodes of smaller sets stay off the heap
		return w.chooseTogether(&sharedNode{node: &copied, options: options, floor: floor, least: least, winner: -1}, budget)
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
