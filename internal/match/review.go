package match

import (
	"context"
	"errors"

	"github.com/moo/moo/internal/coach"
)

// ErrUnfinished refuses a review before the end, which would be help that leaves no mark.
var ErrUnfinished = errors.New("the game is not over")

// A Review judges the player's guesses, and then those of any other person in the game.
type Review []coach.Review

// Review judges a finished game.
func (m *Match) Review(ctx context.Context) (Review, error) {
	if !m.Over() {
		return nil, ErrUnfinished
	}
	records, err := m.kind().reviewed(m)
	if err != nil {
		return nil, err
	}
	reviews := make(Review, len(records))
	for i, record := range records {
		reviews[i], err = Queued(ctx, m.host.Coaching, record.Review)
		if err != nil {
			return nil, err
		}
	}
	return reviews, nil
}
