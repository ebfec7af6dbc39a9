package logic

import (
	"context"
	"slices"
)

// Next returns the easiest useful fact that the keys have not told, after the steps that
// it rests on. Which symbols are in, and where, comes before counts, and counts come
// before where a symbol is not. There are no steps if nothing new is certain.
func (c Clues) Next(ctx context.Context, keys []string) ([]Step, error) {
	r := newReasoner(ctx, c)
	return r.next(r.withoutWhatIfs(), toldFacts(keys)), ctx.Err()
}

// Hint is Next for a puzzle,
// where the only useful facts are those on the way to the answer.
func (c Clues) Hint(ctx context.Context, keys []string) ([]Step, error) {
	r := newReasoner(ctx, c)
	return r.next(r.reason(), toldFacts(keys)), ctx.Err()
}

func (r *reasoner) next(l *line, told []Fact) []Step {
	given := append(r.claims(told), r.byRules().certain()...)
	known := r.blank.with(given...)
	news := func() []claim { return slices.DeleteFunc(l.certain(), known.holds) }
	for _, share := range r.shares(l.knowledge) {
		if !slices.Contains(told, r.shareFact(share)) && !slices.ContainsFunc(news(), isStrong) {
			return r.after(l, []move{share})
		}
	}
	r.finish(l, func(*line) bool { return len(news()) > 0 })
	if l.broken() || len(news()) == 0 {
		return nil
	}
	// What the line has not reached can't be cited, however it was told.
	return r.after(l, r.towards(filter(given, l.holds), l, news()))
}

// towards returns the moves to the first of some news,
// or to the first strong claim on the way to the answer.
func (r *reasoner) towards(given []claim, l *line, news []claim) []move {
	if l.solved() {
		way := r.way(given, l, news)
		first := slices.IndexFunc(way, func(m move) bool {
			return slices.ContainsFunc(m.gives, isStrong)
		})
		return r.tidy(given, way[:first+1], way[first].gives, keepNone)
	}
	if slices.ContainsFunc(news, isStrong) {
		news = slices.DeleteFunc(news, func(c claim) bool { return c.relation == notAt })
	}
	isNews := func(c claim) bool { return slices.Contains(news, c) }
	return r.way(given, l, r.nearest(given, l, isNews))
}

// nearest returns the wanted claims of the move that the line reaches most cheaply.
func (r *reasoner) nearest(given []claim, l *line, wanted func(claim) bool) (goals []claim) {
	least := 0
	moves := together(l.moves)
	for i, m := range moves {
		claims := filter(m.gives, wanted)
		if len(claims) == 0 {
			continue
		}
		cost := total(prune(r.blank.with(given...), moves[:i+1], claims), (*move).cost)
		if goals == nil || cost < least {
			goals = claims
			least = cost
		}
	}
	return goals
}

// after returns the steps of some moves,
// after those of the line that give what they take as told.
func (r *reasoner) after(l *line, moves []move) []Step {
	told := r.tidy(nil, l.moves, r.outsideNeeds(moves), keepNone)
	steps := r.cite(slices.Concat(told, together(moves)), nil)
	for i := range told {
		steps[i].Told = true
	}
	return steps
}

// StepsFrom returns every step that gives something new from the turns and some known
// facts, the easiest first. Each stands alone, and uses only those facts. There are what-
// ifs only where nothing easier follows. It leaves out counts of several symbols.
func (c Clues) StepsFrom(ctx context.Context, known []Fact) (steps []Step, err error) {
	r := newReasoner(ctx, c)
	given := r.claims(known)
	k := r.blank.with(given...)
	var moves []move
	for _, examine := range slices.Concat(r.basics, r.sums()) {
		if examine(k, &r.scratch) {
			moves = append(moves, r.scratch.clone())
		}
	}
	if len(moves) == 0 {
		for _, assumed := range k.undecidedClaims() {
			if m := r.shortRefutation(k, assumed, slices.Max(whatIfLimits)); m != nil {
				moves = append(moves, *m)
			}
		}
	}
	slices.SortStableFunc(moves, func(a, b move) int { return a.cost() - b.cost() })
	for _, m := range moves {
		steps = append(steps, r.step(m, given))
	}
	return steps, ctx.Err()
}
