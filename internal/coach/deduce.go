package coach

import (
	"context"

	"github.com/moo/moo/internal/engine"
	"github.com/moo/moo/internal/logic"
)

// A Fact is something that every candidate has in common, with the argument for it.
type Fact struct {
	// The first four fields are one new fact of the steps. They are empty if all that is new is a count.
	Kind     logic.Kind `json:"kind,omitempty"`
	Symbol   string     `json:"symbol,omitempty"`
	Position int        `json:"position,omitempty"` // from 1
	Turns    []int      `json:"turns,omitempty"`    // a smallest set that proves it, from 1

	Steps []logic.Step `json:"steps"`
}

// Key names all that the steps tell, so that it is not told twice.
func (f Fact) Key() string { return logic.Deduction{Steps: f.Steps}.Key() }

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
	if next.Fact == nil {
		return &Fact{Steps: next.Steps}, nil
	}
	against, err := counterexamples(ctx, t.start, *next.Fact)
	if err != nil {
		return nil, err
	}
	proof, err := t.smallestProof(ctx, against)
	if err != nil {
		return nil, err
	}
	return &Fact{next.Fact.Kind, next.Fact.Symbol, next.Fact.Position, numbered(proof), next.Steps}, nil
}

// counterexamples returns the secrets for which a fact other than a count is false.
func counterexamples(ctx context.Context, start *engine.Position, f logic.Fact) (*engine.Position, error) {
	symbol := []rune(f.Symbol)[0]
	position := engine.Anywhere
	if f.Position > 0 {
		position = f.Position - 1
	}
	if f.Kind == logic.At || f.Kind == logic.In {
		return start.Lacking(ctx, symbol, position)
	}
	return start.Having(ctx, symbol, position)
}
