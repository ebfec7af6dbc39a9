package view

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/moo/moo/internal/locale"
)

// A Bar is one row of a chart.
type Bar struct {
	Label string  `json:"label"`
	Count int     `json:"count"`
	Share float64 `json:"share"`           // of the longest bar
	Coach bool    `json:"coach,omitempty"` // the coach's average falls here
}

// Histogram charts games by their number of guesses, and marks the coach's average unless that is 0.
func Histogram(games []int, coachAverage float64) []Bar {
	bars := []Bar{}
	first := slices.IndexFunc(games, func(n int) bool { return n > 0 })
	if first < 0 {
		return bars
	}
	most := float64(slices.Max(games))
	coach := int(math.Round(coachAverage)) - 1
	if coach >= 0 {
		first = min(first, coach)
	}
	for i := first; i < len(games) || i <= coach; i++ {
		bar := Bar{Label: strconv.Itoa(i + 1), Coach: i == coach}
		if i < len(games) {
			bar.Count = games[i]
			bar.Share = float64(games[i]) / most
		}
		bars = append(bars, bar)
	}
	return bars
}

// Chart draws bars as lines of text, with something for any share above none.
func (v *View) Chart(bars []Bar, width int) []string {
	var lines []string
	for _, bar := range bars {
		length := int(math.Ceil(bar.Share * float64(max(width, 1))))
		line := fmt.Sprintf("%3s │%s %s", bar.Label, strings.Repeat("▇", length), locale.Number(int64(bar.Count)))
		if bar.Coach {
			line += "  " + v.T("ui.coach_mark")
		}
		lines = append(lines, line)
	}
	return lines
}

// Sparkline draws bars upright, one to a character.
func Sparkline(bars []Bar) string {
	heights := []rune("▁▂▃▄▅▆▇█")
	var line []rune
	for _, bar := range bars {
		line = append(line, heights[int(math.Round(bar.Share*float64(len(heights)-1)))])
	}
	return string(line)
}
