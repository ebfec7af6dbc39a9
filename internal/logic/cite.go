package logic

import "slices"

// cite turns moves into steps, each of which uses claims given before it.
func (r *reasoner) cite(moves []move, given []claim) []Step {
	steps := make([]Step, len(moves))
	for i, m := range moves {
		steps[i] = r.step(m, given)
		given = append(given, m.gives...)
	}
	return steps
}

func (r *reasoner) step(m move, given []claim) Step {
	uses := r.sources(m.needs, given)
	s := Step{
		Technique: m.technique(),
		Turns:     append([]int{}, m.turns...),
		Uses:      r.facts(uses),
		Facts:     r.facts(m.gives),
		Form:      m.form,
		Outcome:   m.outcome,
		Subject:   r.spell(m.subject),
		Position:  m.position,
		Words:     m.words,
	}
	s.Pattern = r.PatternOf(s)
	switch {
	case m.form == Assumption:
		s.Assume = new(r.fact(m.assume))
		s.Steps = r.cite(m.inner, append(uses, m.assume))
	case m.outcome == Shared:
		s.Facts = []Fact{r.shareFact(m)}
	case m.broken() && len(uses) > 0:
		s.Facts = []Fact{r.fact(uses[len(uses)-1].opposite())}
	}
	return s
}

// sources returns given claims that imply all the needs, with none to spare.
func (r *reasoner) sources(needs, given []claim) []claim {
	sources := make([]claim, len(needs))
	ranks := make([]int, len(needs))
	for _, c := range given {
		k := r.blank.with(c)
		for i, need := range needs {
			if k.holds(need) && plainness(c, need) > ranks[i] {
				sources[i] = c
				ranks[i] = plainness(c, need)
			}
		}
	}
	for i := range slices.Backward(sources) {
		if others := allBut(sources, i); r.blank.with(others...).holdsAll(needs) {
			sources = others
		}
	}
	return sources
}

// plainness ranks the claims that imply a need by how readily a reader sees that they do.
func plainness(c, need claim) int {
	switch {
	case c == isOut(c.symbol):
		return 5
	case c.relation == at && c.symbol != need.symbol: // the position is taken
		return 4
	case c.relation == at && need.relation == notAt: // the symbol is elsewhere
		return 3
	case c == need:
		return 2
	}
	return 1
}
