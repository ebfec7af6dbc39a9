package web

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// Gates let a few of each caller's requests in at a time, in the order that they came.
type gates struct {
	width int   // how many may be inside
	line  int   // how many more may wait
	full  error // for any beyond those

	mutex   sync.Mutex
	callers map[string]*gate
}

type gate struct {
	inside chan struct{}
	users  int // inside or waiting
}

func (g *gates) enter(ctx context.Context, caller string) (leave func(), err error) {
	own := g.join(caller)
	if own == nil {
		return nil, g.full
	}
	select {
	case own.inside <- struct{}{}:
		return func() {
			<-own.inside
			g.part(caller)
		}, nil
	case <-ctx.Done():
		g.part(caller)
		return nil, ctx.Err()
	}
}

// join returns the caller's gate, or nil if its line is full.
func (g *gates) join(caller string) *gate {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.callers == nil {
		g.callers = map[string]*gate{}
	}
	if g.callers[caller] == nil {
		g.callers[caller] = &gate{inside: make(chan struct{}, g.width)}
	}
	own := g.callers[caller]
	if own.users == g.width+g.line {
		return nil
	}
	own.users++
	return own
}

func (g *gates) part(caller string) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	g.callers[caller].users--
	if g.callers[caller].users == 0 {
		delete(g.callers, caller)
	}
}

// A pass is the name under which a caller goes through some gates.
type pass struct {
	gates  *gates
	caller string
}

// enterAll enters several gates in turn, or none.
func enterAll(ctx context.Context, passes ...pass) (leave func(), err error) {
	var leaves []func()
	leave = func() {
		for _, leaveOne := range slices.Backward(leaves) {
			leaveOne()
		}
	}
	for _, p := range passes {
		leaveOne, err := p.gates.enter(ctx, p.caller)
		if err != nil {
			leave()
			return nil, err
		}
		leaves = append(leaves, leaveOne)
	}
	return leave, nil
}

// A queue runs a few jobs at a time. Each caller has one place in it, so callers take turns however much one asks.
type queue struct {
	byCaller, workers gates
	patience          time.Duration // for a job and its wait
}

func newQueue(workers int, patience time.Duration) *queue {
	return &queue{
		byCaller: gates{width: 1, line: mostWaitingByCaller, full: view.ErrBusy},
		workers:  gates{width: workers, line: mostWaiting, full: view.ErrBusy},
		patience: patience,
	}
}

// of returns the queue as one caller uses it. Who that is costs a look at the store, so it is asked only for a job.
func (q *queue) of(caller func() string) match.Queue {
	return func(ctx context.Context, job func(context.Context) error) error {
		ctx, cancel := context.WithTimeout(ctx, q.patience)
		defer cancel()
		leave, err := enterAll(ctx, pass{&q.byCaller, caller()}, pass{&q.workers, ""})
		if err != nil {
			return err
		}
		defer leave()
		return job(ctx)
	}
}
