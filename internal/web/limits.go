package web

import (
	"context"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"github.com/moo/moo/internal/notation"
	"golang.org/x/time/rate"
)

// docs/hosting.md states these limits.
const (
	smallBody        = 16 << 10
	recordBody       = 2 * notation.MaxBytes // room for JSON's escapes
	publicImportBody = 8 << 20
	mostWaiting      = 256
	longestThought   = 20 * time.Second
)

type limits struct{ gamesByPlayer, gamesByAddress, newPlayers *limiter }

// A whole school may share one address, so an address gets far more than a player.
func newLimits() limits {
	return limits{
		gamesByPlayer:  &limiter{perSecond: 1, burst: 60},
		gamesByAddress: &limiter{perSecond: 200, burst: 1000},
		newPlayers:     &limiter{perSecond: 2, burst: 400},
	}
}

// A limiter keeps a rate for each of many callers.
type limiter struct {
	perSecond rate.Limit
	burst     int

	mutex   sync.Mutex
	callers map[string]*rate.Limiter
	swept   time.Time
}

func (l *limiter) allow(caller string, now time.Time) bool {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.callers == nil {
		l.callers = map[string]*rate.Limiter{}
	}
	if now.Sub(l.swept) > time.Minute {
		l.swept = now
		maps.DeleteFunc(l.callers, func(_ string, c *rate.Limiter) bool { return c.TokensAt(now) >= float64(l.burst) })
	}
	if l.callers[caller] == nil {
		l.callers[caller] = rate.NewLimiter(l.perSecond, l.burst)
	}
	return l.callers[caller].AllowN(now, 1)
}

// A queue runs a few jobs at a time, in the order that they came.
type queue struct {
	running chan struct{}
	waiting atomic.Int64
}

func newQueue(workers int) *queue { return &queue{running: make(chan struct{}, workers)} }

func (q *queue) run(ctx context.Context, job func(context.Context) error) error {
	defer q.waiting.Add(-1)
	if q.waiting.Add(1) > mostWaiting {
		return errBusy
	}
	ctx, cancel := context.WithTimeout(ctx, longestThought)
	defer cancel()
	select {
	case q.running <- struct{}{}:
		defer func() { <-q.running }()
		return job(ctx)
	case <-ctx.Done():
		return ctx.Err()
	}
}
