package coach

import (
	"context"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
)

// A trail is the way that a record narrows the candidates down. A position can
// take 40 MB, so it keeps only the first.
type trail struct {
	turns   []game.Turn
	start   *engine.Position
	counts  []int // of candidates: before each turn, and after the last
	telling []int // the turns that ruled something out, from 0
}

func (r Record) trail(ctx context.Context) (*trail, error) {
	start, err := r.start()
	if err != nil {
		return nil, err
	}
	last, counts, err := start.Follow(ctx, r.Turns)
	if err != nil {
		return nil, err
	}
	r.remember(start, last)
	t := &trail{turns: r.Turns, start: start, counts: counts}
	for i := range r.Turns {
		if t.counts[i+1] < t.counts[i] {
			t.telling = append(t.telling, i)
		}
	}
	return t, nil
}

// pick returns the turns with the given indexes.
func (t *trail) pick(indexes []int) []game.Turn {
	turns := make([]game.Turn, len(indexes))
	for i, index := range indexes {
		turns[i] = t.turns[index]
	}
	return turns
}

// numbered counts turns from 1, as players do.
func numbered(turns []int) []int {
	numbers := make([]int, len(turns))
	for i, turn := range slices.Sorted(slices.Values(turns)) {
		numbers[i] = turn + 1
	}
	return numbers
}
