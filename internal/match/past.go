package match

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/learn"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
)

// A Listing chooses a stretch of the history, the newest first.
type Listing struct {
	Finished, Unfinished bool // only those
	Offset               int
	Limit                int // 0 is none
}

// Listed is what a listing left out.
type Listed struct {
	More       bool
	Unreadable int
}

// List visits the games of a listing.
func (h Host) List(l Listing, visit func(State) error) (listed Listed, err error) {
	q := play.Query{Player: h.Player, Skip: l.Offset}
	switch {
	case l.Unfinished:
		q.Stage = play.Unfinished
	case l.Finished:
		q.Stage = play.Finished
	}
	seen := 0
	for p, err := range h.History.NewestFirst(q, h.Now()) {
		if errors.Is(err, refuse.Unreadable) {
			listed.Unreadable++
			continue
		}
		if err != nil {
			return listed, err
		}
		seen++
		if l.Limit > 0 && seen > l.Limit {
			listed.More = true
			break
		}
		m, _ := h.open(p, nil)
		if err := visit(m.State()); err != nil {
			return listed, err
		}
	}
	return listed, nil
}

// Daily returns where a game's daily of a date stands, or with a level its daily puzzle. It is empty until that is begun.
func (h Host) Daily(name string, level setup.Level, date string) game.Result {
	attempt, err := h.History.Attempt(h.Player, play.DayOf(name, level, date))
	if err != nil {
		return ""
	}
	return attempt.Result()
}

// Export writes the player's finished games, and returns how many could not be read.
func (h Host) Export(ctx context.Context, w io.Writer) (unreadable int, err error) {
	return h.History.Export(ctx, h.Player, w)
}

// Import merges an export into the player's games.
func (h Host) Import(ctx context.Context, r io.Reader) (play.Imported, error) {
	return h.History.Import(ctx, h.Player, r, h.Quota)
}

// Clear deletes the player's games, but for those of a round that goes on, and returns how many they were.
func (h Host) Clear() (int, error) { return h.History.Clear(h.Player) }

// Known reports whether the player has any game.
func (h Host) Known() bool { return h.History.Knows(h.Player) }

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
