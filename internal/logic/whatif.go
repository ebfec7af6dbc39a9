package logic

import "slices"

const (
	// mostInnerSteps is how far a what-if is followed, fills aside.
	mostInnerSteps = 6
	// whatIfBudget is the work that one explanation may spend on what-ifs. Past it, the rest is left to search.
	whatIfBudget = 6_000_000
)

// whatIf returns the refutation of one of the wrong claims that gains most for
// its length. It turns to those with a sum inside only if there is no other.
func (r *reasoner) whatIf(k *knowledge, wrong []claim, budget *int) (best move, found bool) {
	for _, hardest := range []Technique{Clue, Sum} {
		var bestGain, bestEffort int
		for _, assumed := range wrong {
			if *budget <= 0 || r.ctx.Err() != nil {
				return best, found
			}
			before := r.work
			m, refuted := r.refute(k, assumed, hardest)
			*budget -= r.work - before
			if !refuted {
				continue
			}
			gain := r.gain(k, m)
			effort := m.effort() * m.effort()
			if !found || gain*bestEffort > bestGain*effort {
				best = m
				bestGain = gain
				bestEffort = effort
				found = true
			}
		}
		if found {
			break
		}
	}
	return best, found
}

// refute follows an assumption to a contradiction, if there is one close enough.
func (r *reasoner) refute(k *knowledge, assumed claim, hardest Technique) (move, bool) {
	supposed := *k
	supposed.learn(assumed)
	if settled := supposed; r.settle(&settled, hardest) {
		return move{}, false
	}
	l := line{knowledge: supposed}
	r.advance(&l, hardest)
	if !l.broken() {
		return move{}, false
	}
	m := r.refutation(*k, assumed, l.moves)
	steps := 0
	for _, inner := range m.inner {
		steps += min(len(inner.turns), 1)
	}
	return m, steps <= mostInnerSteps
}

// refutation makes one move of those that lead from an assumption to a contradiction.
func (r *reasoner) refutation(k knowledge, assumed claim, moves []move) move {
	k.learn(assumed)
	m := move{form: Assumption, assume: assumed, gives: []claim{assumed.opposite()}, inner: prune(k, moves, nil)}
	m.needs = r.outsideNeeds(m.inner, assumed)
	for _, inner := range m.inner {
		m.turns = append(m.turns, inner.turns...)
	}
	slices.Sort(m.turns)
	m.turns = slices.Compact(m.turns)
	return m
}

// outsideNeeds returns what moves need that neither they nor some given claims give.
func (r *reasoner) outsideNeeds(moves []move, given ...claim) (needs []claim) {
	inside := r.knowing(given)
	for _, m := range moves {
		for _, c := range m.needs {
			if !inside.holds(c) {
				needs = append(needs, c)
			}
		}
		inside.learn(m.gives...)
	}
	return needs
}

// gain is how much doubt a move removes, with the single clues that it unlocks.
func (r *reasoner) gain(k *knowledge, m move) int {
	after := *k
	after.learn(m.gives...)
	if !r.settle(&after, Clue) {
		return k.doubt()
	}
	return k.doubt() - after.doubt()
}

// effort is how much there is to read in a move.
func (m *move) effort() int {
	if m.form != Assumption {
		return 1 + len(m.turns)
	}
	return 2 + totalEffort(m.inner)
}

func totalEffort(moves []move) int {
	n := 0
	for i := range moves {
		n += moves[i].effort()
	}
	return n
}
