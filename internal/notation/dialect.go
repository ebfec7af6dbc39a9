package notation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/moo/moo/game"
)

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
