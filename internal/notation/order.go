package notation

import "slices"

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
	either  // said to be right, beside a placed count that it may or may not take in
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
