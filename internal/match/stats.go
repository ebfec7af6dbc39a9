package match

import (
	"context"
	"time"

	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

// Stats are all of the player's results.
type Stats struct {
	Games   map[string]GameStats              `json:"games"`
	Puzzles map[setup.Level]*play.PuzzleStats `json:"puzzles"`
	Duels   map[setup.Level]play.Series       `json:"duels"`
}

// GameStats are the player's results in one game, beside the coach's.
type GameStats struct {
	*play.GameStats
	CoachAverage float64 `json:"coach_average"`
	Costs        []Cost  `json:"costs"` // of recent games, the oldest first
}

// A Cost is the guesses that one game lost against best play.
type Cost struct {
	Ended time.Time `json:"ended"`
	Cost  float64   `json:"cost"`
}

// Stats returns the player's results. It works out the costs of the games since it was
// last called, which may take a moment. Any that it has no time for are left to the next call.
func (h Host) Stats(ctx context.Context) (Stats, error) {
	const patience = 5 * time.Second
	counted, err := h.History.Stats(h.Player, h.Now())
	if err != nil {
		return Stats{}, err
	}
	costed, err := h.History.Costed(h.Player, h.Now())
	if err != nil {
		return Stats{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	stats := Stats{Games: map[string]GameStats{}, Puzzles: counted.Puzzles, Duels: counted.Duels}
	for name, s := range counted.Games {
		stats.Games[name] = GameStats{s, coach.Average(name), h.costs(ctx, costed[name])}
	}
	return stats, nil
}

func (h Host) costs(ctx context.Context, plays []play.Play) []Cost {
	costs := []Cost{}
	for _, p := range plays {
		if cost, err := h.cost(ctx, p); err == nil {
			costs = append(costs, Cost{p.Updated.Truncate(time.Second), cost})
		}
	}
	return costs
}

func (h Host) cost(ctx context.Context, p play.Play) (float64, error) {
	if p.Cost != nil {
		return *p.Cost, nil
	}
	cost, err := Queued(ctx, h.Coaching, func(ctx context.Context) (float64, error) {
		cost, _, err := coach.Record{Rules: p.Rules, Turns: p.Turns()}.Cost(ctx)
		return cost, err
	})
	if err == nil {
		_ = h.History.KeepCost(p, cost) // or else it is worked out again
	}
	return cost, err
}
