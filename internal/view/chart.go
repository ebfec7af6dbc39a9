package view

import (
	"math"
	"slices"
	"strconv"

	"github.com/moo/moo/internal/coach"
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

// narrowing charts the candidates at the start, which has no label, and after each turn.
// Its scale is of logarithms, where a steady game is a straight slope.
func narrowing(r coach.Review) []Bar {
	if len(r.Turns) == 0 {
		return []Bar{}
	}
	start := r.Turns[0].Before
	bars := []Bar{{Count: start, Share: 1}}
	for _, t := range r.Turns {
		share := math.Log(float64(t.After)+0.5) / math.Log(float64(start)+0.5)
		bars = append(bars, Bar{Label: string(t.Guess), Count: t.After, Share: share})
	}
	return bars
}
