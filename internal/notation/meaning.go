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
	dialect.bIsPlaced = slices.ContainsFunc(d.turns, func(t *turn) bool {
		return slices.ContainsFunc(t.counts, func(n count) bool { return n.label == "C" || n.label == "W" })
	})
	only, open := d.orders()
	if only != "" && !dialect.Order.IsSingle() {
		dialect.Order = only
	}
	open = d.likeliest(open, dialect)
	m := Meaning{Turns: []game.Turn{}}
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

// orders returns the one count that the record's words speak of, as "placed 2" does,
// or else the orders to try.
func (d Draft) orders() (only Order, open []Order) {
	told := slices.DeleteFunc(slices.Clone(d.turns), func(t *turn) bool { // every game tells a win and nothing alike
		return t.counts[0].n == wholeCode || t.isOnly(present, 0) || t.isOnly(right, 0) || t.isOnly(either, 0)
	})
	eachIs := func(test func(*turn) bool) bool {
		return len(told) > 0 && !slices.ContainsFunc(told, func(t *turn) bool { return len(t.counts) > 1 || !test(t) })
	}
	switch {
	case eachIs(func(t *turn) bool { return t.has(unassigned) || t.has(right) || t.has(either) || t.style == headed }):
		return d.only, []Order{PlacedOnly, PresentOnly}
	case eachIs(func(t *turn) bool { return t.style == worded && t.has(present) }):
		only = PresentOnly
	case eachIs(func(t *turn) bool { return t.style == worded && t.has(placed) }) &&
		!eachIs(func(t *turn) bool { return !t.isOpen }):
		only = PlacedOnly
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
// One that fails is no reason to reread good ones.
func (d Draft) betterOrders(dialect Dialect) (better []Order) {
	written, failures := d.cluesUnder(dialect)
	for _, dialect.Order = range []Order{PlacedMisplaced, PresentPlaced, PlacedPresent} {
		clues, still := d.cluesUnder(dialect)
		changed := 0
		for i := range clues {
			if clues[i] != written[i] {
				changed++
			}
		}
		if still == 0 && (failures > 1 || changed == 1) {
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
