package logic

import (
	"context"
	"slices"
)

// A Deduction is something new, with the whole argument for it. It has no steps if nothing new is certain.
type Deduction struct {
	Steps []Step
	Fact  *Fact // one that is new and not a count, if there is any
}

// Key names all that the deduction tells.
func (d Deduction) Key() string { return key(d.Steps) }

// Next returns the easiest useful step that the keys have not told, after the
// steps that it rests on. Which symbols are in, and where, comes before counts,
// and counts come before where a symbol is not. A count brings the next fact of
// another kind along. The clues must not contradict each other.
func (c Clues) Next(ctx context.Context, keys []string) (Deduction, error) {
	if err := c.check(); err != nil {
		return Deduction{}, err
	}
	r := newReasoner(ctx, c)
	told := toldFacts(keys)
	known := r.knownFrom(told)
	l := r.withoutWhatIfs()
	if goals := r.news(l, &known, isStrong); len(goals) > 0 {
		return r.deduction(r.useful(l), goals, &known), ctx.Err()
	}

	var counts []claim
	share, sharing := r.untoldShare(l, told)
	if !sharing {
		counts = r.news(l, &known, claim.countsCopies)
	}
	r.finish(l, func() bool { return len(r.news(l, &known, isPlain)) > 0 })
	goals := r.news(l, &known, isStrong)
	if len(goals) == 0 {
		goals = r.news(l, &known, isPlain)
	}
	moves := r.useful(l)
	if sharing {
		moves = withEarly(r.blank, l.moves, share)
	}
	return r.deduction(moves, append(goals, counts...), &known), ctx.Err()
}

// Hint is Next for a puzzle: the first step of its solution that the keys have not told.
func (c Clues) Hint(ctx context.Context, keys []string) (Deduction, error) {
	if err := c.check(); err != nil {
		return Deduction{}, err
	}
	r := newReasoner(ctx, c)
	known := r.knownFrom(toldFacts(keys))
	l := r.reason()
	goals := r.news(l, &known, func(claim) bool { return true })
	return r.deduction(r.useful(l), goals, &known), ctx.Err()
}

// useful returns a line's moves: if they reach the answer, only those that it takes.
func (r *reasoner) useful(l *line) []move {
	if !l.solved() {
		return l.moves
	}
	return r.solution(l)
}

// news returns the wanted claims of the first move that has any which are not known and still matter.
func (r *reasoner) news(l *line, known *knowledge, wanted func(claim) bool) []claim {
	if known.solved() || l.broken() {
		return nil
	}
	certain := l.certain()
	for _, m := range together(r.useful(l)) {
		var news []claim
		for _, c := range m.gives {
			matters := l.solved() || isStrong(c) || slices.Contains(certain, c)
			if matters && wanted(c) && !known.holds(c) {
				news = append(news, c)
			}
		}
		if len(news) == 0 {
			continue
		}
		for _, c := range m.gives { // "5 is there three times" says more than "5 is in"
			if c.countsCopies() && !wanted(c) && slices.Contains(certain, c) {
				news = append(news, c)
			}
		}
		return news
	}
	return nil
}

func (r *reasoner) untoldShare(l *line, told map[Fact]bool) (move, bool) {
	for _, m := range r.shares(&l.knowledge) {
		if !told[r.shareFact(m)] {
			return m, true
		}
	}
	return move{}, false
}

// withEarly returns the moves with one more, as soon as what it needs is known.
func withEarly(k knowledge, moves []move, m move) []move {
	i := 0
	for ; !k.holdsAll(m.needs); i++ {
		k.learn(moves[i].gives...)
	}
	return slices.Insert(slices.Clone(moves), i, m)
}

func (r *reasoner) deduction(moves []move, goals []claim, known *knowledge) Deduction {
	moves = slices.DeleteFunc(slices.Clone(moves), func(m move) bool { return m.broken() })
	moves = together(r.tidy(moves, goals))
	d := Deduction{Steps: r.cite(moves, nil)}
	for i, m := range moves {
		d.Steps[i].Told = m.outcome != Shared && known.holdsAll(m.gives)
	}
	if i := slices.IndexFunc(goals, isPlain); i >= 0 {
		d.Fact = new(r.fact(goals[i]))
	}
	return d
}
