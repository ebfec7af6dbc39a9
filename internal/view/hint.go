package view

import (
	"github.com/moo/moo/internal/coach"
)

func (v *View) hint(h coach.Hint) string {
	if h.Candidates == 1 {
		return v.T("hint.only", "guess", h.Guess)
	}
	parts := []string{v.T("hint.found", "guess", h.Guess), v.T("hint.leaves", "n", h.Candidates, "average", h.Average, "worst", h.Worst)}
	if h.Proved {
		parts[0] = v.T("hint.proved", "guess", h.Guess)
	}
	if !h.CanWin {
		parts = append(parts, v.T("hint.cannot_win", "clues", h.Clues))
	}
	return v.Sentences(parts...)
}
