package notation

import (
	"cmp"
	"slices"

	"github.com/moo/moo/game"
)

// A role is what a count counts.
type role uint8

const (
	unassigned role = iota // a bare number
	placed
	misplaced
	present
	letterB // misplaced, unless the record has cows or white pegs
	absent  // said not to be in the secret
	right   // said to be right, with no word of where
	either  // the same, but beside a placed count it may or may not take that in
)

// An Order says what the numbers of a clue count, where no words do.
type Order string

// The orders.
const (
	PlacedMisplaced Order = "placed-misplaced"
	PresentPlaced   Order = "present-placed"
	PlacedPresent   Order = "placed-present"
	PlacedOnly      Order = "placed"
	PresentOnly     Order = "present"
)

// Orders lists the orders, the most usual first.
var Orders = []Order{PlacedMisplaced, PresentPlaced, PlacedPresent, PlacedOnly, PresentOnly}

var rolesByOrder = map[Order][]role{
	PlacedMisplaced: {placed, misplaced},
	PresentPlaced:   {present, placed},
	PlacedPresent:   {placed, present},
	PlacedOnly:      {placed},
	PresentOnly:     {present},
}

// Valid reports whether o is one of Orders.
func (o Order) Valid() bool { return slices.Contains(Orders, o) }

// IsSingle reports whether a clue in this order is one number.
func (o Order) IsSingle() bool { return len(rolesByOrder[o]) == 1 }

// A Dialect is how a record means its counts.
type Dialect struct {
	Order   Order // of bare numbers, and of the letters of xAyB
	Bare    Order // of two bare numbers, if neither Order nor a header says
	Lenient bool  // counts that add up to too many are kept, as a wrong clue to be found

	taken     Order // where none is given
	bIsPlaced bool
	length    int
}

// settled returns the clue with the roles and numbers that its counts have in the dialect.
func (d Dialect) settled(c clue) clue {
	counts := slices.Clone(c.counts)
	for i, n := range counts {
		counts[i].role = d.roleOf(c, i)
		if n.n == wholeCode {
			counts[i].n = d.length
		}
	}
	c.counts = counts
	return c
}

func (d Dialect) roleOf(c clue, i int) role {
	n, order := c.counts[i], cmp.Or(d.Order, d.taken)
	letter := slices.Index([]string{"A", "B"}, n.label)
	isRight := n.role == right || n.role == either
	switch roles := rolesByOrder[cmp.Or(d.Order, d.Bare, d.taken)]; {
	case n.role == unassigned && len(roles) == len(c.counts):
		return roles[i]
	case n.role == letterB && d.bIsPlaced, isRight && c.isOnly(n.role, wholeCode):
		return placed
	case letter >= 0 && len(rolesByOrder[d.Order]) == 2:
		return roles[letter]
	case n.role == letterB:
		return misplaced
	case (isRight || n.role == unassigned) && order.IsSingle():
		return rolesByOrder[order][0]
	case !isRight:
		return n.role
	case c.has(misplaced) && !c.has(placed) && d.Order == PlacedMisplaced:
		return placed
	case c.has(placed) && (d.Order == PlacedMisplaced || n.role == either && order == PlacedMisplaced):
		return misplaced
	case c.has(placed) && n.role == either && d.Order == "" && (order == "" || rolesByOrder[order][i] != present):
		return unassigned
	case c.has(placed), c.isOnly(n.role, 0):
		return present
	}
	return right
}

// holds reports whether each of the settled counts is true of a clue.
func (d Dialect) holds(c clue, truth game.Clue) bool {
	values := [...]int{unassigned: -1, placed: truth.Placed, misplaced: truth.Present - truth.Placed,
		present: truth.Present, right: truth.Present, absent: d.length - truth.Present}
	isFalse := func(n count) bool {
		return n.n != values[n.role] && !(n.role == right && n.n == truth.Placed)
	}
	return !slices.ContainsFunc(c.counts, isFalse)
}

// resolve returns the one clue that has these counts, or why there is none.
func (d Dialect) resolve(c clue) (game.Clue, Reason) {
	c = d.settled(c)
	order := cmp.Or(d.Order, d.taken)
	most := d.length
	if d.Lenient && !order.IsSingle() {
		most *= 2
	}
	var fits []game.Clue
	for present := range most + 1 {
		for placed := range min(present, d.length) + 1 {
			if truth := (game.Clue{Present: present, Placed: placed}); d.holds(c, truth) {
				fits = append(fits, truth)
			}
		}
	}
	isAlone := len(c.counts) == 1
	tellsPlace := c.style == worded && c.counts[0].n > 0 && (c.has(placed) || c.has(misplaced))
	omitsZero := isAlone && (c.style == labelled || tellsPlace)
	switch {
	case c.isOnly(present, 0), c.isOnly(absent, d.length), c.isOnly(placed, d.length): // every game tells these alike
	case order.IsSingle() && !(isAlone && c.has(rolesByOrder[order][0])):
		return game.Clue{}, Mixed
	case c.has(unassigned):
		return game.Clue{}, Unordered
	case c.has(absent) && len(c.counts) == 2 && c.counts[0].n+c.counts[1].n != d.length:
		return game.Clue{}, Incomplete // "one is in place, and one is wrong" is silent about the others
	case len(fits) == 0:
		return game.Clue{}, Impossible
	case len(fits) > 1 && !omitsZero && !order.IsSingle():
		return game.Clue{}, Incomplete
	}
	return fits[0], ""
}
