package coach

import (
	"context"
	"slices"
	"strings"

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

// Explain returns the whole way from the turns to the secret,
// to all that is certain, or to a contradiction.
func (r Record) Explain(ctx context.Context) (logic.Explanation, error) {
	if r.PresentOnly {
		return logic.Explanation{}, errNeedsPlaced
	}
	if _, err := r.start(); err != nil { // the rules may be too large
		return logic.Explanation{}, err
	}
	return r.Clues().Explain(ctx)
}

// Deduce returns the easiest useful fact that no key has told, or nil if there is none.
func (r Record) Deduce(ctx context.Context, told []string) (*Fact, error) {
	if _, err := r.candidates(ctx); err != nil {
		return nil, err
	}
	return factOf(r.Clues().Next(ctx, told))
}

// NextStep is Deduce for a puzzle,
// where the only useful facts are those on the way to the answer.
func (r Record) NextStep(ctx context.Context, told []string) (*Fact, error) {
	return factOf(r.Clues().Hint(ctx, told))
}

func factOf(steps []logic.Step, err error) (*Fact, error) {
	if len(steps) == 0 {
		return nil, err
	}
	return &Fact{steps}, err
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

// CheckMarks holds marks against the clues,
// and returns the argument against those that are wrong.
func (r Record) CheckMarks(ctx context.Context, marks []logic.Fact) (Checked, *Fact, error) {
	if _, err := r.start(); err != nil {
		return Checked{}, nil, err
	}
	wrong, steps, err := r.Clues().Refute(ctx, marks)
	why, err := factOf(steps, err)
	return Checked{len(marks), append([]logic.Fact{}, wrong...)}, why, err
}

// Certainty returns a test of whether every candidate bears out a fact that is no count.
func Certainty(ctx context.Context, p *engine.Position) func(logic.Fact) bool {
	possible, err := p.Symbols(ctx)
	return func(f logic.Fact) bool {
		switch {
		case err != nil: // the caller reports a context that has ended
			return false
		case f.Kind == logic.In:
			return strings.Contains(p.Certain(), f.Symbol)
		case f.Kind == logic.Out:
			return !strings.Contains(strings.Join(possible, ""), f.Symbol)
		case f.Kind == logic.At:
			return possible[f.Position-1] == f.Symbol
		}
		return !strings.Contains(possible[f.Position-1], f.Symbol)
	}
}
