package notation

import "slices"

// A role is what a count counts.
type role int

const (
	unassigned role = iota // a bare number that no header explains
	placed
	misplaced
	present
	letterB       // misplaced, unless the record has cows or white pegs
	absent        // an empty peg, which adds nothing to the others
	wrong         // said not to be in the secret
	nothing       // the whole clue: no symbol is present
	right         // said to be right, with or without the placed ones
	likelyPresent // said to be right, in a way that takes in the placed ones unless an Order says otherwise
)

// An Order says what the numbers of a clue count, where no words do.
type Order string

// The orders.
const (
	PlacedMisplaced Order = "placed-misplaced"
	PresentPlaced   Order = "present-placed"
	PlacedPresent   Order = "placed-present"
	PlacedOnly      Order = "placed"
)

// Orders lists the orders, the most usual first.
var Orders = []Order{PlacedMisplaced, PresentPlaced, PlacedPresent, PlacedOnly}

// Valid reports whether o is one of Orders.
func (o Order) Valid() bool { return slices.Contains(Orders, o) }

var rolesByOrder = map[Order][]role{
	PlacedMisplaced: {placed, misplaced},
	PresentPlaced:   {present, placed},
	PlacedPresent:   {placed, present},
	PlacedOnly:      {placed},
}
