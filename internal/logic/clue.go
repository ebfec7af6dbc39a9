package logic

import "github.com/moo/moo/game"

// A guess is a turn in the reasoner's terms.
type guess struct {
	game.Clue
	turn     int // from 0
	row      []symbol
	distinct []symbol              // in the order that they first stand
	copies   [game.MaxSymbols]int8 // that a secret could match
	set      symbolSet
}

// present: 7901 has two, and 9 and 1 are out, so 7 and 0 are in.
func present(g *guess) *tally {
	t := &tally{form: Present, turns: []int{g.turn}, total: g.Present, terms: make([]term, len(g.distinct))}
	for i, s := range g.distinct {
		t.terms[i] = term{symbol: s, size: g.copies[s], sign: +1}
	}
	return t
}

// placed: 7901 has one placed, and 7 is first, so 9 is not second.
func placed(g *guess) *tally {
	t := &tally{form: Placed, turns: []int{g.turn}, total: g.Placed, terms: make([]term, len(g.row))}
	for i, s := range g.row {
		t.terms[i] = term{symbol: s, position: int8(i + 1), size: 1, sign: +1}
	}
	return t
}

// misplaced: all that 7901 has are placed. So if 7 is in it is first, and if 9
// is not second it is out. The same holds for the other symbols once the
// misplaced ones are all known. In the form Confined: 0 can be nowhere but third.
type misplaced struct {
	*guess
	form  Form
	turns []int
}

func (g misplaced) examine(k *knowledge, m *move) bool {
	if g.Present == int(k.length) && g.Placed == g.Present-1 { // the last symbol has nowhere else to go
		m.begin(Misplaced, g.turns)
		m.outcome = TooFew
		return true
	}
	closed, oneOpen := g.byOpenPositions(k)
	in, undecided := g.byPresence(k)
	known := closed & in
	wanted := g.Present - g.Placed
	if known.size() < wanted || known.size() > wanted && g.form == Confined {
		return false
	}

	m.begin(g.form, g.turns)
	for s := range known.all() {
		if m.subject.size() <= wanted {
			m.subject |= only(s)
			m.need(isIn(s))
			g.needClosedPositions(k, m, s)
		}
	}
	m.outcome = Enough
	switch {
	case g.form == Confined:
		g.confine(k, m, g.set&^known)
	case known.size() > wanted:
		m.outcome = TooMany
		return true
	case oneOpen&in != 0:
		for s := range (oneOpen & in).all() {
			_, position := g.openPositions(k, s)
			m.need(isIn(s))
			g.needClosedPositions(k, m, s)
			m.give(claim{at, s, position})
		}
	default:
		for s := range (closed & undecided).all() {
			g.needClosedPositions(k, m, s)
			m.give(isOut(s))
		}
	}
	return len(m.gives) > 0
}

// byOpenPositions returns the symbols that can't be placed, and those that may be in just one position.
func (g misplaced) byOpenPositions(k *knowledge) (closed, oneOpen symbolSet) {
	for _, s := range g.distinct {
		switch open, last := g.openPositions(k, s); {
		case open == 0:
			closed |= only(s)
		case open == 1 && !k.placed[last].has(s):
			oneOpen |= only(s)
		}
	}
	return closed, oneOpen
}

func (g misplaced) byPresence(k *knowledge) (in, undecided symbolSet) {
	for _, s := range g.distinct {
		if k.least[s] > 0 {
			in |= only(s)
		} else if k.most[s] > 0 {
			undecided |= only(s)
		}
	}
	return in, undecided
}

// confine keeps one of the symbols from every position but those that the guess has it in.
func (g misplaced) confine(k *knowledge, m *move, symbols symbolSet) {
	for s := range symbols.all() {
		for position, there := range g.row {
			if there != s && k.open[position].has(s) {
				m.give(claim{notAt, s, int8(position)})
			}
		}
		if len(m.gives) > 0 {
			return
		}
	}
}

// openPositions counts where the guess has a symbol that may be placed, and returns the last of them.
func (g misplaced) openPositions(k *knowledge, s symbol) (open int, last int8) {
	for position, there := range g.row {
		if there == s && k.open[position].has(s) {
			open++
			last = int8(position)
		}
	}
	return open, last
}

func (g misplaced) needClosedPositions(k *knowledge, m *move, s symbol) {
	for position, there := range g.row {
		if there == s && !k.open[position].has(s) {
			m.need(claim{notAt, s, int8(position)})
		}
	}
}
