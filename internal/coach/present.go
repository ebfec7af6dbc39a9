package coach

// Records whose clues tell the present count alone, as in Jotto.
// The engine counts their candidates, and no more.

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

// errNeedsPlaced refuses to reason about present counts alone,
// as in Jotto, or to judge them.
var errNeedsPlaced = &notation.Error{Reason: notation.NeedsPlaced}

// suggest takes the best of some candidates for present counts alone,
// where the engine has no hint.
func (r Record) suggest(ctx context.Context, p *engine.Position) (best engine.Suggestion, err error) {
	const tried = 40
	if !r.PresentOnly {
		return p.Suggest(ctx, r.Hard)
	}
	least := math.Inf(1)
	for _, guess := range p.Sample(tried, 0) {
		parts, _ := p.Split(ctx, guess)
		if left := ProspectOf(guess, parts).Average; left < least {
			best.Guess = guess
			least = left
		}
	}
	return best, ctx.Err()
}
