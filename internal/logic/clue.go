package logic

import (
	"cmp"

	"github.com/moo/moo/game"
)

// A guess is a turn in the reasoner's terms.
type guess struct {
	word
	game.Clue
	turns  []int                 // its own number alone
	copies [game.MaxSymbols]int8 // that a secret could match

	present tally // 7901 has two, and 9 and 1 are out, so 7 and 0 are in
	placed  tally // 7901 has one placed, and 7 is first, so 9 is not second
}

func (r *reasoner) guess(turn game.Turn, number int) *guess {
	g := &guess{word: r.word(turn.Guess), Clue: turn.Clue, turns: []int{number}}
	g.present = tally{form: Present, turns: g.turns, total: g.Present}
	g.placed = tally{form: Placed, turns: g.turns, total: g.Placed}
	for i, s := range g.row {
		g.copies[s] = min(g.copies[s]+1, r.blank.mostCopies)
		g.placed.add(seat(s, i, +1))
	}
	g.present.addExtras(g, &guess{}, +1)
	return g
}

// misplaced: all that 7901 has are placed. So if 7 is in it is first, and if 9
// is not second it is out. The same holds for the other symbols once the
// misplaced ones are all known.
func (g *guess) misplaced(k *knowledge, m *move) bool {
	// With all the others placed, the last symbol has nowhere else to go.
	if g.Present == int(k.length) && g.Placed == g.Present-1 {
		m.begin(Misplaced, TooFew, g.turns)
		return true
	}
	closed, oneOpen := g.byOpenPositions(k)
	settled := cmp.Or(oneOpen&k.in, closed&^k.in&^k.out)
	switch known := (closed & k.in).size(); {
	case known > g.Present-g.Placed:
		m.begin(Misplaced, TooMany, g.turns)
		g.citeMisplaced(k, m, closed)
	case known == g.Present-g.Placed && settled != 0:
		m.begin(Misplaced, Enough, g.turns)
		g.citeMisplaced(k, m, closed)
		for s := range settled.all() {
			g.follow(k, m, s)
		}
	default:
		return false
	}
	return true
}

// confined: for the same reason, 0 can be nowhere but third.
func (g *guess) confined(k *knowledge, m *move) bool {
	var elsewhere symbolSet
	for position, s := range g.row {
		elsewhere |= g.set & k.open[position] &^ only(s)
	}
	closed, _ := g.byOpenPositions(k)
	known := closed & k.in
	if known.size() != g.Present-g.Placed || elsewhere&^known == 0 {
		return false
	}
	m.begin(Confined, Enough, g.turns)
	g.citeMisplaced(k, m, closed)
	s := (elsewhere &^ known).first()
	for position, there := range g.row {
		if there != s && k.open[position].has(s) {
			m.give(claim{notAt, s, int8(position)})
		}
	}
	return true
}

// byOpenPositions returns the symbols that can't be placed, and those
// that may be in just one position and are not known to be.
func (g *guess) byOpenPositions(k *knowledge) (closed, oneOpen symbolSet) {
	var open, again, placed symbolSet
	for position, s := range g.row {
		here := k.open[position] & only(s)
		again |= open & here
		open |= here
		placed |= k.placed[position] & here
	}
	return g.set &^ open, open &^ again &^ placed
}

// citeMisplaced cites the symbols that are in and can't be placed:
// at most one more than the clue has.
func (g *guess) citeMisplaced(k *knowledge, m *move, closed symbolSet) {
	for s := range (closed & k.in).all() {
		if m.subject.size() <= g.Present-g.Placed {
			m.subject |= only(s)
			g.follow(k, m, s)
		}
	}
}

// follow cites where a symbol of the guess is not. If it is in,
// it stands in any position that is left, and otherwise it is out.
func (g *guess) follow(k *knowledge, m *move, s symbol) {
	if k.in.has(s) {
		m.need(isIn(s))
	} else {
		m.give(isOut(s))
	}
	for position, there := range g.row {
		if there == s && k.open[position].has(s) {
			m.give(claim{at, s, int8(position)})
		} else if there == s {
			m.need(claim{notAt, s, int8(position)})
		}
	}
}
