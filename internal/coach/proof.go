package coach

// A smallest proof is found from the sets of turns that prove nothing. Every
// proof has a turn outside each of them, so the smallest set that does is tried
// next. If it fails it is grown into another such set, and if it proves the
// claim, nothing smaller can.

import (
	"context"
	"slices"

	"github.com/moo/moo/internal/engine"
)

// The budgets of a proof. Past them it is one with no turn to spare, which may not be the smallest.
const (
	mostProofRounds = 120
	mostCoverSteps  = 200_000
)

// A claim holds in a position and in every position after it.
type claim func(*engine.Position) bool

// smallestProof returns a smallest set of turns after which the claim holds. It must hold after all.
func (t *trail) smallestProof(ctx context.Context, holds claim) []int {
	best := t.leanProof(holds)
	search := cover{steps: mostCoverSteps}
	for round, size := 0, 0; round < mostProofRounds && size < len(best) && search.steps > 0 && ctx.Err() == nil; {
		chosen, ok := search.find(nil, size)
		if !ok {
			size++
			continue
		}
		p := t.after(t.positions[0], chosen...)
		if holds(p) {
			return chosen
		}
		var outside []int
		for i := range t.turns {
			if slices.Contains(chosen, i) {
				continue
			}
			if next := t.after(p, i); next.Count() < p.Count() && holds(next) {
				outside = append(outside, i)
			} else {
				p = next
			}
		}
		search.add(outside)
		round += 1 + len(t.turns)/50
	}
	return best
}

// leanProof returns a proof from which no turn can be dropped.
func (t *trail) leanProof(holds claim) []int {
	var needed []int
	p, rest := t.positions[0], t.telling
	// The turn at which the claim comes true is needed, and those after it are not.
	for !holds(p) {
		last, q := 0, t.after(p, rest[0])
		for ; !holds(q); q = t.after(q, rest[last]) {
			last++
		}
		needed, p, rest = append(needed, rest[last]), t.after(p, rest[last]), rest[:last]
	}
	return needed
}

// A cover looks for a few turns that include one from each of its sets.
type cover struct {
	sets  [][]int // the smallest first
	steps int
}

func (c *cover) add(set []int) {
	at, _ := slices.BinarySearchFunc(c.sets, len(set), func(other []int, size int) int { return len(other) - size })
	c.sets = slices.Insert(c.sets, at, set)
}

func (c *cover) find(chosen []int, size int) ([]int, bool) {
	missed := slices.IndexFunc(c.sets, func(set []int) bool {
		return !slices.ContainsFunc(chosen, func(turn int) bool { return slices.Contains(set, turn) })
	})
	if missed < 0 {
		return chosen, true
	}
	if c.steps--; len(chosen) == size || c.steps <= 0 {
		return nil, false
	}
	for _, turn := range c.sets[missed] {
		if found, ok := c.find(append(chosen, turn), size); ok {
			return found, true
		}
	}
	return nil, false
}
