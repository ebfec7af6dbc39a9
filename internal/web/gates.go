package web

import (
	"context"
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/refuse"
)

// Gates let a few of each caller's jobs run at a time, in the order that they came.
type gates struct {
	width int   // how many may run
	line  int   // how many more may wait
	full  error // for any beyond those

	mutex   sync.Mutex
	callers map[string]gate
}

type gate struct {
	inside chan struct{}
	users  int // inside or waiting
}

func newGates(width, line int, full error) *gates {
	return &gates{width: width, line: line, full: full, callers: map[string]gate{}}
}

// run runs a job when its turn comes. That of no caller runs at once.
func (g *gates) run(ctx context.Context, caller string, job func() error) error {
	if caller == "" {
		return job()
	}
	own := g.count(caller, +1)
	defer g.count(caller, -1)
	if own.users > g.width+g.line {
		return g.full
	}
	select {
	case own.inside <- struct{}{}:
		defer func() { <-own.inside }()
		return job()
	case <-ctx.Done():
		return ctx.Err()
	}
}

// count adds to the users of a caller's gate, which is there only while it has any.
func (g *gates) count(caller string, change int) gate {
	g.mutex.Lock()
	defer g.mutex.Unlock()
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

// A queue returns itself as one caller uses it.
// Who that is costs a look at the store, so it is asked only for a job.
type queue func(caller func() string) match.Queue

// newQueue gives each caller one place, so that callers take turns however much one asks.
// The patience is for a job and its wait.
func newQueue(workers int, patience time.Duration) queue {
	places := newGates(1, mostWaitingByCaller, refuse.Busy)
	work := newGates(workers, mostWaiting, refuse.Busy)
	return func(caller func() string) match.Queue {
		return func(ctx context.Context, job func(context.Context) error) error {
			ctx, cancel := context.WithTimeout(ctx, patience)
			defer cancel()
			return places.run(ctx, caller(), func() error {
				return work.run(ctx, "all", func() error { return job(ctx) })
			})
		}
	}
}

// newRates returns a function that gives each of many callers a rate of their own.
func newRates(burst int, perSecond rate.Limit) func(caller string, now time.Time) *rate.Limiter {
	var mutex sync.Mutex
	var swept time.Time
	callers := map[string]*rate.Limiter{}
	return func(caller string, now time.Time) *rate.Limiter {
		mutex.Lock()
		defer mutex.Unlock()
		if now.Sub(swept) > time.Minute {
			swept = now
			maps.DeleteFunc(callers, func(_ string, l *rate.Limiter) bool {
				return l.TokensAt(now) >= float64(burst)
			})
		}
		if callers[caller] == nil {
			callers[caller] = rate.NewLimiter(perSecond, burst)
		}
		return callers[caller]
	}
}
