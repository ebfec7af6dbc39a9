package match

import (
	"context"
	"errors"
	"io"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

// Stats are all of the player's results.
type Stats struct {
	Games map[string]GameStats `json:"games"`
}

// GameStats are the player's results in one game, beside the coach's.
type GameStats struct {
	*play.GameStats
	CoachAverage float64 `json:"coach_average"`
}

// Stats returns the player's results.
func (h Host) Stats() (Stats, error) {
	counted, err := h.History.Stats(h.Player, h.Now())
	stats := Stats{Games: map[string]GameStats{}}
	for name, s := range counted.Games {
		stats.Games[name] = GameStats{GameStats: s, CoachAverage: coach.Average(name)}
	}
	return stats, err
}

// A Listing chooses a stretch of the history, the newest first.
type Listing struct {
	Unfinished bool // leave out the finished
	Offset     int
	Limit      int // 0 is none
}

// Listed is what a listing left out.
type Listed struct {
	More       bool
	Unreadable int
}

// List visits the games of a listing.
func (h Host) List(l Listing, visit func(State) error) (listed Listed, err error) {
	q := play.Query{Player: h.Player}
	if l.Unfinished {
		q.Stage = play.Unfinished
	}
	seen := 0
	for p, err := range h.History.NewestFirst(q, h.Now()) {
		if errors.Is(err, play.ErrUnreadable) {
			listed.Unreadable++
			continue
		}
		if err != nil {
			return listed, err
		}
		seen++
		if seen <= l.Offset {
			continue
		}
		if l.Limit > 0 && seen-l.Offset > l.Limit {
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

// Dailies returns where today's dailies stand, for those that have been begun.
func (h Host) Dailies() map[string]game.Result {
	results := map[string]game.Result{}
	for _, name := range game.Names() {
		today := play.Play{Challenge: setup.Challenge{Game: name}, Date: h.Today()}
		if attempt, err := h.History.Attempt(h.Player, today.Day()); err == nil {
			results[name] = attempt.Result()
		}
	}
	return results
}

// Export writes the player's finished games, and returns how many could not be read.
func (h Host) Export(ctx context.Context, w io.Writer) (unreadable int, err error) {
	return h.History.Export(ctx, h.Player, w)
}

// CheckExport returns what Export would, and writes nothing.
func (h Host) CheckExport(ctx context.Context) (unreadable int, err error) {
	return h.History.CheckExport(ctx, h.Player)
}

// Import merges an export into the player's games.
func (h Host) Import(ctx context.Context, r io.Reader) (play.Imported, error) {
	return h.History.Import(ctx, h.Player, r, h.Quota)
}

// Known reports whether the player has any game.
func (h Host) Known() bool { return h.History.Knows(h.Player) }
