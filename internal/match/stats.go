package match

import (
	"context"
	"slices"
	"time"

	"github.com/moo/moo/game"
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
	Costs        []Cost  `json:"costs"`                   // of recent games, the oldest first
	CostsPending int     `json:"costs_pending,omitempty"` // so many more are left to a later call
}

// A Cost is the guesses that one game lost against best play.
type Cost struct {
	Ended time.Time `json:"ended"`
	Cost  float64   `json:"cost"`
}

// Stats returns the player's results. It works out the costs of the games that were played since it was last
// called. Those of imported games, and any that can't be kept, would make a long wait: it does a few each time.
func (h Host) Stats(ctx context.Context) (Stats, error) {
	const moment = 50 * time.Millisecond
	return h.statsWithin(ctx, moment)
}

// CatchUp works out the costs that [Host.Stats] would put off.
func (h Host) CatchUp(ctx context.Context) { _, _ = h.statsWithin(ctx, longestCosting) }

const longestCosting = 5 * time.Second

func (h Host) statsWithin(ctx context.Context, patience time.Duration) (Stats, error) {
	start := time.Now()
	counted, err := h.History.Stats(h.Player, h.Now())
	if err != nil {
		return Stats{}, err
	}
	costed, err := h.History.Costed(h.Player, counted, h.Now())
	if err != nil {
		return Stats{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, longestCosting)
	defer cancel()
	begun, keeps := false, true
	for _, p := range uncosted(costed) {
		canWait := p.FromImport() || !keeps
		if canWait && begun && time.Since(start) > patience {
			continue
		}
		begun = true
		if cost, err := h.cost(ctx, p); err == nil {
			keeps = keeps && h.History.KeepCost(*p, cost) == nil
			p.Cost = &cost
		}
	}
	stats := Stats{Games: map[string]GameStats{}, Puzzles: counted.Puzzles, Duels: counted.Duels}
	for name, s := range counted.Games {
		costs := costsOf(costed[name])
		stats.Games[name] = GameStats{s, coach.Average(name), costs, len(costed[name]) - len(costs)}
	}
	return stats, nil
}

// uncosted lets the games take turns, each from its newest play, so that every chart fills at the same pace.
func uncosted(byGame map[string][]play.Play) (plays []*play.Play) {
	for age := range play.MostCosted {
		for _, name := range game.Names() {
			if recent := byGame[name]; age < len(recent) && recent[age].Cost == nil {
				plays = append(plays, &recent[age])
			}
		}
	}
	return plays
}

func costsOf(newestFirst []play.Play) []Cost {
	costs := []Cost{}
	for _, p := range slices.Backward(newestFirst) {
		if p.Cost != nil {
			costs = append(costs, Cost{p.Updated.Truncate(time.Second), *p.Cost})
		}
	}
	return costs
}

func (h Host) cost(ctx context.Context, p *play.Play) (float64, error) {
	return Queued(ctx, h.Coaching, func(ctx context.Context) (float64, error) {
		cost, _, err := coach.Record{Rules: p.Rules, Turns: p.Turns()}.Cost(ctx)
		return cost, err
	})
}
