package coach

import (
	"context"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
)

// A trail is the way that a record narrows the candidates down. A position can
// take 40 MB, so it keeps only the first and the last.
type trail struct {
	turns       []game.Turn
	start, last *engine.Position
	counts      []int // of candidates: before each turn, and after the last
	telling     []int // the turns that ruled something out, from 0
}

func (r Record) trail(ctx context.Context) (*trail, error) {
	start, err := r.start()
	if err != nil {
		return nil, err
	}
	t := &trail{turns: r.Turns, start: start}
	t.last, t.counts, err = start.Follow(ctx, r.Turns)
	if err != nil {
		return nil, err
	}
	r.remember(start, t.last)
	for i := range r.Turns {
		if t.tells(i) {
			t.telling = append(t.telling, i)
		}
	}
	return t, nil
}

func (t *trail) tells(turn int) bool { return t.counts[turn+1] < t.counts[turn] }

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
