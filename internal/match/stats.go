package match

import (
	"context"
	"slices"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/learn"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

// Stats are all of the player's results.
type Stats struct {
	Games   map[string]GameStats              `json:"games"`
	Puzzles map[setup.Level]*play.PuzzleStats `json:"puzzles"`
	Duels   map[setup.Level]play.Series       `json:"duels"`
	Rated   learn.Rating                      `json:"rated"`
}

// GameStats are the player's results in one game, beside the coach's.
type GameStats struct {
	*play.GameStats
	CoachAverage float64       `json:"coach_average"`
	Costs        []Cost        `json:"costs"`  // of recent games, the oldest first
	Habits       []coach.Habit `json:"habits"` // in those games, the costliest first
}

// A Cost is about how many guesses one game lost against best play.
type Cost struct {
	Ended time.Time `json:"ended"`
	Cost  float64   `json:"cost"`
}

// Stats returns the player's results.
func (h Host) Stats(ctx context.Context) (Stats, error) {
	counted, err := h.History.Stats(h.Player, h.Now())
	if err != nil {
		return Stats{}, err
	}
	recent, err := h.History.Costed(h.Player, counted, h.Now())
	if err != nil {
		return Stats{}, err
	}
	return Queued(ctx, h.Coaching, func(ctx context.Context) (_ Stats, err error) {
		stats := Stats{Games: map[string]GameStats{}, Puzzles: counted.Puzzles, Duels: counted.Duels}
		stats.Rated = learn.ProgressOf(counted.Groups).Rating
		for name, s := range counted.Games {
			stats.Games[name], err = withForm(ctx, name, s, recent[name])
			if err != nil {
				return Stats{}, err
			}
		}
		return stats, nil
	})
}

func withForm(ctx context.Context, name string, counted *play.GameStats, newestFirst []play.Play) (GameStats, error) {
	s := GameStats{counted, coach.Average(name), []Cost{}, []coach.Habit{}}
	if len(newestFirst) == 0 {
		return s, nil
	}
	var plays [][]game.Turn
	for _, p := range slices.Backward(newestFirst) {
		plays = append(plays, p.Turns())
		s.Costs = append(s.Costs, Cost{Ended: p.Updated.Truncate(time.Second)})
	}
	form, err := coach.FormOf(ctx, newestFirst[0].Rules, plays)
	for i, cost := range form.Costs {
		s.Costs[i].Cost = cost
	}
	s.Habits = form.Habits
	return s, err
}
