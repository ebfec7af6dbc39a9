package notation

import (
	"cmp"
	"slices"

	"github.com/moo/moo/game"
)

// A Meaning is the turns of a draft that are understood, and a question if any are not.
type Meaning struct {
	Turns    []game.Turn
	Only     Order // if each clue tells one count
	Order    Order // the one taken, if no other is possible
	Question *Error
}

// Meaning settles what the counts are under the rules.
func (d Draft) Meaning(rules game.Rules, given Dialect) Meaning {
	if d.Len() > MaxTurns {
		return Meaning{Turns: []game.Turn{}, Question: &Error{Reason: TooManyTurns}}
	}
	given.length = rules.Length
	for _, e := range d.entries {
		given.bIsPlaced = given.bIsPlaced || slices.ContainsFunc(e.counts, func(n count) bool { return n.label == "C" || n.label == "W" })
	}
	if only := cmp.Or(d.only, d.singleCount()); only != "" && !given.Order.IsSingle() {
		given.Order = only
	}
	var taken Order
	if open := d.openOrders(given); open != nil {
		possible := d.possibleOrders(open, given)
		if len(possible) == 0 {
			possible = open
		}
		if d.entries[0].isColumn {
			return Meaning{Turns: []game.Turn{}, Question: &Error{Reason: OneColumn, Orders: possible}}
		}
		if len(possible) > 1 {
			return Meaning{Turns: []game.Turn{}, Question: &Error{Reason: Ambiguous, Orders: possible}}
		}
		taken = possible[0]
	}
	given.trial = taken
	m := d.under(rules, given)
	if m.Question != nil && m.Question.Reason == Impossible && given.Order == "" {
		m.Question.Orders = d.betterOrders(given)
	}
	return m
}

// telling returns the clues that show how the record counts. Every game tells nothing and a win in the same way.
func (d Draft) telling() (all []clue) {
	for _, e := range d.entries {
		if !e.isNothing() && e.counts[0].n != wholeCode {
			all = append(all, e.clue)
		}
	}
	return all
}

// singleCount finds a record whose words speak of one count and no other, as "placed 2" and "present 2" do.
func (d Draft) singleCount() (only Order) {
	all := d.telling()
	for _, c := range all {
		switch {
		case len(c.counts) > 1 || c.style != worded || c.isColumn || !c.has(all[0].counts[0].role):
			return ""
		case c.has(present):
			only = PresentOnly
		case c.has(placed) && !c.closed:
			only = PlacedOnly
		}
	}
	return only
}

// openOrders returns the orders to choose from, if nothing says what some counts are.
func (d Draft) openOrders(given Dialect) (orders []Order) {
	all := d.telling()
	tellsMore := func(c clue) bool {
		isUnnamed := c.has(unassigned) || c.has(right) || c.has(either)
		return len(c.counts) > 1 || !isUnnamed && !(c.isColumn && (c.has(placed) || c.has(present)))
	}
	switch {
	case given.Order != "" || len(all) == 0:
		return nil
	case !slices.ContainsFunc(all, tellsMore):
		return []Order{PlacedOnly, PresentOnly}
	}
	for _, c := range all {
		switch first := c.counts[0].role; {
		case len(c.counts) != 2:
		case first == unassigned && given.Bare == "":
			return []Order{PlacedMisplaced, PresentPlaced, PlacedPresent}
		case first == either && c.has(placed):
			orders = []Order{PlacedMisplaced, PresentPlaced}
		case first == placed && (c.has(either) || c.has(right)):
			orders = []Order{PlacedMisplaced, PlacedPresent}
		}
	}
	return orders
}

// possibleOrders drops the orders that make some clue impossible in itself, and those that change nothing.
func (d Draft) possibleOrders(orders []Order, given Dialect) (possible []Order) {
	var seen [][]game.Clue
	for _, given.trial = range orders {
		clues, impossible := d.cluesUnder(given)
		if impossible == 0 && !slices.ContainsFunc(seen, func(other []game.Clue) bool { return slices.Equal(clues, other) }) {
			possible = append(possible, given.trial)
			seen = append(seen, clues)
		}
	}
	return possible
}

// cluesUnder returns the clues, with an empty one for each that fails, and how many are impossible.
func (d Draft) cluesUnder(dialect Dialect) (clues []game.Clue, impossible int) {
	dialect.Lenient = false
	for _, e := range d.entries {
		c, reason := dialect.resolve(e.clue)
		if reason == Impossible || reason == Mixed || c == (game.Clue{Present: dialect.length, Placed: dialect.length - 1}) {
			impossible++
		}
		clues = append(clues, c)
	}
	return clues, impossible
}

// betterOrders returns the orders under which no clue is impossible. One such clue is no reason to reread good ones.
func (d Draft) betterOrders(given Dialect) (better []Order) {
	written, impossible := d.cluesUnder(given)
	for _, given.Order = range []Order{PlacedMisplaced, PresentPlaced, PlacedPresent} {
		clues, still := d.cluesUnder(given)
		changed := 0
		for i := range clues {
			if clues[i] != written[i] {
				changed++
			}
		}
		if still == 0 && (impossible > 1 || changed == 1) {
			better = append(better, given.Order)
		}
	}
	return better
}

func (d Draft) under(rules game.Rules, dialect Dialect) Meaning {
	m := Meaning{Turns: []game.Turn{}, Only: dialect.single(), Order: dialect.trial}
	questions := slices.Clone(d.questions)
	for _, e := range d.entries {
		guess := game.Code(rules.Fold(string(e.guess)))
		c, reason := dialect.resolve(e.clue)
		if err := rules.CheckSymbols(guess); err != nil {
			q := question(BadGuess, slices.Concat(e.lines[min(len(e.lines), 1):], e.lines)...) // which quotes the guess
			q.Err = err
			q.LacksZero = e.line != nil && e.line.isRow && rules.CheckSymbols("0"+guess) == nil
			questions = append(questions, q)
		} else if reason != "" {
			questions = append(questions, question(reason, e.lines...))
		} else {
			m.Turns = append(m.Turns, game.Turn{Guess: guess, Clue: c})
		}
		for _, s := range e.repeats {
			if reason == "" && !dialect.agrees(s.clue, c) {
				questions = append(questions, question(Disagrees, s.line))
			}
		}
	}
	m.Question = firstOf(questions)
	return m
}
