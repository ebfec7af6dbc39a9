package logic

import (
	"context"
	"slices"
	"sync"

	"github.com/moo/moo/game"
)

// A reasoner holds the arguments that some clues offer.
type reasoner struct {
	Clues
	ctx        context.Context
	alphabet   []rune
	blank      *knowledge
	guesses    []*guess   // without turns that repeat an earlier one
	basics     []argument // fills and single clues
	sums       func() []argument
	candidates func() wordList
	work       int // arguments examined
	hasty      move
	scratch    move
}

func blankReasoner(c Clues) *reasoner {
	return &reasoner{Clues: c, alphabet: []rune(c.Rules.Alphabet), blank: knowNothing(c.Rules)}
}

func newReasoner(ctx context.Context, c Clues) *reasoner {
	r := blankReasoner(c)
	r.ctx = ctx
	r.hasty.hasty = true
	seen := map[game.Turn]bool{}
	for i, turn := range c.Turns {
		if !seen[turn] {
			r.guesses = append(r.guesses, r.guess(turn, i+1))
		}
		seen[turn] = true
	}
	r.basics = r.basicArguments(nil)
	r.sums = sync.OnceValue(r.findSums)
	r.candidates = sync.OnceValue(r.findCandidates)
	return r
}

// basicArguments returns those from no turn or one, the easiest to follow
// first. Any others that it is given come before those about positions.
func (r *reasoner) basicArguments(others []argument) []argument {
	var rules, presents, placeds, misplaceds, rests, confineds []argument
	if r.Rules.BansLeadingZero() {
		rules = append(rules, noLeadingZero(r.symbol('0')))
	}
	if r.Rules.Repeats {
		rules = append(rules, copies, allPlaced)
	}
	for _, g := range r.guesses {
		placeds = append(placeds, g.placed.examine)
		if r.PlacedOnly {
			continue
		}
		rests = append(rests, r.rest(g).examine)
		presents = append(presents, g.present.examine)
		misplaceds = append(misplaceds, g.misplaced)
		if !r.Rules.Repeats {
			confineds = append(confineds, g.confined)
		}
	}
	if r.Rules.Words {
		confineds = append(confineds, r.recall)
	}
	return slices.Concat(
		rules, []argument{lastPosition, r.rest().examine},
		presents, others,
		placeds, misplaceds, []argument{lastMember},
		rests, []argument{noPosition, lastSymbol},
		confineds)
}

func (r *reasoner) symbol(character rune) symbol {
	return symbol(slices.Index(r.alphabet, character))
}

// code spells complete knowledge.
func (r *reasoner) code(k *knowledge) (code game.Code) {
	for _, set := range k.placed[:k.length] {
		code += game.Code(r.spell(set))
	}
	return code
}

func (r *reasoner) spell(set symbolSet) (symbols string) {
	for s := range set.all() {
		symbols += string(r.alphabet[s])
	}
	return symbols
}

// easiest returns the easiest move that the arguments offer, or nil.
// A contradiction comes before all else.
func (r *reasoner) easiest(k *knowledge, arguments []argument) (best *move) {
	r.work += len(arguments)
	m := &r.scratch
	for _, examine := range arguments {
		if !examine(k, &r.hasty) {
			continue
		}
		mayBeEasier := best == nil || r.hasty.broken() || r.hasty.form == best.form
		if mayBeEasier && examine(k, m) && (best == nil || m.easierThan(best)) {
			best = new(m.clone())
		}
	}
	return best
}

// easierThan compares with a move from an earlier argument,
// which is the easier unless there is a reason.
func (m *move) easierThan(earlier *move) bool {
	switch {
	case m.broken() != earlier.broken():
		return m.broken()
	case m.broken() && (len(m.turns) == 0) != (len(earlier.turns) == 0):
		return len(m.turns) > 0 // a broken clue is plainer to see than a broken rule
	}
	return len(m.turns) <= len(earlier.turns) && len(m.needs) < len(earlier.needs)
}

// advance adds the easiest moves, up to the given technique,
// until there is none or one is a contradiction.
func (r *reasoner) advance(l *line, hardest Technique) *line {
	for !l.broken() && r.ctx.Err() == nil {
		m := r.easiest(l.knowledge, r.basics)
		if m == nil && hardest == Sum && !l.solved() {
			m = r.easiest(l.knowledge, r.sums())
		}
		if m == nil {
			break
		}
		l.add(*m)
	}
	return l
}

// withoutWhatIfs goes as far as single clues and sums can.
func (r *reasoner) withoutWhatIfs() *line {
	return r.advance(&line{knowledge: r.blank.with()}, Sum)
}

// settle learns what advance would, in any order and with no moves kept.
// It reports false for a contradiction.
func (r *reasoner) settle(k *knowledge, hardest Technique) bool {
	for {
		changed, consistent := r.sweep(k, r.basics)
		if !changed && hardest == Sum && !k.solved() {
			changed, consistent = r.sweep(k, r.sums())
		}
		if !changed || !consistent {
			return consistent
		}
	}
}

func (r *reasoner) sweep(k *knowledge, arguments []argument) (changed, consistent bool) {
	for _, examine := range arguments {
		r.work++
		if !examine(k, &r.hasty) {
			continue
		}
		if r.hasty.broken() {
			return true, false
		}
		k.learn(r.hasty.gives...)
		changed = true
	}
	return changed, true
}
