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
		Turns:     make([]int, len(m.turns)),
		Uses:      r.facts(uses),
		Facts:     r.facts(m.gives),
		Form:      m.form,
		Outcome:   m.outcome,
		Subject:   r.spell(m.subject),
		Position:  m.position,
		Words:     m.words,
	}
	for i, turn := range m.turns {
		s.Turns[i] = turn + 1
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
	var sources []claim
	for _, need := range needs {
		var best claim
		found := false
		for _, c := range given {
			if c.implies(need, r.Rules.Repeats) && (!found || plainness(c, need) > plainness(best, need)) {
				best = c
				found = true
			}
		}
		if found && !slices.Contains(sources, best) {
			sources = append(sources, best)
		}
	}
	for i := len(sources) - 1; i >= 0; i-- {
		others := r.knowing(sources[:i], sources[i+1:]...)
		if others.holdsAll(needs) {
			sources = slices.Delete(sources, i, i+1)
		}
	}
	return sources
}

// plainness ranks the claims that imply a need by how readily a reader sees that they do.
func plainness(c, need claim) int {
	switch {
	case c == isOut(c.symbol):
		return 4
	case c.relation == at && c.symbol != need.symbol: // the position is taken
		return 3
	case c.relation == at && need.relation == notAt: // the symbol is elsewhere
		return 2
	case c == need:
		return 1
	}
	return 0
}

func (r *reasoner) spell(set symbolSet) string {
	var symbols []rune
	for s := range set.all() {
		symbols = append(symbols, r.alphabet[s])
	}
	return string(symbols)
}
