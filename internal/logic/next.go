package logic

import (
	"context"
	"slices"
)

// A Deduction is something new, with the whole argument for it. It has no steps if nothing new is certain.
type Deduction struct {
	Steps []Step
	Fact  *Fact // of an objection: the one that the guess ignored
}

// Next returns the easiest useful fact that the keys have not told, after the
// steps that it rests on. Which symbols are in, and where, comes before counts,
// and counts come before where a symbol is not. The clues must not contradict each other.
func (c Clues) Next(ctx context.Context, keys []string) (Deduction, error) {
	return c.next(ctx, keys, (*reasoner).withoutWhatIfs)
}

// Hint is Next for a puzzle, where the only useful facts are those on the way to the answer.
func (c Clues) Hint(ctx context.Context, keys []string) (Deduction, error) {
	return c.next(ctx, keys, (*reasoner).reason)
}

func (c Clues) next(ctx context.Context, keys []string, begin func(*reasoner) *line) (Deduction, error) {
	if err := c.check(); err != nil {
		return Deduction{}, err
	}
	r := newReasoner(ctx, c)
	told := toldFacts(keys)
	given := append(r.claims(told), r.fromRules()...)
	known := r.knowing(given)
	l := begin(r)
	news := func() []claim { return slices.DeleteFunc(l.certain(), known.holds) }
	if share, ok := r.untoldShare(l, told); ok && !slices.ContainsFunc(news(), isStrong) {
		return Deduction{Steps: r.after(l, []move{share})}, ctx.Err()
	}
	r.finish(l, func() bool { return len(news()) > 0 })
	if l.broken() || len(news()) == 0 {
		return Deduction{}, ctx.Err()
	}
	// What the line has not reached can't be cited, however it was told.
	given = slices.DeleteFunc(given, func(c claim) bool { return !l.holds(c) })
	return Deduction{Steps: r.after(l, r.towards(given, l, news()))}, ctx.Err()
}

// towards returns the moves to the first of some news, or to the first strong claim on the way to the answer.
func (r *reasoner) towards(given []claim, l *line, news []claim) []move {
	if l.solved() {
		way := r.way(given, l, news)
		first := slices.IndexFunc(way, func(m move) bool { return slices.ContainsFunc(m.gives, isStrong) })
		return r.tidy(given, way[:first+1], way[first].gives, keepNone)
	}
	if slices.ContainsFunc(news, isStrong) {
		news = slices.DeleteFunc(news, func(c claim) bool { return c.relation == notAt })
	}
	return r.way(given, l, r.nearest(given, l, func(c claim) bool { return slices.Contains(news, c) }))
}

// nearest returns the wanted claims of the move that the line reaches most cheaply.
func (r *reasoner) nearest(given []claim, l *line, wanted func(claim) bool) (goals []claim) {
	least := 0
	moves := together(l.moves)
	for i, m := range moves {
		claims := slices.DeleteFunc(slices.Clone(m.gives), func(c claim) bool { return !wanted(c) })
		if len(claims) == 0 {
			continue
		}
		if cost := totalCost(prune(r.knowing(given), moves[:i+1], claims)); goals == nil || cost < least {
			goals = claims
			least = cost
		}
	}
	return goals
}

// after returns the steps of some moves, after those of the line that give what they take as told.
func (r *reasoner) after(l *line, moves []move) []Step {
	told := r.tidy(nil, l.moves, r.outsideNeeds(moves), keepNone)
	steps := r.cite(slices.Concat(told, together(moves)), nil)
	for i := range told {
		steps[i].Told = true
	}
	return steps
}

func (r *reasoner) untoldShare(l *line, told []Fact) (move, bool) {
	for _, m := range r.shares(&l.knowledge) {
		if !slices.Contains(told, r.shareFact(m)) {
			return m, true
		}
	}
	return move{}, false
}

// StepsFrom returns every step that gives something new from the turns and some
// known facts, the easiest first. Each stands alone, and uses only those facts.
// There are what-ifs only where nothing easier follows. Counts of several symbols are not taken as known.
func (c Clues) StepsFrom(ctx context.Context, known []Fact) ([]Step, error) {
	if err := c.check(); err != nil {
		return nil, err
	}
	r := newReasoner(ctx, c)
	given := r.claims(known)
	k := r.knowing(given)
	var moves []move
	for _, a := range slices.Concat(r.basics, r.sums()) {
		if a.examine(&k, &r.scratch) {
			moves = append(moves, r.scratch.clone())
		}
	}
	if len(moves) == 0 {
		for _, assumed := range k.undecidedClaims() {
			if m, ok := r.shortRefutation(k, assumed, slices.Max(whatIfLimits)); ok {
				moves = append(moves, m)
			}
		}
	}
	moves = append(moves, r.shares(&k)...)
	slices.SortStableFunc(moves, func(a, b move) int { return a.cost() - b.cost() })
	steps := make([]Step, len(moves))
	for i, m := range moves {
		steps[i] = r.step(m, given)
	}
	return steps, ctx.Err()
}
