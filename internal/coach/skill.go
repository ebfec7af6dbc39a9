package coach

import (
	"context"
	"maps"
	"math"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
)

// work is the bits that it takes to finish from so many candidates: to tell
// them apart, and two more for the guess that wins.
func work(candidates int) float64 { return math.Log2(float64(candidates)) + 2 }

// A workMeter measures skill and luck in one position. Each guess takes a pass over it, once.
type workMeter struct {
	position *engine.Position
	win      game.Clue
	expected map[game.Code]float64
}

func newWorkMeter(p *engine.Position, win game.Clue) *workMeter {
	return &workMeter{p, win, map[game.Code]float64{}}
}

func (m *workMeter) judge(ctx context.Context, v Verdict) (skill int, luck float64) {
	won := v.Placed == m.win.Placed
	if v.After == v.Before && !won {
		return 0, 0
	}
	expected := m.expectedAfter(ctx, v.Guess)
	luck = expected
	if !won {
		luck -= work(v.After)
	}
	gain := work(v.Before) - expected
	coachGain := work(v.Before) - m.expectedAfter(ctx, v.Coach)
	return int(math.Round(100 * min(gain/coachGain, 1))), luck
}

func (m *workMeter) expectedAfter(ctx context.Context, guess game.Code) float64 {
	if known, ok := m.expected[guess]; ok {
		return known
	}
	parts, _ := m.position.Split(ctx, guess) // the walk reports a context that has ended
	delete(parts, m.win)
	sum := 0.0
	// In a fixed order, so that equal splits give equal sums.
	for _, size := range slices.Sorted(maps.Values(parts)) {
		sum += float64(size) * work(size)
	}
	m.expected[guess] = sum / float64(m.position.Count())
	return m.expected[guess]
}
