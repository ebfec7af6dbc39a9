package match

import (
	"context"
	"errors"

	"github.com/moo/moo/internal/coach"
)

// ErrUnfinished refuses a review before the end, which would be help that leaves no mark.
var ErrUnfinished = errors.New("the game is not over")

// A Review judges the guesses of a finished game.
type Review struct {
	Player coach.Review
	Friend *coach.Review // nil but in a duel of two people
}

// Review judges a finished game. As that never changes, any goroutine may then call it.
func (m *Match) Review(ctx context.Context) (r Review, err error) {
	switch {
	case !m.Over():
		return r, ErrUnfinished
	case m.play.Puzzle != nil:
		return r, ErrNotInPuzzle
	case m.play.Sealed:
		return r, ErrSealed
	}
	r.Player, err = Queued(ctx, m.host.Coaching, m.record().Review)
	if err != nil || !m.friendly() {
		return r, err
	}
	friend, err := Queued(ctx, m.host.Coaching, m.rivalRecord().Review)
	r.Friend = &friend
	return r, err
}
