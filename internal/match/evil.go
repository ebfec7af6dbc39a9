package match

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/play"
)

// secretFor returns the secret that answers a guess.
// Only an evil one changes, and not for a guess whose clue is known.
func (m *Match) secretFor(ctx context.Context, guess game.Code) (game.Code, error) {
	if m.play.Mode != play.Evil || slices.Contains(m.play.Guesses, guess) {
		return m.play.Secret, nil
	}
	return Queued(ctx, m.host.Dodging, func(ctx context.Context) (game.Code, error) {
		return dodge(ctx, m.record(), guess)
	})
}

// dodge returns a secret whose clue to the guess keeps most candidates. Among
// equals it takes the fewest placed, which also avoids a win, then the fewest present.
func dodge(ctx context.Context, record coach.Record, guess game.Code) (game.Code, error) {
	p, err := record.Position(ctx)
	if err != nil {
		return "", err
	}
	parts, err := p.Split(ctx, guess)
	if err != nil {
		return "", err
	}
	clue := slices.MinFunc(slices.Collect(maps.Keys(parts)), func(a, b game.Clue) int {
		return cmp.Or(parts[b]-parts[a], a.Placed-b.Placed, a.Present-b.Present)
	})
	p, err = p.After(ctx, game.Turn{Guess: guess, Clue: clue})
	if err != nil {
		return "", err
	}
	return p.Sample(1, uint64(p.Count()))[0], nil
}
