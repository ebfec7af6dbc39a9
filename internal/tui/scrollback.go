package tui

import (
	"slices"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/view"
)

// keep notes a game for the scrollback, once however often it is opened.
func (a *app) keep(m *match.Match) {
	a.forget(m.State().Key)
	a.played = append(a.played, m)
}

func (a *app) forget(key string) {
	a.played = slices.DeleteFunc(a.played, func(m *match.Match) bool { return m.State().Key == key })
}

// discard drops a game from the history too, unless that refuses.
func (a *app) discard(key string) {
	err := a.host.Discard(key)
	if err == nil {
		a.forget(key)
	}
}

// scrollback returns what stays on the terminal: each finished game, the last if it was left, the assistant's record
// and the challenges that were made.
func (a *app) scrollback() (lines []string) {
	add := func(record []string) {
		if len(lines) > 0 {
			lines = append(lines, "")
		}
		lines = append(lines, record...)
	}
	for i, m := range a.played {
		if m.Over() || i == len(a.played)-1 {
			s := m.Ending()
			b := a.Board(s)
			add(append(a.record(b, a.NarratorOfGame(s)), a.Farewell(b)...))
		}
	}
	if a.assisted != nil && len(a.assisted.Turns) > 0 {
		add(a.NarratorOf(a.assisted.Reading).Record(a.assisted.Turns))
	}
	return append(lines, a.invitations...)
}

func (a *app) record(b view.Board, style view.Narrator) (lines []string) {
	for _, side := range b.Sides {
		if len(side.Rows) > 0 {
			lines = slices.Concat(lines, view.Lines(side.Name), style.Rows(side.Rows))
		}
	}
	return lines
}

// unsaved returns the fault that keeps a game of this run from the store, or nil.
func (a *app) unsaved() *play.Fault {
	for _, m := range a.played {
		if fault := m.Unsaved(); fault != nil {
			return fault
		}
	}
	return nil
}
