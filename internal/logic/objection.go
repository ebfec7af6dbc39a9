package logic

import (
	"context"
	"slices"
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
	ignored := r.nearest(nil, l, func(c claim) bool { return isPlain(c) && !r.fact(c).TrueOf(guess) && r.fact(c).TrueOf(better) })
	if l.broken() || ignored == nil {
		return Deduction{}, ctx.Err()
	}
	return Deduction{r.cite(r.way(nil, l, ignored[:1]), nil), new(r.fact(ignored[0]))}, ctx.Err()
}

// Refute returns those of a player's marks that no candidate bears out, and the steps that show it.
func (c Clues) Refute(ctx context.Context, marks []Fact) (wrong []Fact, steps []Step, err error) {
	if err := c.check(); err != nil {
		return nil, nil, err
	}
	r := newReasoner(ctx, c)
	l := r.withoutWhatIfs()
	var truths []claim
	for _, mark := range r.claims(marks) {
		tried := l.knowledge
		tried.learn(mark)
		if l.holds(mark.opposite()) || !r.fits(tried) {
			wrong = append(wrong, r.fact(mark))
			truths = append(truths, mark.opposite())
		}
	}
	r.finish(l, func() bool { return l.holdsAll(truths) })
	if rest := slices.DeleteFunc(slices.Clone(truths), l.holds); len(rest) > 0 {
		l.add(r.trialMove(rest...)) // only the list of words shows them
	}
	return wrong, r.cite(together(r.way(nil, l, truths)), nil), ctx.Err()
}
