package match

import (
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/store"
)

// Stats are the player's results in one game, beside the coach's.
type Stats struct {
	*store.Stats
	CoachAverage float64 `json:"coach_average"`
}

// Stats returns the results in each named game.
func (h Host) Stats() (map[string]Stats, error) {
	stored, err := h.Store.Stats(h.Player, h.Today())
	all := map[string]Stats{}
	for name, stats := range stored {
		all[name] = Stats{stats, coach.Average(name)}
	}
	return all, err
}

// Empty reports whether no game of any kind has been counted.
func (s Stats) Empty() bool { return s.Played == 0 && len(s.Apart) == 0 }

// History visits up to limit games, the newest first. A limit of 0 is none.
func (h Host) History(limit int, visit func(State) error) error {
	return h.Store.History(h.Player, limit, func(play store.Play) error {
		m, err := h.open(play, nil)
		if err != nil {
			return err
		}
		return visit(m.State())
	})
}

// Dailies returns where today's puzzles stand, for those that have been begun.
func (h Host) Dailies() map[string]game.Result {
	results := map[string]game.Result{}
	for _, name := range game.Names() {
		if m, err := h.open(h.Store.Daily(h.Player, name, h.Today())); err == nil {
			results[name] = m.game.Result()
		}
	}
	return results
}
