package view

import (
	"math"
	"strconv"

	"github.com/moo/moo/internal/coach"
)

func (v *View) hint(h coach.Hint, n Narrator) string {
	if h.Candidates == 1 {
		return v.T("hint.only", "guess", n.code(h.Guess))
	}
	sentences := []string{v.recommendation(h, n), n.Purpose(h.Purpose), v.outlook(h)}
	if !h.CanWin {
		sentences = append(sentences, v.T("hint.cannot_win", "clues", h.Clues))
	}
	return v.Sentences(sentences...)
}

func (v *View) recommendation(h coach.Hint, n Narrator) string {
	if h.Proved {
		return v.T("hint.proved", "guess", n.code(h.Guess))
	}
	return v.T("hint.found", "guess", n.code(h.Guess))
}

// outlook gives the chance to win where the tries could run out, and otherwise the candidates that will be left.
func (v *View) outlook(h coach.Hint) string {
	const fewTries = 3
	switch {
	case h.TriesLeft == 1:
		return v.T("hint.last_chance", "n", h.Candidates)
	case h.Chance == 1 && h.TriesLeft <= fewTries:
		return v.T("hint.sure", "n", h.Candidates, "tries", h.TriesLeft)
	case h.Chance == 1 || h.Chance == 0:
		return v.T("hint.leaves", "n", h.Candidates, "average", h.Average, "worst", h.Worst)
	case h.Proved:
		return v.T("hint.chance", "n", h.Candidates, "tries", h.TriesLeft, "percent", chancePercent(h.Chance))
	}
	return v.T("hint.chance_about", "n", h.Candidates, "tries", h.TriesLeft, "percent", chancePercent(h.Chance))
}

// chancePercent has as many decimals as it takes not to look like 0 or 100.
func chancePercent(chance float64) string {
	percent := 100 * chance
	nearestEnd := min(percent, 100-percent)
	decimals := max(int(math.Ceil(-math.Log10(nearestEnd))), 0)
	return strconv.FormatFloat(percent, 'f', decimals, 64)
}
