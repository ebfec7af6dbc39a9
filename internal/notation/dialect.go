package notation

import (
	"cmp"
	"slices"

	"github.com/moo/moo/game"
)

// A Dialect is how a record means its counts.
type Dialect struct {
	Order   Order // of bare numbers, and of the letters of xAyB
	Bare    Order // of two bare numbers, if neither Order nor a header says
	Lenient bool  // counts that add up to too many are kept, as a wrong clue to be found

	trial     Order // that is being tried, where nothing says
	bIsPlaced bool
	length    int
}

// single returns the order of one count that is in force, if any.
func (d Dialect) single() Order {
	if order := cmp.Or(d.Order, d.trial); order.IsSingle() {
		return order
	}
	return ""
}

// numbers are a clue's counts by what they count.
type numbers map[role]int

func (ns numbers) has(r role) bool {
	_, ok := ns[r]
	return ok
}

func (c clue) isNothing() bool {
	leavesMoreOpen := c.has(placed) || c.has(absent) || c.isColumn || c.style == worded && c.has(misplaced)
	return len(c.counts) == 1 && c.counts[0].n == 0 && !leavesMoreOpen
}

// resolve returns the clue, or why it can't be read.
func (d Dialect) resolve(c clue) (game.Clue, Reason) {
	ns, reason := d.numbersOf(c)
	clue := game.Clue{Present: ns[placed] + ns[misplaced], Placed: ns[placed]}
	if ns.has(present) {
		clue.Present = ns[present]
	}
	if ns.has(present) && ns.has(misplaced) {
		clue.Placed = ns[present] - ns[misplaced]
	}
	most := d.length
	if d.Lenient && d.single() == "" {
		most *= 2
	}
	switch isAlone := len(ns) == 1; {
	case c.isNothing(), isAlone && ns[absent] == d.length:
		return game.Clue{}, ""
	case reason != "":
		return game.Clue{}, reason
	case isAlone && ns[placed] == d.length, isAlone && ns.has(right) && c.counts[0].n == wholeCode:
		return game.Clue{Present: d.length, Placed: d.length}, ""
	case d.single() != "" && !(isAlone && ns.has(rolesByOrder[d.single()][0])):
		return game.Clue{}, Mixed
	case d.single() == "" && d.leavesCountOpen(c, ns):
		return game.Clue{}, Incomplete
	case clue.Placed < 0, clue.Placed > min(clue.Present, d.length), clue.Present > most, ns.has(placed) && clue.Placed != ns[placed]:
		return game.Clue{}, Impossible
	}
	return clue, ""
}

// leavesCountOpen finds clues that don't tell both counts, such as "two are right" or "none is in place".
func (d Dialect) leavesCountOpen(c clue, ns numbers) bool {
	if ns.has(absent) {
		return ns[absent]+ns[placed]+ns[misplaced] != d.length
	}
	return ns.has(right) || len(ns) == 1 && (c.isColumn || c.style == worded && (ns.has(present) || c.counts[0].n == 0))
}

func (d Dialect) numbersOf(c clue) (numbers, Reason) {
	ns := numbers{}
	for i, n := range c.counts {
		if n.n == wholeCode {
			n.n = d.length
		}
		switch role := d.roleOf(c, i); {
		case role == unassigned && d.single() != "":
			return nil, Mixed
		case role == unassigned:
			return nil, Unordered
		case ns.has(role) && ns[role] != n.n:
			return nil, Unreadable
		default:
			ns[role] = n.n
		}
	}
	return ns, ""
}

func (d Dialect) roleOf(c clue, i int) role {
	n := c.counts[i]
	beside := c.counts[(i+1)%len(c.counts)]
	order := cmp.Or(d.Order, d.trial)
	letter := slices.Index([]string{"A", "B"}, n.label)
	switch roles := rolesByOrder[cmp.Or(order, d.Bare)]; {
	case n.role == unassigned && len(roles) == len(c.counts):
		return roles[i]
	case n.role == letterB && d.bIsPlaced:
		return placed
	case letter >= 0 && len(rolesByOrder[d.Order]) == 2:
		return roles[letter]
	case n.role == letterB:
		return misplaced
	case n.role != right && n.role != either:
		return n.role
	case order.IsSingle():
		return roles[0]
	case c.has(placed) && len(c.counts) == 2 && order == PlacedMisplaced && (d.Order != "" || n.role == either || i > 0):
		return misplaced
	case c.has(placed):
		return present
	case beside.role == misplaced && (beside.n == 0 || beside.n > n.n || n.terse || d.Order == PlacedMisplaced):
		return placed
	}
	return right
}

// agrees reports whether each count of a line that repeats a turn is true of its clue.
func (d Dialect) agrees(said clue, c game.Clue) bool {
	ns, reason := d.numbersOf(said)
	truth := numbers{placed: c.Placed, misplaced: c.Present - c.Placed, present: c.Present, right: c.Present}
	truth[absent] = d.length - c.Present
	for role, n := range ns {
		if n != truth[role] && (role != right || n != c.Placed) {
			return false
		}
	}
	return reason == "" || len(said.counts) == 1
}
