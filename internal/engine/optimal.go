package engine

import (
	"context"
	"math/bits"
	"slices"
	"sync"
)

const mostPairs = 1 << 30 // in the table, at a byte each

// optimal first finds good strategies with narrow beams, whose total gives the
// exact search a budget, and something to show if it is stopped.
func (p *Position) optimal(ctx context.Context, o Options) (*Strategy, error) {
	sym := p.symmetry()
	guesses := p.everyGuess(sym, o.Consistent, min(mostPairs/p.count, 1<<20))
	if guesses == nil {
		return nil, ErrSearchTooLarge
	}
	t := newTable(ctx, p.sp, p.all(), guesses, sym.free)
	root := t.root(sym, anyDepth)
	if o.MaxDepth > 0 {
		root.depth = o.MaxDepth
	}

	var best *Strategy
	var reporting sync.Mutex
	progress, budget := Progress{}, impossible
	for _, beam := range []int{1, 3, 0} {
		s := &search{table: t, consistent: o.Consistent, beam: beam}
		log2Buckets := min(max(2*bits.Len(uint(p.count))-7, 8), 22)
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
		release := s.haltWith(ctx, beam != 1)
		w := s.start(o.Threads)
		total, guess := w.choose(&root, 0, budget)
		release()
		finished := !s.halted.Load()
		if guess >= 0 {
			// What a stopped search had proved is still in its cache, and quick to read out.
			s.halted.Store(false)
			found := &Strategy{Tree: &Tree{}}
			if finished {
				guess = w.firstReaching(&root, total)
			}
			w.readOut(found, found.Tree, &root, guess, 1)
			if found.Total < budget {
				best, budget, progress.BestTotal = found, found.Total, found.Total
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

// firstReaching returns the first guess whose total is at most the given one.
// Threads find any of the best guesses; this makes the tree the same on every run.
func (w *worker) firstReaching(n *node, total int) int32 {
	options, _ := w.listOptions(nil, n, total+1)
	return options[slices.IndexFunc(options, func(o option) bool { return w.try(n, o, total+1) <= total })].guess
}

// readOut writes the tree that starts with the guess.
func (w *worker) readOut(s *Strategy, tree *Tree, n *node, guess int32, turn int) {
	tree.Guess = w.sp.decode(w.guesses[guess])
	children := make([]node, w.sp.clues())
	for _, secret := range n.set {
		child := &children[w.row(secret)[guess]]
		child.set, child.key = append(child.set, secret), child.key.plus(w.keys[secret])
	}
	if len(children[w.sp.win].set) > 0 {
		s.record(turn, 1)
	}
	sym := n.sym.after(w.guesses[guess])
	for clue := range w.sp.win {
		if child := &children[clue]; len(child.set) > 0 {
			child.depth, child.sym = n.depth-1, sym
			w.readOut(s, tree.branch(w.sp, clue), child, w.bestGuess(child), turn+1)
		}
	}
}

func (w *worker) bestGuess(n *node) int32 {
	if guess, clashes := w.endgame(n.set); clashes == 0 {
		return guess
	}
	known, _ := w.cache.get(cacheKey(n.key, len(n.set), n.depth))
	if !known.exact {
		known.cost = w.solve(n, 0, impossible)
	}
	return w.firstReaching(n, known.cost)
}
