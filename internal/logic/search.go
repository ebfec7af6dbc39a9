package logic

import (
	"math"
	"slices"

	"github.com/moo/moo/game"
)

// find returns a code that fits the clues,
// what is known and what is supposed, as complete knowledge, or nil.
func (r *reasoner) find(k *knowledge, supposed ...claim) *knowledge {
	k = k.with(supposed...)
	if r.Rules.Words {
		fitting := r.candidates().fitting(k, 1)
		if len(fitting) == 0 {
			return nil
		}
		for position, s := range fitting[0].row {
			k.learn(claim{at, s, int8(position)})
		}
	}
	if r.ctx.Err() != nil || !r.settle(k, Clue) {
		return nil
	}
	if k.solved() {
		return k
	}
	choice := r.choose(k)
	if found := r.find(k, choice); found != nil {
		return found
	}
	return r.find(k, choice.opposite())
}

// choose returns an undecided claim of the count that has the fewest:
// which symbols are in, and then where.
func (r *reasoner) choose(k *knowledge) claim {
	position := slices.Index(k.placed[:], 0)
	choice := claim{at, k.open[position].first(), int8(position)}
	fewest := math.MaxInt
	consider := func(t *tally, handicap int) {
		if n, last := t.undecided(k); n > 0 && handicap+n < fewest {
			choice = last
			fewest = handicap + n
		}
	}
	for _, g := range r.guesses {
		if !r.PlacedOnly {
			consider(&g.present, 0)
		}
		consider(&g.placed, game.MaxLength)
	}
	return choice
}

// undecided counts the terms that may or may not add to the tally,
// and returns the claim that the last does.
func (t *tally) undecided(k *knowledge) (n int, last claim) {
	for _, term := range t.terms {
		if low, high := term.span(k); low < high {
			last = term.reaches(low + 1)
			n++
		}
	}
	return n, last
}

// wrongClaims returns the undecided claims that no candidate makes true,
// and whether there is a candidate.
func (r *reasoner) wrongClaims(k *knowledge) (wrong []claim, fits bool) {
	claims := k.undecidedClaims()
	found := []*knowledge{r.find(k)}
	if found[0] == nil {
		return claims, false
	}
	for _, c := range claims {
		if slices.ContainsFunc(found, func(code *knowledge) bool { return code.holds(c) }) {
			continue
		}
		if !k.holds(c.opposite()) {
			if code := r.find(k, c); code != nil {
				found = append(found, code)
				continue
			}
			k = k.with(c.opposite())
			r.settle(k, Clue)
		}
		wrong = append(wrong, c)
	}
	return wrong, true
}

// trial is the last resort.
// It states the opposites of the wrong claims that are of the most useful kind.
func (r *reasoner) trial(wrong []claim, fits bool) move {
	m := r.trialMove()
	if !fits {
		m.outcome = TooFew
		return m
	}
	for _, kind := range []relation{atLeast, at, atMost, notAt} {
		for _, c := range wrong {
			if certain := c.opposite(); certain.relation == kind && isPlain(certain) {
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
		m.turns = append(m.turns, g.turns...)
	}
	return m
}
