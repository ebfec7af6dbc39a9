package notation

import (
	"cmp"
	"slices"

	"github.com/moo/moo/game"
)

// A Meaning is one way to understand a draft.
type Meaning struct {
	Turns      []game.Turn
	PlacedOnly bool
	Order      Order // the one assumed, if nothing told it
}

// Meanings returns the different ways to understand the draft under the rules:
// one, unless its counts are in an unknown order.
func (d *Draft) Meanings(rules game.Rules) ([]Meaning, error) {
	if err := d.check(rules); err != nil {
		return nil, err
	}
	given := dialect{flag: d.options.Order, bare: d.options.Bare, length: rules.Length}
	given.bIsPlaced = slices.ContainsFunc(d.entries, func(e entry) bool { return e.clue.hasPartnerOfB() })
	given.placedOnly = given.flag == PlacedOnly || d.isPlacedOnly()
	if given.placedOnly {
		given.bare = PlacedOnly
	}
	if orders := d.openOrders(given); orders != nil {
		return d.underEach(orders, given)
	}
	meaning, failure := d.under(given)
	if failure == nil {
		return []Meaning{meaning}, nil
	}
	for _, order := range Orders {
		other := given
		other.flag = order
		other.placedOnly = order == PlacedOnly
		// Only a flag may throw away what a clue says, and it is not offered for that.
		dropsCounts := order == PlacedOnly && !d.allClues(clue.mayBePlacedOnly)
		if _, still := d.under(other); still == nil && !dropsCounts {
			failure.Orders = append(failure.Orders, order)
		}
	}
	return nil, failure
}

func (d *Draft) allClues(test func(clue) bool) bool {
	return !slices.ContainsFunc(d.entries, func(e entry) bool { return !test(e.clue) })
}

func (d *Draft) check(rules game.Rules) error {
	if d.Len() > MaxTurns {
		return &Error{Reason: TooManyTurns}
	}
	rules.GuessRepeats = true
	mustBePlacedOnly := d.options.Order != PlacedOnly && d.isPlacedOnly()
	for _, e := range d.entries {
		if err := rules.CheckGuess(e.guess); err != nil {
			failure := e.at.fail(BadGuess)
			failure.Err = err
			return failure
		}
		if mustBePlacedOnly && !e.clue.mayBePlacedOnly() {
			return e.at.fail(Mixed)
		}
	}
	return nil
}

// openOrders returns the orders to try, if nothing says what some counts are.
func (d *Draft) openOrders(given dialect) []Order {
	if given.flag != "" {
		return nil
	}
	var orders []Order
	for _, e := range d.entries {
		c := e.clue
		isZero := !slices.ContainsFunc(c.counts, func(n count) bool { return n.n != 0 })
		switch {
		case c.has(unassigned) && !isZero && given.bare == "":
			return Orders
		case c.has(right) && c.has(placed) && c.counts[0].role == right:
			orders = []Order{PlacedMisplaced, PresentPlaced}
		case c.has(right) && c.has(placed):
			orders = []Order{PlacedMisplaced, PlacedPresent}
		}
	}
	return orders
}

func (d *Draft) underEach(orders []Order, given dialect) ([]Meaning, error) {
	var meanings []Meaning
	var furthest *Error
	allBare := d.allClues(func(c clue) bool { return c.has(unassigned) })
	possible := 0
	for _, order := range orders {
		if order == PlacedOnly && !allBare {
			continue
		}
		trial := given
		trial.bare = cmp.Or(given.bare, order)
		trial.trial = order
		trial.placedOnly = order == PlacedOnly
		meaning, failure := d.under(trial)
		meaning.Order = order
		switch {
		case failure != nil && (furthest == nil || failure.Line > furthest.Line):
			furthest = failure
		case failure == nil:
			possible++
			if !slices.ContainsFunc(meanings, func(other Meaning) bool { return slices.Equal(other.Turns, meaning.Turns) }) {
				meanings = append(meanings, meaning)
			}
		}
	}
	if len(meanings) == 0 {
		return nil, furthest
	}
	if len(meanings) == 1 && possible == len(orders) {
		meanings[0].Order = "" // it makes no difference
	}
	return meanings, nil
}

func (d *Draft) under(dialect dialect) (Meaning, *Error) {
	meaning := Meaning{Turns: []game.Turn{}, PlacedOnly: dialect.placedOnly}
	for _, e := range d.entries {
		clue, reason := dialect.resolve(e.clue)
		if reason != "" {
			return meaning, e.at.fail(reason)
		}
		meaning.Turns = append(meaning.Turns, game.Turn{Guess: e.guess, Clue: clue})
	}
	return meaning, nil
}
