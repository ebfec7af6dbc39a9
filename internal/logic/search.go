package logic

import "slices"

// find returns a code that fits the clues and what is known, as complete knowledge.
func (r *reasoner) find(k knowledge) (knowledge, bool) {
	for r.ctx.Err() == nil && r.settle(&k, Clue) {
		if k.solved() {
			return k, true
		}
		choice := r.choose(&k)
		tried := k
		tried.learn(choice)
		if found, ok := r.find(tried); ok {
			return found, true
		}
		k.learn(choice.opposite())
	}
	return k, false
}

// choose returns an undecided claim that many clues bear on: which symbols are in, and then where.
func (r *reasoner) choose(k *knowledge) claim {
	if !r.PlacedOnly {
		if c, ok := r.chooseSymbol(k); ok {
			return c
		}
	}
	if c, ok := r.choosePlaced(k); ok {
		return c
	}
	position := slices.Index(k.placed[:], 0)
	return claim{at, k.open[position].first(), int8(position)}
}

// chooseSymbol takes one from the guess that has the fewest undecided.
func (r *reasoner) chooseSymbol(k *knowledge) (choice claim, found bool) {
	fewest := len(k.open) + 1
	for _, g := range r.guesses {
		var last claim
		undecided := 0
		for _, s := range g.distinct {
			if k.least[s] < min(k.most[s], g.copies[s]) {
				last = claim{atLeast, s, k.least[s] + 1}
				undecided++
			}
		}
		if undecided > 0 && undecided < fewest {
			choice = last
			fewest = undecided
			found = true
		}
	}
	return choice, found
}

// choosePlaced does the like for a symbol at its position in a guess.
func (r *reasoner) choosePlaced(k *knowledge) (choice claim, found bool) {
	fewest := len(k.open) + 1
	for _, g := range r.guesses {
		var last claim
		undecided := 0
		for position, s := range g.row {
			if c := (claim{at, s, int8(position)}); k.undecided(c) {
				last = c
				undecided++
			}
		}
		if undecided > 0 && undecided < fewest {
			choice = last
			fewest = undecided
			found = true
		}
	}
	return choice, found
}

// wrongClaims returns the undecided claims that no candidate makes true, and whether there is a candidate.
func (r *reasoner) wrongClaims(k knowledge) (wrong []claim, fits bool) {
	claims := k.undecidedClaims()
	first, fits := r.find(k)
	if !fits {
		return claims, false
	}
	found := []knowledge{first}
	for _, c := range claims {
		if slices.ContainsFunc(found, func(code knowledge) bool { return code.holds(c) }) {
			continue
		}
		if !k.holds(c.opposite()) {
			tried := k
			tried.learn(c)
			if code, ok := r.find(tried); ok {
				found = append(found, code)
				continue
			}
			k.learn(c.opposite())
			r.settle(&k, Clue)
		}
		wrong = append(wrong, c)
	}
	return wrong, true
}

// trial is the last resort. It states the opposites of the wrong claims that are of the most useful kind.
func (r *reasoner) trial(wrong []claim, fits bool) move {
	m := move{form: Trial}
	for _, g := range r.guesses {
		m.turns = append(m.turns, g.turn)
	}
	if !fits {
		m.outcome = TooFew
		return m
	}
	for _, kind := range []relation{atLeast, at, atMost, notAt} {
		for _, c := range wrong {
			if certain := c.opposite(); certain.relation == kind && !certain.countsCopies() {
				m.give(certain)
			}
		}
		if len(m.gives) > 0 {
			break
		}
	}
	return m
}
