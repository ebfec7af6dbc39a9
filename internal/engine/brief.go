package engine

import "context"

// searchBriefly searches the given guesses for as long as the request's work
// lasts. The plan is proved only as the best among them.
func (p *Position) searchBriefly(ctx context.Context, r request, sym symmetry, guesses []code) plan {
	t := newTable(ctx, p.sp, p.all(), guesses, sym.free, nil)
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
	log2Buckets := 11
	if r.work > hintWorkWithBook {
		log2Buckets = 13
	}
	start := func(beam int, work int64) *worker {
		s := t.newSearch(ctx, r.consistent, beam, log2Buckets)
		s.lossCost = lossCost
		s.workLimit = work
		return s.newWorker()
	}
	root := t.root(sym, r.tries)
	// Without a perfect candidate no total is below 2n.
	floor := 2 * p.count
	least := impossible
	best := plan{guess: t.secrets[0]}
	for pass, beam := range r.beams {
		w := start(beam, r.work*int64(min(pass, 1)))
		if cost, found := w.choose(&root, floor, least); found >= 0 {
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
