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
func (d Draft) Meaning(rules game.Rules, dialect Dialect) Meaning {
	dialect.length = rules.Length
	dialect.bIsPlaced = slices.ContainsFunc(d.turns, func(t turn) bool {
		return slices.ContainsFunc(t.counts, func(n count) bool { return n.label == "C" || n.label == "W" })
	})
	only, open := d.orders()
	if only != "" && !dialect.Order.IsSingle() {
		dialect.Order = only
	}
	open = d.likeliest(open, dialect)
	m := Meaning{Turns: []game.Turn{}, Order: open[0]}
	switch {
	case d.Len() > MaxTurns:
		m.Question = &Error{Reason: TooManyTurns}
	case dialect.Order != "":
		return d.under(rules, dialect)
	case open[0].IsSingle() && d.turns[0].style == headed:
		m.Question = &Error{Reason: OneColumn, Orders: open}
	case len(open) > 1:
		m.Question = &Error{Reason: Ambiguous, Orders: open}
	default:
		dialect.taken = open[0]
		return d.under(rules, dialect)
	}
	return m
}

// orders returns the one count that the record's words speak of, as "placed 2" does, or else the orders to try.
func (d Draft) orders() (only Order, open []Order) {
	var told, unnamed, placedAlone, presentAlone int
	for _, t := range d.turns {
		first := t.counts[0]
		switch isAlone := len(t.counts) == 1; {
		case first.n == wholeCode, isAlone && first.n == 0 && !t.has(placed) && !t.has(misplaced):
			continue // every game tells a win and nothing alike
		case isAlone && (t.has(unassigned) || t.has(right) || t.has(either) || t.style == headed):
			unnamed++
		case isAlone && t.style == worded && t.has(present):
			presentAlone++
		case t.isOpen && t.style == worded && t.has(placed):
			placedAlone++
		}
		told++
	}
	switch told {
	case 0:
	case unnamed:
		return d.only, []Order{PlacedOnly, PresentOnly}
	case placedAlone:
		only = PlacedOnly
	case presentAlone:
		only = PresentOnly
	}
	return cmp.Or(d.only, only), []Order{"", PlacedMisplaced, PresentPlaced, PlacedPresent}
}

// likeliest returns the orders under which the fewest clues fail, without those that change nothing.
func (d Draft) likeliest(orders []Order, dialect Dialect) (best []Order) {
	var seen [][]game.Clue
	fewest := 0
	for _, dialect.taken = range orders {
		clues, failures := d.cluesUnder(dialect)
		if best == nil || failures < fewest {
			best, seen, fewest = nil, nil, failures
		}
		isSeen := slices.ContainsFunc(seen, func(other []game.Clue) bool { return slices.Equal(clues, other) })
		if failures == fewest && !isSeen {
			best = append(best, dialect.taken)
			seen = append(seen, clues)
		}
	}
	return best
}

// cluesUnder returns the clues, with an empty one for each that fails.
// One that no secret could give fails too.
func (d Draft) cluesUnder(dialect Dialect) (clues []game.Clue, failures int) {
	dialect.Lenient = false
	for _, t := range d.turns {
		c, reason := dialect.resolve(t.clue)
		if reason != "" || c == (game.Clue{Present: dialect.length, Placed: dialect.length - 1}) {
			failures++
		}
		if reason == Unordered { // which is worse than any order
			failures++
		}
		clues = append(clues, c)
	}
	return clues, failures
}

// betterOrders returns the orders under which no clue fails.
// One that fails among good ones is no reason to reread them.
func (d Draft) betterOrders(dialect Dialect) (better []Order) {
	if _, failures := d.cluesUnder(dialect); failures == 1 && d.Len() > 2 {
		return nil
	}
	for _, dialect.Order = range []Order{PlacedMisplaced, PresentPlaced, PlacedPresent} {
		if _, failures := d.cluesUnder(dialect); failures == 0 {
			better = append(better, dialect.Order)
		}
	}
	return better
}

func (d Draft) under(rules game.Rules, dialect Dialect) Meaning {
	m := Meaning{Turns: []game.Turn{}, Order: dialect.taken}
	if order := cmp.Or(dialect.Order, dialect.taken); order.IsSingle() {
		m.Only = order
	}
	questions := slices.Clone(d.questions)
	for _, t := range d.turns {
		guess := game.Code(rules.Fold(string(t.code)))
		c, reason := dialect.resolve(t.clue)
		switch err := rules.CheckSymbols(guess); {
		case err != nil:
			q := question(BadGuess, slices.Concat(t.lines[min(len(t.lines), 1):], t.lines)...) // which quotes the guess
			q.Err = err
			q.LacksZero = t.line != nil && t.line.isRow && rules.CheckSymbols("0"+guess) == nil
			questions = append(questions, q)
		case reason != "":
			questions = append(questions, question(reason, t.lines...))
		default:
			m.Turns = append(m.Turns, game.Turn{Guess: guess, Clue: c})
		}
		for _, s := range t.repeats {
			if reason == "" && !dialect.holds(dialect.settled(s.clue), c) {
				questions = append(questions, question(Disagrees, s.line))
			}
		}
	}
	m.Question = firstOf(questions)
	if m.Question != nil && m.Question.Reason == Impossible && dialect.Order == "" {
		m.Question.Orders = d.betterOrders(dialect)
	}
	return m
}
