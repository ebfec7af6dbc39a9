package logic

import (
	"slices"

	"github.com/moo/moo/game"
)

// find returns a code that fits the clues and what is known, as complete knowledge.
func (r *reasoner) find(k knowledge) (knowledge, bool) {
	if r.Rules.Words {
		return r.findWord(k)
	}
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

func (r *reasoner) fits(k knowledge) bool {
	_, found := r.find(k)
	return found
}

// choose returns an undecided claim that many clues bear on: which symbols are in, and then where.
func (r *reasoner) choose(k *knowledge) claim {
	if !r.PlacedOnly {
		if c, ok := r.fromMostDecidedGuess(k, (*guess).undecidedSymbols); ok {
			return c
		}
	}
	if c, ok := r.fromMostDecidedGuess(k, (*guess).undecidedPositions); ok {
		return c
	}
	position := slices.Index(k.placed[:], 0)
	return claim{at, k.open[position].first(), int8(position)}
}

// fromMostDecidedGuess returns a claim of the guess that has the fewest undecided, but some.
func (r *reasoner) fromMostDecidedGuess(k *knowledge, undecided func(*guess, *knowledge) (int, claim)) (choice claim, found bool) {
	fewest := game.MaxLength + 1
	for _, g := range r.guesses {
		if n, last := undecided(g, k); n > 0 && n < fewest {
			choice = last
			fewest = n
			found = true
		}
	}
	return choice, found
}

// undecidedSymbols counts those that may or may not add to the present count, and returns the last as a claim.
func (g *guess) undecidedSymbols(k *knowledge) (n int, last claim) {
	for _, s := range g.distinct {
		if k.least[s] < min(k.most[s], g.copies[s]) {
			last = claim{atLeast, s, k.least[s] + 1}
			n++
		}
	}
	return n, last
}

// undecidedPositions does the like for the placed count.
func (g *guess) undecidedPositions(k *knowledge) (n int, last claim) {
	for position, s := range g.row {
		if c := (claim{at, s, int8(position)}); k.undecided(c) {
			last = c
			n++
		}
	}
	return n, last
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
	m := r.trialMove()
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

func (r *reasoner) trialMove(gives ...claim) move {
	m := move{form: Trial, gives: gives}
	for _, g := range r.guesses {
		m.turns = append(m.turns, g.turn)
	}
	return m
}
