package worker

import (
	"context"
	"time"

	"github.com/moo/moo/internal/play"
)

// A coach is the worker that thinks.
type coach struct{ history *play.History }

// newCoach takes the way to [Games.serve].
func newCoach(ask func(question []byte) (answer []byte)) *coach {
	return &coach{play.NewHistory(remote(ask))}
}

// answer answers a request that [Games] has left to it, given what that said of saving.
func (w *coach) answer(ctx context.Context, r Request, fault play.Cause) Response {
	c := newCall(r, w.history, time.Now)
	c.request.Host.Fleeting = fault != ""
	return c.answer(ctx)
}
