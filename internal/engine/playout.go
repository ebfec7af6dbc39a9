package engine

import (
	"context"
	"fmt"
	"slices"
	"sync"
)

const mostInTree = 200_000

var measures = map[Method]measure{Entropy: entropy, Minimax: largestPart, Parts: mostParts, Expected: expectedSize}

// A playout grows a tree one guess at a time, for all secrets together.
type playout struct {
	Options
	ctx     context.Context
	secrets int
	spare   chan struct{} // a token for each thread that is free
	tilings sync.Map      // by dead and free symbols

	mutex    sync.Mutex
	strategy Strategy
}

func (m Method) canBePlayedOut() bool {
	_, measured := measures[m]
	return measured || slices.Contains([]Method{"", Coach, First}, m)
}

func (p *Position) playOut(ctx context.Context, o Options) (*Strategy, error) {
	if !o.Method.canBePlayedOut() {
		return nil, fmt.Errorf("solver: no method %q", o.Method)
	}
	if o.Sample == 0 && p.count > mostInTree {
		return nil, ErrTreeTooLarge
	}
	secrets := p.sample(o.Sample, o.Seed)
	if o.Sample == 0 {
		secrets = p.all()
	}
	run := &playout{Options: o, ctx: ctx, secrets: len(secrets), spare: make(chan struct{}, o.Threads)}
	run.strategy.Proved = o.Sample == 0
	for range o.Threads - 1 {
		run.spare <- struct{}{}
	}
	run.strategy.Tree = &Tree{}
	run.grow(run.strategy.Tree, p, secrets, 1)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return &run.strategy, nil
}

func (run *playout) grow(tree *Tree, p *Position, secrets []code, turn int) {
	if run.ctx.Err() != nil {
		return
	}
	guess, proved := run.choose(p)
	tree.Guess = p.sp.decode(guess)
	parts := p.sp.byClue(secrets, guess)
	run.report(turn, len(parts[p.sp.win]), proved)

	var others sync.WaitGroup
	forked := false
	for clue, part := range parts[:p.sp.win] {
		if len(part) == 0 {
			continue
		}
		branch := tree.branch(p.sp, uint8(clue))
		growBranch := func() {
			run.grow(branch, p.narrow(run.ctx, guess, uint8(clue)), part, turn+1)
		}
		select {
		case <-run.spare:
			forked = true
			others.Go(func() {
				growBranch()
				run.spare <- struct{}{}
			})
		default:
			growBranch()
		}
	}
	if forked {
		// While this thread waits, another may run in its place.
		run.spare <- struct{}{}
		others.Wait()
		<-run.spare
	}
}

func (t *Tree) branch(sp *space, clue uint8) *Tree {
	if t.Next == nil {
		t.Next = map[string]*Tree{}
	}
	branch := &Tree{}
	t.Next[sp.clue(clue).String()] = branch
	return branch
}

func (run *playout) report(turn, won int, proved bool) {
	run.mutex.Lock()
	defer run.mutex.Unlock()
	run.strategy.Proved = run.strategy.Proved && proved
	if won > 0 {
		run.strategy.record(turn, won)
		run.Progress(Progress{Played: run.strategy.Secrets, Secrets: run.secrets})
	}
}

func (run *playout) choose(p *Position) (guess code, proved bool) {
	m, measured := measures[run.Method]
	switch {
	case run.Method == First:
		return p.firstCandidate(), p.count <= 2
	case !measured:
		return p.hintWithoutLimit(run.ctx, run.Consistent)
	case p.count > mostListed:
		return p.shortlist(run.ctx, m, 1, run.Consistent)[0], false
	}
	secrets := p.all()
	if guess, ok := p.sp.perfect(secrets); ok {
		return guess, true
	}
	r := newRanker(p.sp, secrets, m)
	if run.Consistent {
		return r.rate(run.ctx, secrets, newBestGuesses(1)).guess, false
	}
	if tiles := run.tiling(p); tiles != nil {
		return r.rateTiles(run.ctx, tiles, newBestGuesses(1)).guess, false
	}
	return p.shortlist(run.ctx, m, 1, false)[0], false
}

// tiling returns every guess that matters in the position, or nil if there are too many.
func (run *playout) tiling(p *Position) *tiling {
	const leastWorthFiltering = 400 // candidates: rating a guess then costs more than testing it
	const mostSymbolsShared = 10    // beyond that, few positions have the same dead and free ones
	sym := p.symmetry()
	key := [2]symbolSet{sym.dead, sym.free}
	filter := len(sym.keep) > 0 && p.count >= leastWorthFiltering
	if shared, ok := run.tilings.Load(key); ok && !filter {
		return shared.(*tiling)
	}
	guesses := sym.guesses(mostListed)
	if guesses == nil {
		return nil
	}
	tiles := &tiling{}
	if filter {
		guesses = slices.DeleteFunc(guesses, func(guess code) bool { return !sym.leads(guess) })
	}
	tiles.set(p.sp, guesses)
	if !filter && len(p.sp.symbols) <= mostSymbolsShared {
		run.tilings.Store(key, tiles)
	}
	return tiles
}
