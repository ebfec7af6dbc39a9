package engine

import (
	"context"
	"slices"
	"sync"
)

const mostInTree = 200_000

var measures = map[string]measure{
	"entropy":  entropy,
	"minimax":  largestPart,
	"parts":    mostParts,
	"expected": expectedSize,
}

// A playout grows a tree one guess at a time, for all secrets together.
type playout struct {
	Options
	ctx     context.Context
	secrets int
	crew    crew

	mutex    sync.Mutex
	strategy Strategy
}

func (p *Position) playOut(ctx context.Context, o Options) (*Strategy, error) {
	if o.Sample == 0 && p.count > mostInTree {
		return nil, ErrTreeTooLarge
	}
	secrets := p.sample(o.Sample, o.Seed)
	if o.Sample == 0 {
		secrets = p.unsorted()
	}
	run := &playout{Options: o, ctx: ctx, secrets: len(secrets), crew: newCrew(o.Threads)}
	run.strategy = Strategy{Tree: &Tree{}, Proved: o.Sample == 0}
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

	var branches []func()
	for clue, part := range parts[:p.sp.win] {
		if len(part) > 0 {
			branch := tree.branch(p.sp, uint8(clue))
			branches = append(branches, func() {
				run.grow(branch, p.narrow(run.ctx, guess, uint8(clue)), part, turn+1)
			})
		}
	}
	run.crew.each(len(branches), func(i int) { branches[i]() })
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
	case run.Method == "first":
		return p.firstCandidate(), p.count <= 2
	case !measured:
		hint := p.plan(run.ctx, p.hintRequest(run.Consistent))
		return hint.guess, hint.proved
	}
	if guess, ok := p.perfect(); ok {
		return guess, true
	}
	sym := p.symmetry()
	switch {
	case p.count > mostListed || !run.Consistent && sym.countGuesses() > mostListed:
		return p.shortlist(run.ctx, m, 1, run.Consistent)[0], false
	case run.Consistent:
		secrets := p.unsorted()
		return bestOf(run.ctx, m.against(p.sp, secrets).rate, slices.Values(secrets), 1)[0], false
	}
	return m.against(p.sp, p.unsorted()).bestOfAll(run.ctx, &sym, 1)[0], false
}
