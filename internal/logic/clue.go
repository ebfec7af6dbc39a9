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
	t := &tally{form: Present, turns: []int{g.turn}, total: g.Present, terms: make([]term, 0, len(g.distinct))}
	for _, s := range g.distinct {
		t.add(term{symbol: s, size: g.copies[s], sign: +1})
	}
	return t
}

// placed: 7901 has one placed, and 7 is first, so 9 is not second.
func placed(g *guess) *tally {
	t := &tally{form: Placed, turns: []int{g.turn}, total: g.Placed, terms: make([]term, 0, len(g.row))}
	t.others = make([]term, 0, len(g.row))
	for i, s := range g.row {
		t.add(term{symbol: s, position: int8(i + 1), size: 1, sign: +1})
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
	known := closed & k.in
	wanted := g.Present - g.Placed
	if known.size() < wanted || known.size() > wanted && g.form == Confined {
		return false
	}

	settles := oneOpen&k.in|closed&^k.in&^k.out != 0
	if g.form == Misplaced && known.size() == wanted && !settles {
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
	case oneOpen&k.in != 0:
		for s := range (oneOpen & k.in).all() {
			m.need(isIn(s))
			g.needClosedPositions(k, m, s)
			m.give(claim{at, s, g.openPosition(k, s)})
		}
	default:
		for s := range (closed &^ k.in &^ k.out).all() {
			g.needClosedPositions(k, m, s)
			m.give(isOut(s))
		}
	}
	return len(m.gives) > 0
}

// byOpenPositions returns the symbols that can't be placed, and those that may be in just one position and are not known to be.
func (g misplaced) byOpenPositions(k *knowledge) (closed, oneOpen symbolSet) {
	var open, again, placed symbolSet
	for position, s := range g.row {
		here := k.open[position] & only(s)
		again |= open & here
		open |= here
		placed |= k.placed[position] & here
	}
	return g.set &^ open, open &^ again &^ placed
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

// openPosition returns the first position where the guess has a symbol that may be placed.
func (g misplaced) openPosition(k *knowledge, s symbol) (position int8) {
	for g.row[position] != s || !k.open[position].has(s) {
		position++
	}
	return position
}

func (g misplaced) needClosedPositions(k *knowledge, m *move, s symbol) {
	for position, there := range g.row {
		if there == s && !k.open[position].has(s) {
			m.need(claim{notAt, s, int8(position)})
		}
	}
}
