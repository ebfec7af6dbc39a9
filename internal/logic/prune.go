package logic

import "slices"

// prune returns the moves without any that the goals can do without. A last
// move that is a contradiction is a goal itself, and one that shares is kept too.
func prune(start knowledge, moves []move, goals []claim) []move {
	kept := slices.Clone(moves)
	for i := len(kept) - 1; i >= 0; i-- {
		if !kept[i].broken() && kept[i].outcome != Shared && standsWithout(start, kept, i, goals) {
			kept = slices.Delete(kept, i, i+1)
		}
	}
	return kept
}

func standsWithout(k knowledge, moves []move, dropped int, goals []claim) bool {
	for i := range moves {
		if i > dropped && !k.holdsAll(moves[i].needs) {
			return false
		}
		if i != dropped {
			k.learn(moves[i].gives...)
		}
	}
	return k.holdsAll(goals)
}

// tidy makes moves fit to be read: none to spare, with no claim that nothing
// needs unless it is to be kept, and each small one just before it is needed.
func (r *reasoner) tidy(given []claim, moves []move, goals []claim, keep func(claim) bool) []move {
	start := r.knowing(given)
	moves = postpone(start, prune(start, moves, goals))
	// A move that now comes later may have no more need of an early one.
	return r.withoutIdleClaims(given, prune(start, moves, goals), goals, keep)
}

func keepNone(claim) bool { return false }

// withoutIdleClaims drops the claims that come along with a move's point, and that nothing needs.
func (r *reasoner) withoutIdleClaims(given []claim, moves []move, goals []claim, keep func(claim) bool) []move {
	given = slices.Clone(given)
	moves = slices.Clone(moves)
	var cited []claim
	for i, m := range moves {
		uses := r.sources(m.needs, given)
		cited = append(cited, uses...)
		given = append(given, m.gives...)
		if m.form == Assumption {
			moves[i].inner = r.tidy(append(uses, m.assume), m.inner, nil, keep)
		}
	}
	cited = slices.Concat(cited, goals, r.sources(goals, given))
	isIdle := func(c claim) bool { return !keep(c) && !slices.Contains(cited, c) }
	for i, m := range moves {
		moves[i].gives = slices.DeleteFunc(slices.Clone(m.gives), isIdle)
	}
	return moves
}

func (r *reasoner) knowing(claims []claim, more ...claim) knowledge {
	k := r.blank
	k.learn(claims...)
	k.learn(more...)
	return k
}

// postpone puts each move that only rules out positions just before the first
// that needs it. A what-if stays, or it would work out again what is known by then.
func postpone(start knowledge, moves []move) []move {
	for i := len(moves) - 1; i >= 0; i-- {
		m := moves[i]
		if !m.onlyRulesOutPositions() {
			continue
		}
		k := start
		for _, earlier := range moves[:i] {
			k.learn(earlier.gives...)
		}
		next := i + 1
		for ; next < len(moves) && k.holdsAll(moves[next].needs); next++ {
			k.learn(moves[next].gives...)
		}
		// Moves that wait for the same one keep their order.
		for next > i+1 && moves[next-1].onlyRulesOutPositions() {
			next--
		}
		moves = slices.Insert(slices.Delete(moves, i, i+1), next-1, m)
	}
	return moves
}

func (m *move) onlyRulesOutPositions() bool {
	other := slices.ContainsFunc(m.gives, func(c claim) bool { return c.relation != notAt })
	return len(m.gives) > 0 && !other && m.form != Assumption
}

// together joins the moves in a row that confine one symbol each by the same turn.
func together(moves []move) []move {
	var joined []move
	for _, m := range moves {
		if len(joined) > 0 {
			last := &joined[len(joined)-1]
			bothConfine := m.form == Confined && last.form == Confined
			if bothConfine && slices.Equal(m.turns, last.turns) && slices.Equal(m.needs, last.needs) {
				last.gives = slices.Concat(last.gives, m.gives)
				continue
			}
		}
		joined = append(joined, m)
	}
	return joined
}
