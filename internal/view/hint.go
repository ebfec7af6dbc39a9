package view

import (
	"math"
	"strconv"

	"github.com/moo/moo/internal/coach"
)

func (n Narrator) hint(h coach.Hint) string {
	if h.Candidates == 1 {
		return n.T("hint.only", "guess", n.code(h.Guess))
	}
	sentences := []string{n.recommendation(h), n.purpose(h.Purpose), n.outlook(h)}
	if !h.CanWin {
		sentences = append(sentences, n.T("hint.cannot_win", "clues", h.Clues))
	}
	return n.Sentences(sentences...)
}

func (n Narrator) recommendation(h coach.Hint) string {
	if h.Proved {
		return n.T("hint.proved", "guess", n.code(h.Guess))
	}
	return n.T("hint.found", "guess", n.code(h.Guess))
}

// outlook gives the chance to win where the tries could run out, and otherwise the candidates that will be left.
func (n Narrator) outlook(h coach.Hint) string {
	const fewTries = 3
	switch {
	case h.TriesLeft == 1:
		return n.T("hint.last_chance", "n", h.Candidates)
	case h.Chance == 1 && h.TriesLeft <= fewTries:
		return n.T("hint.sure", "n", h.Candidates, "tries", h.TriesLeft)
	case h.Worst == 1 && (h.Chance == 1 || h.Chance == 0): // a win leaves none, so the average would be under one
		return n.T("hint.settles", "n", h.Candidates)
	case h.Chance == 1 || h.Chance == 0:
		return n.T("hint.leaves", "n", h.Candidates, "average", h.Average, "worst", h.Worst)
	case h.Proved:
		return n.T("hint.chance", "n", h.Candidates, "tries", h.TriesLeft, "percent", chancePercent(h.Chance))
	}
	return n.T("hint.chance_about", "n", h.Candidates, "tries", h.TriesLeft, "percent", chancePercent(h.Chance))
}

// chancePercent has as many decimals as it takes not to look like 0 or 100.
func chancePercent(chance float64) string {
	percent := 100 * chance
	nearestEnd := min(percent, 100-percent)
	decimals := max(int(math.Ceil(-math.Log10(nearestEnd))), 0)
	return strconv.FormatFloat(percent, 'f', decimals, 64)
}
