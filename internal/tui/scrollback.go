package tui

import (
	"slices"

	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/view"
)

// keep notes a game for the scrollback, once however often it is opened.
func (a *app) keep(b *board) {
	a.forget(b)
	a.played = append(a.played, b)
}

func (a *app) forget(b *board) {
	a.played = slices.DeleteFunc(a.played, func(kept *board) bool { return kept.state.Key == b.state.Key })
}

// scrollback returns what stays on the terminal: each finished game, the last if it was left, the assistant's record
// and the challenges that were made.
func (a *app) scrollback() (lines []string) {
	for i, b := range a.played {
		if !b.state.Over() && i < len(a.played)-1 {
			continue
		}
		s := b.match.Ending() // it may have been saved since
		drawn := a.Board(s)
		lines = append(lines, blank(min(len(lines), 1))...)
		for _, side := range drawn.Sides {
			if len(side.Rows) > 0 {
				lines = slices.Concat(lines, view.Lines(side.Name), a.NarratorOfGame(s).Rows(side.Rows))
			}
		}
		lines = append(lines, a.Farewell(drawn)...)
	}
	if a.assisted != nil && len(a.assisted.Turns) > 0 {
		record := a.NarratorOf(a.assisted.Reading).Record(a.assisted.Turns)
		lines = slices.Concat(lines, blank(min(len(lines), 1)), record)
	}
	return append(lines, a.invitations...)
}

// unsaved returns the fault that keeps a game of this run from the store, or nil.
func (a *app) unsaved() *play.Fault {
	for _, b := range a.played {
		if fault := b.match.Unsaved(); fault != nil {
			return fault
		}
	}
	return nil
}
