package match

import (
	"cmp"
	"context"

	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/refuse"
)

// A Review judges the player's guesses, and then those of any other person in the game.
type Review []coach.Review

// Review judges a finished game.
func (m *Match) Review(ctx context.Context) (reviews Review, err error) {
	s := m.State()
	switch {
	case !s.Over(): // it would be help that leaves no mark
		return nil, refuse.Unfinished
	case s.Reviewed == nil:
		return nil, s.lacking
	}
	for _, record := range s.Reviewed {
		review, err := Queued(ctx, m.host.Coaching, record.Review)
		if err != nil {
			return nil, err
		}
		reviews = append(reviews, review)
	}
	return reviews, nil
}

// Retry rates a typed guess as a record's next turn, if a game would take it.
// It belongs to no match, so it changes none.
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
