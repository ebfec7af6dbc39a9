package coach

import (
	"context"
	"slices"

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
	if r.PresentOnly {
		return logic.Explanation{}, errNeedsPlaced
	}
	if _, err := r.start(); err != nil {
		return logic.Explanation{}, err
	}
	return r.Clues().Explain(ctx)
}

// Deduce returns the easiest useful fact that no key has told, or nil if there is none.
func (r Record) Deduce(ctx context.Context, told []string) (*Fact, error) {
	p, err := r.Position(ctx)
	if err != nil {
		return nil, err
	}
	if p.Count() == 0 {
		return nil, engine.ErrNoCandidates
	}
	next, err := r.Clues().Next(ctx, told)
	return factOf(next.Steps), err
}

// NextStep is Deduce for a puzzle, where the only useful facts are those on the way to the answer.
func (r Record) NextStep(ctx context.Context, told []string) (*Fact, error) {
	next, err := r.Clues().Hint(ctx, told)
	return factOf(next.Steps), err
}

func factOf(steps []logic.Step) *Fact {
	if len(steps) == 0 {
		return nil
	}
	return &Fact{steps}
}

// A Nudge says where an argument begins, and none of its facts.
type Nudge struct {
	Pattern logic.Pattern `json:"pattern"`
	Turns   []int         `json:"turns"` // from 1
}

// Nudge points to the first step that the player has not had.
func (f Fact) Nudge() Nudge {
	first := f.Steps[slices.IndexFunc(f.Steps, func(s logic.Step) bool { return !s.Told })]
	return Nudge{first.Pattern, first.Turns}
}

// Checked is the verdict on a player's marks.
type Checked struct {
	Marks int          `json:"marks"` // how many there were
	Wrong []logic.Fact `json:"wrong"` // those that the clues refute
}

// CheckMarks holds marks against the clues, and returns the argument against those that are wrong.
func (r Record) CheckMarks(ctx context.Context, marks []logic.Fact) (Checked, *Fact, error) {
	if _, err := r.start(); err != nil {
		return Checked{}, nil, err
	}
	wrong, steps, err := r.Clues().Refute(ctx, marks)
	return Checked{len(marks), append([]logic.Fact{}, wrong...)}, factOf(steps), err
}
