package logic

import "slices"

// prune returns the moves without any that the goals can do without.
// A last move that is a contradiction is a goal itself.
func prune(start *knowledge, moves []move, goals []claim) []move {
	kept := slices.Clone(moves)
	for i := len(kept) - 1; i >= 0; i-- {
		k, end := without(start, kept, i)
		if end == len(kept) && k.holdsAll(goals) && !kept[i].broken() {
			kept = slices.Delete(kept, i, i+1)
		}
	}
	return kept
}

// without makes the moves but one, up to the first that can't do without it.
// It returns what is then known, and where it ended.
func without(start *knowledge, moves []move, dropped int) (k knowledge, end int) {
	for k = *start; end < len(moves) && (end <= dropped || k.holdsAll(moves[end].needs)); end++ {
		if end != dropped {
			k.learn(moves[end].gives...)
		}
	}
	return k, end
}

// tidy makes moves fit to be read: none to spare, each small one just before it
// is needed, and with no claim that nothing needs unless it is to be kept.
func (r *reasoner) tidy(given []claim, moves []move, goals []claim, keep func(claim) bool) []move {
	start := r.blank.with(given...)
	// A move that comes later may have no more need of an early one,
	// so they are pruned again.
	moves = prune(start, postpone(start, prune(start, moves, goals)), goals)
	cited := slices.Clone(goals)
	for i, m := range moves {
		uses := r.sources(m.needs, given)
		cited = append(cited, uses...)
		given = slices.Concat(given, m.gives)
		if m.form == Assumption {
			moves[i].inner = r.tidy(append(uses, m.assume), m.inner, nil, keep)
		}
	}
	cited = append(cited, r.sources(goals, given)...)
	for i, m := range moves {
		moves[i].gives = filter(m.gives, func(c claim) bool {
			return keep(c) || slices.Contains(cited, c)
		})
	}
	return moves
}

func keepNone(claim) bool { return false }

// postpone puts each move that only rules out positions just before the first
// that needs it. A what-if stays, or it would work out again what is known by then.
func postpone(start *knowledge, moves []move) []move {
	for i, m := range slices.Backward(moves) {
		if !m.onlyRulesOutPositions() {
			continue
		}
		_, next := without(start, moves, i)
		// Moves that wait for the same one keep their order.
		for next > i+1 && moves[next-1].onlyRulesOutPositions() {
			next--
		}
		moves = slices.Insert(slices.Delete(moves, i, i+1), next-1, m)
	}
	return moves
}

func (m *move) onlyRulesOutPositions() bool {
	other := slices.ContainsFunc(m.gives, func(c claim) bool {
		return c.relation != notAt
	})
	return len(m.gives) > 0 && !other && m.form != Assumption
}

// together joins the moves in a row that confine one symbol each by the same turn.
func together(moves []move) (joined []move) {
	for i, m := range moves {
		if i > 0 && m.joins(&moves[i-1]) {
			last := &joined[len(joined)-1]
			last.gives = slices.Concat(last.gives, m.gives)
		} else {
			joined = append(joined, m)
		}
	}
	return joined
}

func (m *move) joins(last *move) bool {
	bothConfine := m.form == Confined && last.form == Confined
	return bothConfine && slices.Equal(m.turns, last.turns) && slices.Equal(m.needs, last.needs)
}
