package coach

// Records whose clues tell the present count alone, as in Jotto. The engine counts their candidates, and no more.

import (
	"context"
	"math"

	"github.com/moo/moo/internal/engine"
	"github.com/moo/moo/internal/notation"
)

// Only returns the count that the clues tell alone, or "" if they tell both.
func (r Record) Only() notation.Order {
	switch {
	case r.PlacedOnly:
		return notation.PlacedOnly
	case r.PresentOnly:
		return notation.PresentOnly
	}
	return ""
}

// suggest takes the best of some candidates where the engine has no hint.
func (r Record) suggest(ctx context.Context, p *engine.Position) (best engine.Suggestion, err error) {
	const tried = 40
	if !r.PresentOnly {
		return p.Suggest(ctx, r.Hard)
	}
	least := math.Inf(1)
	for _, guess := range p.Sample(tried, 0) {
		parts, err := p.Split(ctx, guess)
		if err != nil {
			return best, err
		}
		if left := r.Prospect(guess, parts, p.Count()).Average; left < least {
			best.Guess = guess
			least = left
		}
	}
	return best, nil
}

// afterWin keeps the winning guess alone, which no present count tells from its anagrams.
func (r Record) afterWin(ctx context.Context, p *engine.Position) (_ *engine.Position, err error) {
	if !r.PresentOnly || r.result() != Won {
		return p, nil
	}
	for position, symbol := range []rune(r.Turns[len(r.Turns)-1].Guess) {
		if p, err = p.Having(ctx, symbol, position); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// errNeedsPlaced refuses to reason about such a record, or to judge it.
var errNeedsPlaced = &notation.Error{Reason: notation.NeedsPlaced}
