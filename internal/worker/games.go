package worker

import (
	"context"
	"errors"
	"time"

	"github.com/moo/moo/internal/api"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/store/memory"
)

// Games is the worker that has the history.
type Games struct {
	Now func() time.Time

	store   play.Store
	history *play.History
	refused *play.Fault // why the store is only memory
}

// NewGames takes the result of opening a store. If that is a fault, games last as long as the worker.
func NewGames(store play.Store, err error) *Games {
	refused, isRefused := errors.AsType[*play.Fault](err)
	if isRefused {
		store = new(memory.Store)
	}
	return &Games{Now: time.Now, store: store, history: play.NewHistory(store), refused: refused}
}

// Answer answers a request, unless the coach would have to think.
func (g *Games) Answer(ctx context.Context, r Request) Response {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	needsCoach := false
	c := newCall(r, g.history, g.Now)
	c.request.Host.Fleeting = g.refused != nil
	c.request.Host.Coaching = func(jobCtx context.Context, job func(context.Context) error) error {
		if g.hasEndedGame(c) {
			return job(jobCtx)
		}
		needsCoach = true
		stop()
		return ctx.Err()
	}
	response := c.answer(ctx)
	if needsCoach {
		response = Response{NeedsCoach: true}
	}
	response.Unsaved = g.unsaved(c.request.Key)
	return response
}

// hasEndedGame reports whether a call is the last move of its game. That can't be made
// again, and must not wait for the coach; and all that follows is a puzzle's solution.
func (g *Games) hasEndedGame(c call) bool {
	if c.Cost != api.Moves {
		return false
	}
	p, err := g.history.Load("", c.request.Key)
	return err == nil && p.Over()
}

func (g *Games) unsaved(key string) play.Cause {
	if g.refused != nil {
		return g.refused.Cause
	}
	if fault := g.history.Unsaved(&play.Play{Key: key}); fault != nil {
		return fault.Cause
	}
	return ""
}
