package locale

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/store"
)

// Stats sums up a player's results in one game, but for the chart.
func (l *Locale) Stats(s match.Stats) []string {
	var lines []string
	if s.Played > 0 {
		lines = append(lines, l.T("stats.played", "played", s.Played, "won", s.Won, "best", s.BestScore, "mean", s.MeanScore))
	}
	if s.BestStreak > 0 {
		lines = append(lines, l.T("stats.streak", "n", s.Streak, "best", s.BestStreak))
	}
	for _, kind := range store.KindsApart {
		if t := s.Apart[kind]; t != nil {
			lines = append(lines, l.T("stats.apart", "kind", l.T("kind."+kind), "played", t.Played, "won", t.Won))
		}
	}
	if s.Won > 0 {
		lines = append(lines, l.T("stats.guesses", "mean", fmt.Sprintf("%.2f", s.MeanGuesses), "coach", fmt.Sprintf("%.2f", s.CoachAverage)))
	}
	return lines
}

// Bar draws a share of the width, and something for any share above none.
func Bar(share float64, width int) string {
	return strings.Repeat("▇", int(math.Ceil(share*float64(max(width, 1)))))
}

// Chart draws games by their number of guesses, and points to the coach's average unless that is 0.
func (l *Locale) Chart(histogram []int, coachAverage float64, width int) []string {
	first := slices.IndexFunc(histogram, func(n int) bool { return n > 0 })
	if first < 0 {
		return nil
	}
	most, coach := slices.Max(histogram), int(coachAverage+0.5)-1
	if coach >= 0 {
		first = min(first, coach)
		histogram = append(slices.Clone(histogram), make([]int, max(0, coach+1-len(histogram)))...)
	}
	var lines []string
	for i := first; i < len(histogram); i++ {
		line := fmt.Sprintf("%3d │%s %s", i+1, Bar(float64(histogram[i])/float64(most), width), Number(int64(histogram[i])))
		if i == coach {
			line += "  " + l.T("ui.coach_mark")
		}
		lines = append(lines, line)
	}
	return lines
}
