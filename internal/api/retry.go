package api

import (
	"context"

	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// retry rates a guess as the turn after a record's. It knows no stored game, so it can change none.
func (c *call) retry() (Reply, error) {
	var body struct {
		coach.Record
		Guess string `json:"guess"`
	}
	if err := c.read(&body); err != nil {
		return Reply{}, err
	}
	return match.Queued(c.ctx, c.Host.Coaching, func(ctx context.Context) (Reply, error) {
		retry, err := match.Retry(ctx, body.Record, body.Guess)
		if err != nil {
			return Reply{}, err
		}
		return ok(c.Retried(body.Record, retry, view.Style{Rules: body.Rules}))
	})
}
