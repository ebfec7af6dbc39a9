package logic

import (
	"context"
	"slices"

	"github.com/moo/moo/game"
)

// An argument is a technique bound to its turns.
type argument interface {
	// examine reports whether the argument gives something new or a contradiction, and if so writes that to m.
	examine(k *knowledge, m *move) bool
}

// A reasoner holds the arguments that some clues offer.
type reasoner struct {
	Clues
	ctx             context.Context
	alphabet        []rune
	blank           knowledge
	guesses         []*guess   // without turns that repeat an earlier one
	basics          []argument // fills and single clues
	knownSums       []argument // made when first needed
	knownCandidates wordList   // likewise
	work            int        // arguments examined
	hasty           move
	scratch         move
}

func blankReasoner(c Clues) *reasoner {
	return &reasoner{Clues: c, alphabet: []rune(c.Rules.Alphabet), blank: knowNothing(c.Rules), hasty: move{hasty: true}}
}

// newReasoner expects clues that pass check.
func newReasoner(ctx context.Context, c Clues) *reasoner {
	r := blankReasoner(c)
	r.ctx = ctx
	seen := map[game.Turn]bool{}
	for i, turn := range c.Turns {
		if !seen[turn] {
			r.guesses = append(r.guesses, r.guess(turn, i))
		}
		seen[turn] = true
	}
	r.basics = r.basicArguments(nil)
	return r
}

// basicArguments returns those from no turn or one, the easiest to follow
// first. Any others that it is given come before those about positions.
func (r *reasoner) basicArguments(others []argument) []argument {
	var rules, presents, placeds, misplaceds, rests, confineds []argument
	if r.Rules.BansLeadingZero() {
		rules = append(rules, noLeadingZero(symbol(slices.Index(r.alphabet, '0'))))
	}
	if r.Rules.Repeats {
		rules = append(rules, fill(copies), fill(allPlaced))
	}
	for _, g := range r.guesses {
		placeds = append(placeds, placed(g))
		if r.PlacedOnly {
			continue
		}
		rest, _ := r.rest(g)
		rests = append(rests, rest)
		presents = append(presents, present(g))
		misplaceds = append(misplaceds, misplaced{g, Misplaced, rest.turns})
		if !r.Rules.Repeats {
			confineds = append(confineds, misplaced{g, Confined, rest.turns})
		}
	}
	if r.Rules.Words {
		confineds = append(confineds, r.list())
	}
	length, _ := r.rest()
	return slices.Concat(
		rules, []argument{fill(lastPosition), length},
		presents, others,
		placeds, misplaceds, []argument{fill(lastMember)},
		rests, []argument{fill(noPosition), fill(lastSymbol)},
		confineds)
}

// check returns a [*game.Error] for bad rules or a bad guess. Any guess may repeat symbols.
func (c Clues) check() error {
	if err := c.Rules.Validate(); err != nil {
		return err
	}
	for _, turn := range c.Turns {
		if err := c.Rules.CheckSymbols(turn.Guess); err != nil {
			return err
		}
	}
	return nil
}

func (r *reasoner) guess(turn game.Turn, index int) *guess {
	g := &guess{Clue: turn.Clue, turn: index}
	for _, character := range turn.Guess {
		s := symbol(slices.Index(r.alphabet, character))
		if !g.set.has(s) {
			g.distinct = append(g.distinct, s)
		}
		g.row = append(g.row, s)
		g.set |= only(s)
		g.copies[s] = min(g.copies[s]+1, r.blank.mostCopies())
	}
	return g
}

func (r *reasoner) code(k *knowledge) game.Code {
	code := make([]rune, k.length)
	for position := range code {
		code[position] = r.alphabet[k.placed[position].first()]
	}
	return game.Code(code)
}

// easiest returns the easiest move that the arguments offer. A contradiction comes before all else.
func (r *reasoner) easiest(k *knowledge, arguments []argument) (best move, found bool) {
	r.work += len(arguments)
	m := &r.scratch
	for _, a := range arguments {
		mayBeEasier := a.examine(k, &r.hasty) && (!found || r.hasty.broken() || r.hasty.form == best.form)
		if mayBeEasier && a.examine(k, m) && (!found || m.easierThan(&best)) {
			best = m.clone()
			found = true
		}
	}
	return best, found
}

// easierThan compares with a move from an earlier argument, which is the easier unless there is a reason.
func (m *move) easierThan(earlier *move) bool {
	switch {
	case m.broken() != earlier.broken():
		return m.broken()
	case m.broken() && (len(m.turns) == 0) != (len(earlier.turns) == 0):
		return len(m.turns) > 0 // a broken clue is plainer to see than a broken rule
	case m.broken() || m.form == earlier.form:
		return len(m.turns) <= len(earlier.turns) && len(m.needs) < len(earlier.needs)
	}
	return false
}

// A line is moves, each from those before it, and what is known after them.
type line struct {
	knowledge
	moves []move
}

func (l *line) add(m move) {
	l.moves = append(l.moves, m)
	l.learn(m.gives...)
}

func (l *line) broken() bool { return len(l.moves) > 0 && l.moves[len(l.moves)-1].broken() }

func (l *line) ended() bool { return l.broken() || l.solved() }

// advance adds the easiest moves, up to the given technique, until there is none or one is a contradiction.
func (r *reasoner) advance(l *line, hardest Technique) {
	for !l.broken() && r.ctx.Err() == nil {
		m, found := r.easiest(&l.knowledge, r.basics)
		if !found && hardest == Sum && !l.solved() {
			m, found = r.easiest(&l.knowledge, r.sums())
		}
		if !found {
			return
		}
		l.add(m)
	}
}

// settle learns what advance would, in any order and with no moves kept. It reports false for a contradiction.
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
	m := &r.hasty
	for _, a := range arguments {
		r.work++
		if !a.examine(k, m) {
			continue
		}
		if m.broken() {
			return true, false
		}
		k.learn(m.gives...)
		changed = true
	}
	return changed, true
}
