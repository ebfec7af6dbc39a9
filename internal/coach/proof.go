package coach

// A smallest proof is found from the sets of turns that prove nothing. Every
// proof has a turn outside each of them, so the smallest set that does is tried
// next. If it fails it is grown into another such set, and if it is a proof,
// nothing smaller can.

import (
	"context"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
)

// The budgets of a proof. Past them it is one with no turn to spare, which may not be the smallest.
const (
	mostProofRounds = 120
	mostCoverSteps  = 200_000
	mostProofWork   = 2_500_000_000 // candidates held against a turn
)

// leanProof returns a proof: turns that rule out all of some secrets, and of which none can be dropped.
func (t *trail) leanProof(ctx context.Context, against *engine.Position) ([]int, error) {
	var needed []int
	// The turn that rules out the last of them is needed, and those after it are not.
	for rest := t.telling; against.Count() > 0; {
		_, counts, err := against.Follow(ctx, t.pick(rest))
		if err != nil {
			return nil, err
		}
		last := slices.Index(counts, 0) - 1
		needed = append(needed, rest[last])
		against, err = against.After(ctx, t.turns[rest[last]])
		if err != nil {
			return nil, err
		}
		rest = rest[:last]
	}
	return needed, nil
}

// shorten returns a smallest proof, or the given one if it finds none shorter.
func (t *trail) shorten(ctx context.Context, against *engine.Position, proof []int) ([]int, error) {
	distinct := t.distinct()
	search := cover{steps: mostCoverSteps}
	rounds := mostProofRounds
	work := int64(mostProofWork)
	for size := 0; size < len(proof) && rounds > 0 && search.steps > 0; {
		chosen, ok := search.find(ctx, nil, size)
		if !ok {
			size++
			continue
		}
		work -= against.Bulk()
		left, err := against.After(ctx, t.pick(chosen)...)
		if err != nil || left.Count() == 0 {
			return chosen, err
		}
		var outside []int
		for _, i := range distinct {
			work -= left.Bulk()
			if work < 0 {
				return proof, nil
			}
			next, err := left.After(ctx, t.turns[i])
			if err != nil {
				return nil, err
			}
			if next.Count() == 0 {
				outside = append(outside, i)
			} else {
				left = next
			}
		}
		search.add(outside)
		rounds -= 1 + len(distinct)/50 // a long record's rounds cost more
	}
	return proof, ctx.Err()
}

// distinct returns the turns that repeat no earlier one.
func (t *trail) distinct() []int {
	var indexes []int
	seen := map[game.Turn]bool{}
	for i, turn := range t.turns {
		if !seen[turn] {
			indexes = append(indexes, i)
		}
		seen[turn] = true
	}
	return indexes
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

func (c *cover) find(ctx context.Context, chosen []int, size int) ([]int, bool) {
	missed := slices.IndexFunc(c.sets, func(set []int) bool {
		return !slices.ContainsFunc(chosen, func(turn int) bool { return slices.Contains(set, turn) })
	})
	if missed < 0 {
		return chosen, true
	}
	c.steps--
	if len(chosen) == size || c.steps <= 0 || ctx.Err() != nil {
		return nil, false
	}
	for _, turn := range c.sets[missed] {
		if found, ok := c.find(ctx, append(chosen, turn), size); ok {
			return found, true
		}
	}
	return nil, false
}
