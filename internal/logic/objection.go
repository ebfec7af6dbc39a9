package logic

import (
	"context"

	"github.com/moo/moo/game"
)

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
