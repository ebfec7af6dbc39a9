package match

import (
	"cmp"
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

// Retry rates a typed guess as a record's next turn, if a game would take it. It belongs to no match, so it changes none.
func Retry(ctx context.Context, record coach.Record, text string) (coach.Retry, error) {
	if err := record.Rules.Validate(); err != nil {
		return coach.Retry{}, err
	}
	guess := record.Rules.Clean(text)
	if err := cmp.Or(record.Rules.CheckGuess(guess), checkHard(record, guess)); err != nil {
		return coach.Retry{}, &GameError{Err: err, Rules: record.Rules}
	}
	return record.Retry(ctx, guess)
}
