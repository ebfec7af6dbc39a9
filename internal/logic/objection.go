package logic

import (
	"context"
	"strings"

	"github.com/moo/moo/game"
)

// TrueOf reports whether the fact would hold if the code were the secret.
func (f Fact) TrueOf(code game.Code) bool {
	switch f.Kind {
	case In, Out:
		return strings.Contains(string(code), f.Symbol) == (f.Kind == In)
	case At, NotAt:
		return (string([]rune(code)[f.Position-1]) == f.Symbol) == (f.Kind == At)
	}
	n := 0
	for _, s := range f.Symbols {
		n += strings.Count(string(code), string(s))
	}
	return f.Min <= n && n <= f.Max
}

// Objection returns the certain fact, with the shortest argument, that a guess
// goes against and a better guess does not. It has no steps if there is no such
// fact short of a what-if, which no player is expected to see.
func (c Clues) Objection(ctx context.Context, guess, better game.Code) (Deduction, error) {
	if err := c.check(); err != nil {
		return Deduction{}, err
	}
	r := newReasoner(ctx, c)
	l := r.withoutWhatIfs()
	var best []claim
	least := 0
	for i, m := range l.moves {
		for _, given := range m.gives {
			f := r.fact(given)
			if given.countsCopies() || f.TrueOf(guess) || !f.TrueOf(better) {
				continue
			}
			effort := totalEffort(prune(r.blank, l.moves[:i+1], []claim{given}))
			if best == nil || effort < least {
				best = []claim{given}
				least = effort
			}
		}
	}
	return r.deduction(l.moves, best, &r.blank), ctx.Err()
}
