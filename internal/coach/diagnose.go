package coach

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
)

// A Diagnosis is why no secret fits. Turns count from 1.
type Diagnosis struct {
	Suspects    []int        `json:"suspects"` // turns that alone could be the wrong one
	Corrections []Correction `json:"corrections"`
	Conflict    []int        `json:"conflict"` // if there is no suspect: a smallest set that can't all be right
}

// A Correction is the clues that would make a suspect fit,
// the closest to the written one first.
type Correction struct {
	Turn  int         `json:"turn"`
	Clues []game.Clue `json:"clues"`
}

// diagnose takes a record that leaves no candidate.
func (r Record) diagnose(ctx context.Context) (*Diagnosis, error) {
	start, err := r.start()
	if err != nil {
		return nil, err
	}
	q := inquiry{ctx: ctx}
	// A turn that alone could be wrong is in every set of turns that conflict.
	q.conflict = q.lean(start, r.Turns)
	outside := slices.Clone(r.Turns)
	for _, turn := range q.conflict {
		outside = without(outside, turn)
	}
	common := q.after(start, outside...)
	d := &Diagnosis{Suspects: []int{}, Corrections: []Correction{}, Conflict: []int{}}
	for _, number := range r.numbers(q.conflict) {
		turn := r.Turns[number-1]
		others := q.after(common, without(q.conflict, turn)...)
		if parts, _ := others.Split(ctx, turn.Guess); len(parts) > 0 {
			d.Suspects = append(d.Suspects, number)
			clues := closestFirst(parts, turn.Clue)
			d.Corrections = append(d.Corrections, Correction{number, clues})
		}
	}
	if len(d.Suspects) == 0 {
		q.budget = conflictBudget
		q.shorten(start, nil, r.Turns)
		d.Conflict = r.numbers(q.lean(start, q.conflict))
	}
	return d, ctx.Err()
}

// numbers returns those of some of the turns, in order.
func (r Record) numbers(turns []game.Turn) (numbers []int) {
	for _, turn := range turns {
		numbers = append(numbers, slices.Index(r.Turns, turn)+1)
	}
	slices.Sort(numbers)
	return numbers
}

// without leaves out the first turn that is like the given one.
func without(turns []game.Turn, turn game.Turn) []game.Turn {
	i := slices.Index(turns, turn)
	return slices.Concat(turns[:i], turns[i+1:])
}

func closestFirst(parts map[game.Clue]int, written game.Clue) []game.Clue {
	distance := func(c game.Clue) int {
		present := c.Present - written.Present
		placed := c.Placed - written.Placed
		return present*present + placed*placed + (present-placed)*(present-placed)
	}
	return slices.SortedFunc(maps.Keys(parts), func(a, b game.Clue) int {
		return cmp.Or(distance(a)-distance(b), cmp.Compare(a.String(), b.String()))
	})
}

const (
	// conflictBudget is in candidates held against a turn.
	// Past it, a conflict may not be the smallest.
	conflictBudget = 6_000_000_000
	// turnWork stands for preparing a turn.
	turnWork = 2000
)

// An inquiry looks for few turns that rule out every secret.
// Once its context has ended, its results are of no use.
type inquiry struct {
	ctx      context.Context
	budget   int64
	conflict []game.Turn // the smallest so far
}

func (q *inquiry) after(p *engine.Position, turns ...game.Turn) *engine.Position {
	next, _ := p.After(q.ctx, turns...)
	return cmp.Or(next, p)
}

// telling returns those of the turns that rule something out,
// if in the end they leave nothing.
func (q *inquiry) telling(p *engine.Position, turns []game.Turn) (telling []game.Turn) {
	_, counts, _ := p.Follow(q.ctx, turns)
	for i := range max(slices.Index(counts, 0), 0) {
		if counts[i+1] < counts[i] {
			telling = append(telling, turns[i])
		}
	}
	q.budget -= p.Bulk()*int64(len(telling)+1) + turnWork*int64(len(turns))
	return telling
}

// lean returns a conflict with no turn to spare.
// The turn that rules out the last candidate is needed, and those after it are not.
func (q *inquiry) lean(p *engine.Position, turns []game.Turn) (needed []game.Turn) {
	for turns = q.telling(p, turns); len(turns) > 0; turns = q.telling(p, turns) {
		last := turns[len(turns)-1]
		needed = append(needed, last)
		p = q.after(p, last)
	}
	return needed
}

// shorten looks for a smaller conflict of the chosen turns, which lead to the position,
// and some of the others. It tries those with the turn that rules out the last candidate,
// and then does without that turn.
func (q *inquiry) shorten(p *engine.Position, chosen, others []game.Turn) {
	if p.Count() == 0 {
		q.conflict = slices.Clone(chosen)
	}
	for len(chosen)+1 < len(q.conflict) && q.budget > 0 {
		telling := q.telling(p, others)
		if len(telling) == 0 {
			return
		}
		last := telling[len(telling)-1]
		others = slices.DeleteFunc(slices.Clone(others), func(t game.Turn) bool { return t == last })
		q.shorten(q.after(p, last), append(chosen, last), others)
	}
}
