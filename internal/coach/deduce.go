package coach

import (
	"context"

	"github.com/moo/moo/internal/engine"
	"github.com/moo/moo/internal/logic"
)

// A Fact is an argument for something that every candidate has in common.
type Fact struct {
	Steps []logic.Step `json:"steps"`
}

// Key names all that the steps tell, so that it is not told twice.
func (f Fact) Key() string { return logic.Key(f.Steps) }

// Clues returns the record as package logic takes it.
func (r Record) Clues() logic.Clues {
	return logic.Clues{Rules: r.Rules, Turns: r.Turns, PlacedOnly: r.PlacedOnly}
}

// Explain returns the whole way from the turns to the secret, to all that is certain, or to a contradiction.
func (r Record) Explain(ctx context.Context) (logic.Explanation, error) {
	if _, err := r.start(); err != nil {
		return logic.Explanation{}, err
	}
	return r.Clues().Explain(ctx)
}

// Deduce returns the easiest useful fact that no key has told, or nil if there is none.
func (r Record) Deduce(ctx context.Context, told []string) (*Fact, error) {
	t, err := r.trail(ctx)
	if err != nil {
		return nil, err
	}
	if t.last.Count() == 0 {
		return nil, engine.ErrNoCandidates
	}
	next, err := r.Clues().Next(ctx, told)
	if err != nil || len(next.Steps) == 0 {
		return nil, err
	}
	return &Fact{next.Steps}, nil
}
