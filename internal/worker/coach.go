package worker

import (
	"context"
	"time"

	"github.com/moo/moo/internal/play"
)

// A Coach is the worker that thinks.
type Coach struct{ history *play.History }

// NewCoach takes the way to [Games.Serve].
func NewCoach(ask func(question []byte) (answer []byte)) *Coach {
	return &Coach{play.NewHistory(remote(ask))}
}

// Answer answers a request that [Games] has left to it, given what that said of saving.
func (coach *Coach) Answer(ctx context.Context, r Request, unsaved play.Cause) Response {
	c := newCall(r, coach.history, time.Now)
	c.request.Host.Fleeting = unsaved != ""
	return c.answer(ctx)
}
