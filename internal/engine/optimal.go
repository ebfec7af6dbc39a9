package engine

import (
	"cmp"
	"context"
	"math/bits"
	"slices"
	"sync"
	"time"
)

// These keep a search within 2 GB. Its bit table may take 128 MB more.
const (
	mostPairs       = 1 << 30 // in the table, at a byte each
	mostLog2Buckets = 22      // in the cache, at 64 bytes each; a beam needs far fewer
	mostGuessesHeld = 1 << 20 // by all threads together, at up to 256 bytes each
)

const readOutTime = 100 * time.Millisecond

// optimal returns the best strategy whose total is below the budget.
// It first finds a good strategy with a narrow beam, whose total gives the
// exact search a budget, and something to show if it is stopped.
func (p *Position) optimal(ctx context.Context, o Options, budget int) (*Strategy, error) {
	sym := p.symmetry()
	guesses := p.everyGuess(sym, o.Consistent, min(mostPairs/p.count, mostGuessesHeld))
	if guesses == nil {
		return nil, ErrSearchTooLarge
	}
	threads := newCrew(min(o.Threads, mostGuessesHeld/len(guesses)))
	t := newTable(ctx, p.sp, p.all(), guesses, sym.free, threads)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	root := t.root(sym, cmp.Or(o.MaxDepth, anyDepth))

	// A stopped search has a moment more, to read out the best that it has.
	overtime, endOvertime := context.WithCancel(context.Background())
	defer endOvertime()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(readOutTime, endOvertime) })()

	var best *Strategy
	var reporting sync.Mutex
	var progress Progress
	for _, beam := range []int{2, 0} {
		log2Buckets := min(max(3*bits.Len(uint(p.count))-20, 8), mostLog2Buckets-4*beam)
		s := t.newSearch(ctx, o.Consistent, beam, log2Buckets)
		s.crew = threads
		s.searched = func(positions int) {
			reporting.Lock()
			defer reporting.Unlock()
			progress.Searched += positions
			o.Progress(progress)
		}
		w := s.newWorker()
		total, guess := w.choose(&root, 0, budget)
		finished := !s.halted.Load()

		if guess >= 0 || !finished && best == nil {
			s.ctx = overtime
			s.halted.Store(false)
			if finished {
				guess = w.firstReaching(&root, total)
			}
			found := &Strategy{Tree: &Tree{}}
			w.readOut(found, found.Tree, &root, guess, 1)
			finished = finished && !s.halted.Load()
			if found.Total < budget && len(found.Histogram) <= root.depth {
				best = found
				budget = found.Total
				if p.sp.words != nil {
					budget++ // an equal strategy may have more familiar words
				}
				progress.BestTotal = found.Total
			}
		}
		if !finished {
			return best, ctx.Err()
		}
	}
	if best == nil {
		return nil, ErrTooShallow
	}
	best.Proved = true
	return best, nil
}

// firstReaching returns the first guess whose total is at most the
// given one, or -1 if halted. Threads find any of the best guesses;
// this makes the tree the same on every run.
func (w *worker) firstReaching(n *node, total int) int32 {
	w.listOptions(n, total+1)
	if w.sp.words != nil {
		// The most familiar come first.
		slices.SortFunc(w.options, func(a, b option) int { return int(a.guess - b.guess) })
	}
	for _, o := range w.options {
		if w.halted.Load() {
			break
		}
		if w.try(n, o, total+1) <= total {
			return o.guess
		}
	}
	return -1
}

// readOut writes the tree that starts with the guess, from what the search left
// in its cache. Where it has no guess, or is halted, it plays the first candidate.
func (w *worker) readOut(s *Strategy, tree *Tree, n *node, guess int32, turn int) {
	if guess < 0 {
		guess = w.column[n.set[0]]
	}
	tree.Guess = w.sp.decode(w.guesses[guess])
	parts := w.split(n.set, guess)
	if parts[w.sp.win].size > 0 {
		s.record(turn, 1)
	}
	child := node{depth: n.depth - 1, sym: n.sym.after(w.guesses[guess])}
	for clue, p := range parts[:w.sp.win] {
		if p.size > 0 {
			child.set = w.membersOf(n.set, guess, uint8(clue))
			child.key = p.key
			next := w.deeper().bestGuess(&child)
			w.deeper().readOut(s, tree.branch(w.sp, uint8(clue)), &child, next, turn+1)
		}
	}
}

func (w *worker) bestGuess(n *node) int32 {
	if w.halted.Load() {
		return -1
	}
	if guess, clashes := w.endgame(n.set); clashes == 0 {
		return guess
	}
	known, _ := w.cache.get(cacheKey(n.key, len(n.set), n.depth))
	if !known.exact {
		known.cost = w.solve(n, 0, impossible)
	}
	return w.firstReaching(n, known.cost)
}
