package logic

import (
	"context"
	"slices"

	"github.com/moo/moo/game"
)

// An Explanation is the way from some clues to all that is certain, with no step to spare.
type Explanation struct {
	Steps  []Step
	Secret game.Code   // if only one fits
	Words  []game.Code // those that fit, if they are listed and few
}

// Contradiction reports whether no secret fits. The last step then shows it.
func (e Explanation) Contradiction() bool {
	return len(e.Steps) > 0 && e.Steps[len(e.Steps)-1].Contradiction()
}

// Explain fails with a [*game.Error] for bad rules or a bad guess, or with the context's error.
func (c Clues) Explain(ctx context.Context) (Explanation, error) {
	if err := c.check(); err != nil {
		return Explanation{}, err
	}
	r := newReasoner(ctx, c)
	return r.explain(r.reason()), ctx.Err()
}

func (r *reasoner) explain(l *line) (e Explanation) {
	var goals []claim
	var shares []move
	if !l.broken() {
		fromRules := r.knowing(r.fromRules())
		goals = slices.DeleteFunc(l.certain(), func(c claim) bool { return !l.solved() && fromRules.holds(c) })
		shares = r.shares(&l.knowledge)
	}
	if l.solved() && !l.broken() {
		e.Secret = r.code(&l.knowledge)
	}
	e.Words = r.candidates().codes()
	moves := r.way(nil, l, append(goals, r.outsideNeeds(shares)...))
	e.Steps = r.cite(together(append(moves, shares...)), nil)
	return e
}

// withoutWhatIfs goes as far as single clues and sums can.
func (r *reasoner) withoutWhatIfs() *line {
	l := &line{knowledge: r.blank}
	r.advance(l, Sum)
	return l
}

// reason goes on until nothing more is certain.
func (r *reasoner) reason() *line {
	l := r.withoutWhatIfs()
	r.finish(l, func() bool { return false })
	return l
}

// finish takes a line that sums can't advance, and goes on until it is long enough or nothing more is certain.
func (r *reasoner) finish(l *line, longEnough func() bool) {
	stops := func() bool { return l.ended() || r.ctx.Err() != nil || longEnough() }
	if stops() {
		return
	}
	// A list rules out many letters by chance, and what-ifs for them all would teach nothing.
	if r.Rules.Words && len(r.candidates()) != 1 {
		r.lookUp(l)
		return
	}
	// Only a wrong assumption can break a clue, so no other is worth following.
	wrong, fits := r.wrongClaims(l.knowledge)
	budget := whatIfBudget
	for slices.ContainsFunc(wrong, isPlain) {
		m, found := r.whatIf(&l.knowledge, wrong, &budget)
		if !found && r.Rules.Words {
			r.lookUp(l)
			return
		}
		if !found {
			m = r.trial(wrong, fits)
		}
		l.add(m)
		r.advance(l, Sum)
		if stops() {
			return
		}
		wrong = slices.DeleteFunc(wrong, func(c claim) bool { return !l.undecided(c) })
	}
}

// certain returns what is known, but for what follows at a glance from the rest of it.
func (k *knowledge) certain() []claim {
	var claims []claim
	for position := range k.length {
		if k.placed[position] != 0 {
			claims = append(claims, claim{at, k.placed[position].first(), position})
		}
	}
	if k.solved() {
		return claims
	}
	for s := range k.symbols {
		if k.least[s] > 0 {
			claims = append(claims, isIn(s))
		}
		if k.least[s] > 1 {
			claims = append(claims, claim{atLeast, s, k.least[s]})
		}
		if k.most[s] == k.least[s] && k.most[s] < k.mostCopies() {
			claims = append(claims, claim{atMost, s, k.most[s]})
		}
		mayStandElsewhere := k.positionsOf(s, &k.placed) < k.most[s]
		for position := range k.length {
			if c := (claim{notAt, s, position}); k.holds(c) && mayStandElsewhere && k.placed[position] == 0 {
				claims = append(claims, c)
			}
		}
	}
	return claims
}

// shares returns the counts that sums give to small groups of undecided symbols.
// It leaves out a group that overlaps a smaller one, or that one guess counts by itself.
func (r *reasoner) shares(k *knowledge) []move {
	undecided := k.everything() &^ k.in &^ k.out
	if undecided == 0 {
		return nil
	}
	var found []move
	for _, a := range r.sums() {
		if t := a.(*tally); t.form == Rest && t.share(k, &r.scratch) {
			found = append(found, r.scratch.clone())
		}
	}
	slices.SortStableFunc(found, func(a, b move) int { return a.subject.size() - b.subject.size() })
	var shares []move
	var taken symbolSet
	for _, m := range found {
		isAGuess := slices.ContainsFunc(r.guesses, func(g *guess) bool { return g.set&undecided == m.subject })
		if m.subject&taken == 0 && m.subject != undecided && !isAGuess {
			shares = append(shares, m)
			taken |= m.subject
		}
	}
	return shares
}
