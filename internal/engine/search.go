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
	"context"
	"sync"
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
	ctx        context.Context
	consistent bool // guess candidates only
	lossCost   int  // see tries.go
	beam       int  // if not 0, try only so many guesses for each set; this proves nothing
	cache      cache
	crew       crew                // nil for one thread
	workers    sync.Pool           // for the crew
	halted     atomic.Bool         // by the context or the limit
	work       atomic.Int64        // roughly, clues looked at
	workLimit  int64               // 0 means none
	solved     atomic.Int64        // positions; a pooled worker may be dropped with its own count
	searched   func(positions int) // if set, told now and then
}

func (t *table) newSearch(ctx context.Context, consistent bool, beam, log2Buckets int) *search {
	s := &search{table: t, ctx: ctx, consistent: consistent, lossCost: impossible, beam: beam}
	s.cache = make(cache, 1<<log2Buckets)
	s.workers.New = func() any { return s.newWorker() }
	return s
}

// A node is a set of candidates to be solved.
type node struct {
	set   []uint32
	key   setKey
	depth int // guesses left
	sym   symmetry
}

func (t *table) root(sym symmetry, depth int) node {
	n := node{depth: depth, sym: sym}
	for secret, key := range t.keys {
		n.set = append(n.set, uint32(secret))
		n.key = n.key.plus(key)
	}
	return n
}

// cacheKey counts the depth in only where it can bind.
func cacheKey(key setKey, size, depth int) setKey {
	if depth >= size {
		return key
	}
	return key.plus(setKey{uint64(depth) * 0x9E3779B97F4A7C15, uint64(depth) * 0xC2B2AE3D27D4EB4F})
}

// A worker is the scratch memory for one node after another. Their
// parts go to the worker below it.
type worker struct {
	*search
	below     *worker
	gains     []uint8
	codes     []code
	sliced    slicing
	weights   []int64
	options   []option
	members   []uint32
	parts     []part
	uncounted int // work that the search's sum lacks
}

func (s *search) newWorker() *worker {
	return &worker{search: s, gains: make([]uint8, s.stride), parts: make([]part, s.sp.clues())}
}

func (w *worker) deeper() *worker {
	if w.below == nil {
		w.below = w.newWorker()
	}
	return w.below
}

// countWork adds in batches so that threads seldom touch the shared sum.
func (w *worker) countWork(work int) {
	w.uncounted += work
	if w.uncounted < 1<<14 {
		return
	}
	total := w.work.Add(int64(w.uncounted))
	if w.workLimit > 0 && total > w.workLimit || w.ctx.Err() != nil {
		w.halted.Store(true)
	}
	w.uncounted = 0
}

// solve returns the node's total, given that it is at least floor.
func (w *worker) solve(n *node, floor, budget int) int {
	cost, _ := w.choose(n, floor, budget)
	const toldEvery = 256
	if w.searched != nil && w.solved.Add(1)%toldEvery == 0 {
		w.searched(toldEvery)
	}
	if w.halted.Load() {
		return impossible
	}
	w.cache.put(cacheKey(n.key, len(n.set), n.depth), bound{cost, cost < budget})
	return cost
}

// A choice is where a search among a node's guesses stands.
type choice struct {
	least  int   // of the costs so far
	budget int   // what a guess must beat
	guess  int32 // the last that did, or -1
}

func (c *choice) note(guess int32, cost int) {
	c.least = min(c.least, cost)
	if cost < c.budget {
		c.budget = cost
		c.guess = guess
	}
}

// choose returns the node's total, and a guess that reaches it if that
// is below budget.
func (w *worker) choose(n *node, floor, budget int) (cost int, guess int32) {
	c := choice{w.listOptions(n, budget), budget, -1}
	if cap(w.crew) > 1 && len(n.set) >= leastSharedSize {
		return w.chooseTogether(*n, floor, c)
	}
	for _, o := range w.options {
		if c.budget <= floor || w.halted.Load() {
			break
		}
		c.note(o.guess, w.try(n, o, c.budget))
	}
	return c.least, c.guess
}

// chooseTogether is choose, with any thread that falls idle joining in. One part
// often takes most of a search, so sharing at the root alone would not do.
func (w *worker) chooseTogether(n node, floor int, c choice) (cost int, guess int32) {
	var mutex sync.Mutex
	w.crew.each(len(w.options), func(i int) {
		mutex.Lock()
		budget := c.budget
		mutex.Unlock()
		if budget <= floor || w.halted.Load() {
			return
		}
		helper := w.workers.Get().(*worker)
		cost := helper.try(&n, w.options[i], budget)
		w.workers.Put(helper)
		mutex.Lock()
		c.note(w.options[i].guess, cost)
		mutex.Unlock()
	})
	return c.least, c.guess
}
