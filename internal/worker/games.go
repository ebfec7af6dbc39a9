package worker

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/moo/moo/internal/api"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/store/memory"
)

// Games is the worker that has the history.
type Games struct {
	Now func() time.Time

	history *play.History
	refused play.Cause // why the store is only memory
}

// NewGames takes the result of opening a store.
// If that is a fault, games last as long as the worker.
func NewGames(store play.Store, err error) *Games {
	if err != nil {
		store = new(memory.Store)
	}
	return &Games{Now: time.Now, history: play.NewHistory(store), refused: causeOf(err)}
}

// causeOf returns "" unless an error is a fault.
func causeOf(err error) play.Cause {
	if fault, _ := errors.AsType[*play.Fault](err); fault != nil {
		return fault.Cause
	}
	return ""
}

// LeftOut is the panic of a queue in this worker,
// and of a function that the site's builder has left out of its program.
const LeftOut = "left to the coach"

// Answer answers a request, unless that takes the coach.
func (g *Games) Answer(ctx context.Context, r Request) Response {
	r.Fault = g.refused
	response := g.answerAlone(ctx, r)
	route, key := r.route()
	// Routes play on in silence when they can't read, so this reads even where there is no game.
	p, err := g.history.Load("", cmp.Or(key, "any"))
	response.Ended = route.Cost == api.Moves && err == nil && p.Over()
	response.Changes = slices.Contains([]api.Cost{api.Moves, api.Starts, api.Imports}, route.Cost)
	response.Fault = cmp.Or(g.refused, causeOf(g.history.Flush()), causeOf(err))
	return response
}

func (g *Games) answerAlone(ctx context.Context, r Request) (response Response) {
	defer func() {
		if raised := recover(); raised == LeftOut {
			response.NeedsCoach = true
		} else if raised != nil {
			panic(raised)
		}
	}()
	leave := func(context.Context, func(context.Context) error) error { panic(LeftOut) }
	return r.answer(ctx, match.Host{History: g.history, Now: g.Now, Coaching: leave, Dodging: leave})
}
