package engine

import (
	"context"
	"math/bits"
	"slices"
	"sync"
	"time"
)

// These keep a search within 2 GB. Its bit table may take 128 MB more.
const (
	mostPairs       = 1 << 30 // in the table, at a byte each
	mostLog2Buckets = 22      // in the cache, at 64 bytes each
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
	t := newTable(ctx, p.sp, p.all(), guesses, sym.free)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	root := t.root(sym, anyDepth)
	if o.MaxDepth > 0 {
		root.depth = o.MaxDepth
	}

	// A stopped search has a moment more, to read out the best that it has.
	overtime, endOvertime := context.WithCancel(context.Background())
	defer endOvertime()
	defer context.AfterFunc(ctx, func() { time.AfterFunc(readOutTime, endOvertime) })()

	var best *Strategy
	var reporting sync.Mutex
	var progress Progress
	for _, beam := range []int{2, 0} {
		s := &search{table: t, consistent: o.Consistent, lossCost: impossible, beam: beam}
		log2Buckets := min(max(2*bits.Len(uint(p.count))-7, 8), mostLog2Buckets)
		if beam > 0 {
			log2Buckets = min(log2Buckets, 14)
		}
		s.cache = newCache(log2Buckets)
		s.searched = func(positions int) {
			reporting.Lock()
			defer reporting.Unlock()
			progress.Searched += positions
			o.Progress(progress)
		}
		release := s.haltWith(ctx)
		w := s.start(min(o.Threads, mostGuessesHeld/len(guesses)))
		total, guess := w.choose(&root, 0, budget)
		release()
		finished := !s.halted.Load()

		if guess >= 0 || !finished && best == nil {
			release = s.haltWith(overtime)
			if finished {
				guess = w.firstReaching(&root, total)
			}
			found := &Strategy{Tree: &Tree{}}
			w.readOut(found, found.Tree, &root, guess, 1)
			release()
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

// firstReaching returns the first guess whose total is at most the given one, or -1 if
// halted. Threads find any of the best guesses; this makes the tree the same on every run.
func (w *worker) firstReaching(n *node, total int) int32 {
	room := w.mostOptions(n)
	options, _ := w.listOptions(w.options.push(room)[:0], n, total+1)
	defer w.options.pop(room)
	if w.sp.words != nil {
		slices.SortFunc(options, func(a, b option) int { return int(a.guess - b.guess) }) // the most familiar first
	}
	for _, o := range options {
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
	if len(n.set) == 1 {
		s.record(turn, 1)
		return
	}
	parts := w.split(n.set, guess)
	defer w.parts.pop(len(parts))
	members := w.members.push(len(n.set))
	defer w.members.pop(len(n.set))
	w.sortIntoParts(members, n.set, guess, parts)
	if parts[w.sp.win].size > 0 {
		s.record(turn, 1)
	}
	child := node{depth: n.depth - 1, sym: n.sym.after(w.guesses[guess])}
	for clue, p := range parts[:w.sp.win] {
		if p.size > 0 {
			child.set = members[p.start:][:p.size]
			child.key = p.key
			w.readOut(s, tree.branch(w.sp, uint8(clue)), &child, w.bestGuess(&child), turn+1)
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
