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
	add := func(record []string) {
		lines = slices.Concat(lines, blank(min(len(lines), 1)), record)
	}
	for i, b := range a.played {
		if b.state.Over() || i == len(a.played)-1 {
			add(b.record())
		}
	}
	if a.assisted != nil && len(a.assisted.Turns) > 0 {
		add(a.NarratorOf(a.assisted.Reading).Record(a.assisted.Turns))
	}
	return append(lines, a.invitations...)
}

func (b *board) record() (lines []string) {
	s := b.match.Ending() // it may have been saved since it was drawn
	drawn := b.Board(s)
	for _, side := range drawn.Sides {
		if len(side.Rows) > 0 {
			lines = slices.Concat(lines, view.Lines(side.Name), b.NarratorOfGame(s).Rows(side.Rows))
		}
	}
	return append(lines, b.Farewell(drawn)...)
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
