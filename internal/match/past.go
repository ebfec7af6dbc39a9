package match

import (
	"context"
	"errors"
	"io"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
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
		if errors.Is(err, play.ErrUnreadable) {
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

// Dailies returns where today's dailies stand, for those that have been begun.
func (h Host) Dailies() map[string]game.Result {
	return begunToday(h, game.Names(), func(name string) string { return play.DayOf(name, "", h.Today()) })
}

// DailyPuzzles is Dailies for the usual puzzle of each level.
func (h Host) DailyPuzzles() map[setup.Level]game.Result {
	return begunToday(h, setup.Levels, func(level setup.Level) string { return play.DayOf(setup.DefaultPuzzle, level, h.Today()) })
}

func begunToday[T comparable](h Host, dailies []T, day func(T) string) map[T]game.Result {
	results := map[T]game.Result{}
	for _, daily := range dailies {
		if attempt, err := h.History.Attempt(h.Player, day(daily)); err == nil {
			results[daily] = attempt.Result()
		}
	}
	return results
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
