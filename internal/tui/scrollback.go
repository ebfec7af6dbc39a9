package tui

import (
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
)

// keep notes a game for the scrollback, once however often it is opened.
func (a *app) keep(m *match.Match) {
	key := m.State().Key
	a.played = append(slices.DeleteFunc(a.played, func(other *match.Match) bool { return other.State().Key == key }), m)
}

// scrollback returns what stays on the terminal: each finished game, the last if it was left, and the assistant's record.
func (a *app) scrollback() (lines []string) {
	record := func(turns []game.Turn, show match.Show) {
		if len(lines) > 0 {
			lines = append(lines, "")
		}
		for i, turn := range turns {
			lines = append(lines, a.Turn(i+1, turn, show))
		}
	}
	for i, m := range a.played {
		if s := m.State(); m.Over() || i == len(a.played)-1 {
			record(s.Turns, a.show.For(s.Game))
			lines = append(lines, a.Ending(s, a.host.Store.Saving())...)
		}
	}
	if a.assisted != nil && len(a.assisted.Turns) > 0 {
		record(a.assisted.Turns, a.show.ForReading(a.assisted.Reading))
	}
	return lines
}
