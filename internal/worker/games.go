package worker

import (
	"cmp"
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
	refused play.Cause // why the store is only memory
}

// NewGames takes the result of opening a store. If that is a fault, games last as long as the worker.
func NewGames(store play.Store, err error) *Games {
	if err != nil {
		store = new(memory.Store)
	}
	return &Games{Now: time.Now, store: store, history: play.NewHistory(store), refused: causeOf(err)}
}

// causeOf returns "" unless an error is a fault.
func causeOf(err error) play.Cause {
	if fault, _ := errors.AsType[*play.Fault](err); fault != nil {
		return fault.Cause
	}
	return ""
}

// LeftOut is what a function panics with if the site's builder has left it out of this worker's program.
const LeftOut = "left to the coach"

// Answer answers a request, unless that takes the coach.
func (g *Games) Answer(ctx context.Context, r Request) Response {
	r.Fault = g.refused
	c := newCall(r, g.history, g.Now)
	response, isAnswered := answerWithoutCoach(ctx, c)
	if !isAnswered {
		response = Response{NeedsCoach: true}
	}
	// Routes play on in silence when they can't read, so this reads even where there is no game.
	p, err := g.history.Load("", cmp.Or(c.request.Key, "any"))
	response.Ended = c.Cost == api.Moves && err == nil && p.Over()
	response.Fault = cmp.Or(g.refused, causeOf(g.history.Flush()), causeOf(err))
	return response
}

func answerWithoutCoach(ctx context.Context, c call) (response Response, isAnswered bool) {
	defer func() {
		if raised := recover(); raised != nil && raised != LeftOut {
			panic(raised)
		}
	}()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	leave := func(context.Context, func(context.Context) error) error {
		stop()
		return ctx.Err()
	}
	c.request.Host.Coaching = leave
	c.request.Host.Dodging = leave
	response = c.answer(ctx)
	return response, ctx.Err() == nil
}
