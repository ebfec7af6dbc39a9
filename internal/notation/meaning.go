package notation

import (
	"cmp"
	"slices"
	"strings"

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
		dropsCounts := order == PlacedOnly && slices.ContainsFunc(d.entries, func(e entry) bool { return !e.clue.mayBePlacedOnly() })
		if _, still := d.under(other); still == nil && !dropsCounts {
			failure.Orders = append(failure.Orders, order)
		}
	}
	return nil, failure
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
	allBare := !slices.ContainsFunc(d.entries, func(e entry) bool { return !e.clue.has(unassigned) })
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

// A dialect is how one record means its labels and bare numbers.
type dialect struct {
	flag       Order // the player's, which overrules a header and the letters A and B
	bare       Order // of the numbers that nothing else explains
	trial      Order // that is being tried for "right"
	bIsPlaced  bool
	placedOnly bool
	length     int
}

func (c clue) hasPartnerOfB() bool {
	return slices.ContainsFunc(c.counts, func(n count) bool { return slices.Contains(partnersOfB, n.label) })
}

// resolve returns the clue, or why it can't be read.
func (d dialect) resolve(c clue) (game.Clue, Reason) {
	if c.isLoneNumber() && c.counts[0].n == 0 {
		return game.Clue{}, ""
	}
	counts := map[role]int{}
	for i, n := range c.counts {
		role := d.roleOf(c, i)
		if role == unassigned {
			return game.Clue{}, Unordered
		}
		if _, again := counts[role]; again {
			return game.Clue{}, Unreadable
		}
		counts[role] = n.n
		if n.n == wholeCode {
			counts[role] = d.length
		}
	}
	if !d.placedOnly && d.leavesCountOpen(c, counts) {
		return game.Clue{}, Incomplete
	}
	return d.clueOf(counts)
}

func (d dialect) roleOf(c clue, i int) role {
	n := c.counts[i]
	flagged := rolesByOrder[d.flag]
	letter := strings.Index("AB", n.label)
	followsOrder := d.flag != "" && len(c.counts) <= 2 || n.role == unassigned
	switch {
	case c.style == bare && followsOrder:
		roles := rolesByOrder[cmp.Or(d.flag, d.bare, PlacedMisplaced)]
		if len(roles) != len(c.counts) {
			return unassigned
		}
		return roles[i]
	case n.role == letterB && d.bIsPlaced:
		return placed
	case len(n.label) == 1 && letter >= 0 && letter < len(flagged):
		return flagged[letter]
	case n.role == letterB:
		return misplaced
	case n.role == right && !c.has(placed):
		if d.placedOnly || n.n == wholeCode && len(c.counts) == 1 {
			return placed
		}
		return right
	case n.role == right && cmp.Or(d.flag, d.trial) == PlacedMisplaced, n.role == likelyPresent && d.flag == PlacedMisplaced:
		return misplaced
	case n.role == right, n.role == likelyPresent:
		return present
	}
	return n.role
}

// leavesCountOpen finds sentences that don't tell both counts, such as "two are right" or "none is in place".
func (d dialect) leavesCountOpen(c clue, counts map[role]int) bool {
	if c.partial || c.complete() {
		return c.partial
	}
	if n, said := counts[right]; said {
		return n > 0
	}
	if n, said := counts[wrong]; said {
		return n+counts[placed]+counts[misplaced] != d.length
	}
	first := c.counts[0]
	isOneSentence := c.style == worded && len(c.counts) == 1
	saysNoneThere := first.n == 0 && (first.role == misplaced || first.role == placed)
	return isOneSentence && saysNoneThere && c.words.has(placeNoun)
}

func (d dialect) clueOf(counts map[role]int) (game.Clue, Reason) {
	clue := game.Clue{Present: counts[placed] + counts[misplaced], Placed: counts[placed]}
	_, hasPlaced := counts[placed]
	_, hasMisplaced := counts[misplaced]
	total, hasPresent := counts[present]
	switch {
	case d.placedOnly:
		clue.Present = clue.Placed
	case !hasPresent:
	case !hasMisplaced:
		clue.Present = total
	case !hasPlaced:
		clue = game.Clue{Present: total, Placed: total - counts[misplaced]}
	case clue.Present != total:
		return clue, Impossible
	}
	if clue.Placed < 0 || clue.Placed > clue.Present || clue.Present > d.length {
		return clue, Impossible
	}
	return clue, ""
}
