package coach

import (
	"context"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
)

// A Hint is the guess to play next, and what to expect of it.
type Hint struct {
	Guess      game.Code `json:"guess"`
	Candidates int       `json:"candidates"`
	Proved     bool      `json:"proved"`  // see [engine.Suggestion]
	Average    float64   `json:"average"` // candidates left after it
	Worst      int       `json:"worst"`
	CanWin     bool      `json:"can_win"`
	Clues      int       `json:"clues"` // how many different ones it can earn
	Purpose    Purpose   `json:"purpose"`
	// TriesLeft counts this guess too. It is 0 if tries are not limited.
	TriesLeft int `json:"tries_left,omitempty"`
	// Chance is that of winning within TriesLeft. It is 0 if that is not known.
	Chance float64 `json:"chance,omitempty"`
}

// Hint returns the coach's choice for the next turn.
func (r Record) Hint(ctx context.Context) (Hint, error) {
	p, err := r.Position(ctx)
	if err != nil {
		return Hint{}, err
	}
	return r.hintAt(ctx, p)
}

func (r Record) hintAt(ctx context.Context, p *engine.Position) (Hint, error) {
	suggestion, err := r.suggest(ctx, p)
	if err != nil {
		return Hint{}, err
	}
	parts, err := p.Split(ctx, suggestion.Guess)
	if err != nil {
		return Hint{}, err
	}
	purpose, err := r.purpose(ctx, p, suggestion.Guess, parts)
	if err != nil {
		return Hint{}, err
	}
	prospect := r.prospect(suggestion.Guess, parts, p.Count())
	return Hint{
		Guess:      suggestion.Guess,
		Candidates: p.Count(),
		Proved:     suggestion.Proved,
		Average:    prospect.Average,
		Worst:      prospect.Worst,
		CanWin:     prospect.CanWin || r.PresentOnly,
		Clues:      prospect.Clues,
		Purpose:    purpose,
		TriesLeft:  p.TriesLeft(),
		Chance:     suggestion.Chance,
	}, nil
}

// Left is how many candidates there are, and the first few.
type Left struct {
	Candidates int         `json:"candidates"`
	Examples   []game.Code `json:"examples"`
}

// Left counts the candidates.
func (r Record) Left(ctx context.Context) (Left, error) {
	const listed = 10
	p, err := r.Position(ctx)
	if err != nil {
		return Left{}, err
	}
	examples, err := p.First(ctx, listed)
	return Left{p.Count(), examples}, err
}
