package logic

import (
	"context"
	"slices"

	"github.com/moo/moo/game"
)

// An Explanation is the way from some clues to all that is certain,
// with no step to spare.
type Explanation struct {
	Steps  []Step
	Secret game.Code   // if only one fits
	Words  []game.Code // those that fit, if they are listed and few
}

// Contradiction reports whether no secret fits. The last step then shows it.
func (e Explanation) Contradiction() bool {
	return len(e.Steps) > 0 && e.Steps[len(e.Steps)-1].Contradiction()
}

// Explain returns the way to the secret, to all that is certain, or to a contradiction.
func (c Clues) Explain(ctx context.Context) (Explanation, error) {
	r := newReasoner(ctx, c)
	return r.explain(r.reason()), ctx.Err()
}

func (r *reasoner) explain(l *line) (e Explanation) {
	var goals []claim
	var shares []move
	switch {
	case l.broken():
	case l.solved():
		goals = l.certain()
		e.Secret = r.code(l.knowledge)
	default:
		goals = slices.DeleteFunc(l.certain(), r.byRules().holds)
		shares = r.shares(l.knowledge)
	}
	if r.Rules.Words {
		e.Words = r.candidates().codes()
	}
	moves := r.way(nil, l, append(goals, r.outsideNeeds(shares)...))
	e.Steps = r.cite(together(append(moves, shares...)), nil)
	return e
}

// byRules returns what is certain before any turn.
func (r *reasoner) byRules() *line {
	return newReasoner(r.ctx, Clues{Rules: r.Rules}).withoutWhatIfs()
}
