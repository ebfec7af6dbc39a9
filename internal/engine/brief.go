package engine

import "context"

// searchBriefly searches the given guesses for as long as the request's work
// lasts. The plan is proved only as the best among them.
func (p *Position) searchBriefly(ctx context.Context, r request, sym symmetry, guesses []code) plan {
	t := newTable(ctx, p.sp, p.all(), guesses, sym.free)
	if ctx.Err() != nil {
		return plan{}
	}
	lossCost, limited := lossCostFor(p.count, r.tries)
	if !limited {
		// Either there is no limit, or it is dozens of tries away.
		lossCost = impossible
		r.tries = anyDepth
	}
	if r.tries == 2 {
		r.beams = []int{0}
	}
	root := t.root(sym, r.tries)
	// Without a perfect candidate no total is below 2n.
	floor := 2 * p.count
	least := impossible
	best := plan{guess: t.secrets[0]}
	start := func(beam int, work int64) *worker {
		s := &search{table: t, consistent: r.consistent, lossCost: lossCost, beam: beam, workLimit: work, cache: newCache(r.log2Buckets())}
		return s.start(1)
	}
	var w *worker
	for pass, beam := range r.beams {
		w = start(beam, r.work*int64(min(pass, 1)))
		release := w.haltWith(ctx)
		cost, found := w.choose(&root, floor, least)
		release()
		if found >= 0 {
			least = cost
			best.guess = t.guesses[found]
		}
		r.work -= w.work.Load()
		best.proved = least == floor || beam == 0 && !w.halted.Load()
		if best.proved || w.halted.Load() || r.work <= 0 {
			break
		}
	}
	if p.sp.words != nil && best.proved {
		if familiar := start(0, hintWorkForWords).firstReaching(&root, least); familiar >= 0 {
			best.guess = t.guesses[familiar]
		}
	}
	best.total = least % lossCost
	best.won = p.count - least/lossCost
	return best
}

// log2Buckets sizes the cache for the work that may fill it.
func (r request) log2Buckets() int {
	if r.work > hintWorkWithBook {
		return 13
	}
	return 11
}

// haltWith halts the search when the context ends, until release returns.
func (s *search) haltWith(ctx context.Context) (release func()) {
	s.halted.Store(ctx.Err() != nil)
	done := make(chan struct{})
	stop := context.AfterFunc(ctx, func() {
		s.halted.Store(true)
		close(done)
	})
	return func() {
		if !stop() {
			<-done
		}
	}
}
