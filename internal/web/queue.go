package web

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/refuse"
)

// Gates let a few of each caller's requests in at a time, in the order that they came.
type gates struct {
	width int   // how many may be inside
	line  int   // how many more may wait
	full  error // for any beyond those

	mutex   sync.Mutex
	callers map[string]gate
}

type gate struct {
	inside chan struct{}
	users  int // inside or waiting
}

// count adds to the users of a caller's gate, which is there only while it has any.
func (g *gates) count(caller string, change int) gate {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if g.callers == nil {
		g.callers = map[string]gate{}
	}
	own := g.callers[caller]
	if own.users == 0 {
		own.inside = make(chan struct{}, g.width)
	}
	own.users += change
	g.callers[caller] = own
	if own.users == 0 {
		delete(g.callers, caller)
	}
	return own
}

// A pass is the name under which a caller goes through some gates.
type pass struct {
	gates  *gates
	caller string
}

// A passage is the way that one request or job has come through gates: a step back for each step in.
type passage []func()

// enter goes through several gates in turn. The passage must be left even if that fails.
func (p *passage) enter(ctx context.Context, passes ...pass) error {
	for _, next := range passes {
		own := next.gates.count(next.caller, +1)
		*p = append(*p, func() { next.gates.count(next.caller, -1) })
		if own.users > next.gates.width+next.gates.line {
			return next.gates.full
		}
		select {
		case own.inside <- struct{}{}:
			*p = append(*p, func() { <-own.inside })
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	return nil
}

func (p *passage) leave() {
	for _, stepBack := range slices.Backward(*p) {
		stepBack()
	}
}

// A queue runs a few jobs at a time. Each caller has one place in it, so callers take turns however much one asks.
type queue struct {
	byCaller, workers gates
	patience          time.Duration // for a job and its wait
}

func newQueue(workers int, patience time.Duration) *queue {
	return &queue{
		byCaller: gates{width: 1, line: mostWaitingByCaller, full: refuse.Busy},
		workers:  gates{width: workers, line: mostWaiting, full: refuse.Busy},
		patience: patience,
	}
}

// of returns the queue as one caller uses it. Who that is costs a look at the store, so it is asked only for a job.
func (q *queue) of(caller func() string) match.Queue {
	return func(ctx context.Context, job func(context.Context) error) error {
		ctx, cancel := context.WithTimeout(ctx, q.patience)
		defer cancel()
		var turn passage
		defer turn.leave()
		if err := turn.enter(ctx, pass{&q.byCaller, caller()}, pass{&q.workers, ""}); err != nil {
			return err
		}
		return job(ctx)
	}
}
