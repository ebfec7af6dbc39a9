package logic

import "slices"

const (
	// mostInnerSteps is how far a what-if is followed, fills aside.
	mostInnerSteps = 6
	// whatIfBudget is the work that one explanation may spend on what-ifs.
	// Past it, the rest is left to search.
	whatIfBudget = 6_000_000
)

// finish takes a line that sums can't advance,
// and goes on until it is long enough or nothing more is certain.
func (r *reasoner) finish(l *line, longEnough func(*line) bool) *line {
	stops := func() bool {
		return l.broken() || l.solved() || r.ctx.Err() != nil || longEnough(l)
	}
	if stops() {
		return l
	}
	// A list rules out many letters by chance,
	// and what-ifs for them all would teach nothing.
	if r.Rules.Words && len(r.candidates()) != 1 {
		return r.lookUp(l)
	}
	// Only a wrong assumption can break a clue, so no other is worth following.
	wrong, fits := r.wrongClaims(l.knowledge)
	budget := whatIfBudget
	for slices.ContainsFunc(wrong, isPlain) && !stops() {
		m := r.whatIf(l.knowledge, wrong, Clue, &budget)
		if m == nil {
			m = r.whatIf(l.knowledge, wrong, Sum, &budget)
		}
		switch {
		case m != nil:
			l.add(*m)
		case r.Rules.Words:
			return r.lookUp(l)
		default:
			l.add(r.trial(wrong, fits))
		}
		r.advance(l, Sum)
		wrong = filter(wrong, l.undecided)
	}
	return l
}

// reason goes on until nothing more is certain.
func (r *reasoner) reason() *line {
	return r.finish(r.withoutWhatIfs(), func(*line) bool { return false })
}

// whatIf returns the refutation of one of the wrong
// claims that gains most for its length, or nil.
func (r *reasoner) whatIf(k *knowledge, wrong []claim, hardest Technique, budget *int) (best *move) {
	var bestGain, bestEffort int
	for _, assumed := range wrong {
		if *budget <= 0 || r.ctx.Err() != nil {
			break
		}
		before := r.work
		m := r.refute(k, assumed, hardest)
		*budget -= r.work - before
		if m == nil {
			continue
		}
		gain := r.gain(k, m)
		effort := m.effort() * m.effort()
		if best == nil || gain*bestEffort > bestGain*effort {
			best = m
			bestGain = gain
			bestEffort = effort
		}
	}
	return best
}

// refute follows an assumption to a contradiction,
// or returns nil if none is close enough.
func (r *reasoner) refute(k *knowledge, assumed claim, hardest Technique) *move {
	if r.settle(k.with(assumed), hardest) {
		return nil
	}
	l := r.advance(&line{knowledge: k.with(assumed)}, hardest)
	m := r.refutation(k, assumed, l.moves)
	steps := filter(m.inner, func(inner move) bool { return inner.technique() != Fill })
	if !l.broken() || len(steps) > mostInnerSteps {
		return nil
	}
	return &m
}

// refutation makes one move of those that lead from an assumption to a contradiction.
func (r *reasoner) refutation(k *knowledge, assumed claim, moves []move) move {
	m := move{form: Assumption, assume: assumed, gives: []claim{assumed.opposite()}}
	m.inner = prune(k.with(assumed), moves, nil)
	m.needs = r.outsideNeeds(m.inner, assumed)
	for _, inner := range m.inner {
		m.turns = append(m.turns, inner.turns...)
	}
	slices.Sort(m.turns)
	m.turns = slices.Compact(m.turns)
	return m
}

// abridged returns a move as it is made where more is known,
// so that a what-if may need fewer steps.
func (r *reasoner) abridged(k *knowledge, m move) move {
	if m.form != Assumption {
		return m
	}
	return r.refutation(k, m.assume, m.inner)
}

// outsideNeeds returns what moves need that neither they nor some given claims give.
func (r *reasoner) outsideNeeds(moves []move, given ...claim) (needs []claim) {
	inside := r.blank.with(given...)
	for _, m := range moves {
		needs = append(needs, slices.DeleteFunc(slices.Clone(m.needs), inside.holds)...)
		inside.learn(m.gives...)
	}
	return needs
}

// gain is how much doubt a move removes, with the single clues that it unlocks.
func (r *reasoner) gain(k *knowledge, m *move) int {
	if after := k.with(m.gives...); r.settle(after, Clue) {
		return k.doubt() - after.doubt()
	}
	return k.doubt()
}

// effort is how much there is to read in a move.
func (m *move) effort() int {
	if m.form != Assumption {
		return 1 + len(m.turns)
	}
	return 2 + total(m.inner, (*move).effort)
}
