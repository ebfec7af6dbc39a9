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

// Objection returns the certain fact, with the shortest argument, that a guess
// goes against and a better guess does not. It is nil if there is no such
// fact short of a what-if, which no player is expected to see.
func (c Clues) Objection(ctx context.Context, guess, better game.Code) (*Fact, []Step) {
	r := newReasoner(ctx, c)
	l := r.withoutWhatIfs()
	ignored := r.nearest(nil, l, func(c claim) bool {
		return isPlain(c) && !r.fact(c).TrueOf(guess) && r.fact(c).TrueOf(better)
	})
	if l.broken() || ignored == nil {
		return nil, nil
	}
	return new(r.fact(ignored[0])), r.cite(r.way(nil, l, ignored[:1]), nil)
}

// Refute returns those of a player's marks that no candidate bears out,
// and the steps that show it.
func (c Clues) Refute(ctx context.Context, marks []Fact) (wrong []Fact, steps []Step, err error) {
	r := newReasoner(ctx, c)
	l := r.withoutWhatIfs()
	var truths []claim
	for _, mark := range r.claims(marks) {
		if l.holds(mark.opposite()) || r.find(l.knowledge, mark) == nil {
			wrong = append(wrong, r.fact(mark))
			truths = append(truths, mark.opposite())
		}
	}
	r.finish(l, func(l *line) bool { return l.holdsAll(truths) })
	if rest := filter(truths, l.undecided); len(rest) > 0 {
		l.add(r.trialMove(rest...)) // only the list of words shows them
	}
	return wrong, r.cite(together(r.way(nil, l, truths)), nil), ctx.Err()
}
