package view

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

// A Section is one part of the statistics.
type Section struct {
	Game  string   `json:"game,omitempty"`
	Title string   `json:"title"`
	Lines []string `json:"lines"`
	Chart []Bar    `json:"chart"`
	// Costs are of recent games, the oldest first, under Trend as their caption.
	Trend string `json:"trend,omitempty"`
	Costs []Bar  `json:"costs,omitempty"`
	// Habits are those that show in the same games.
	Heading string  `json:"heading,omitempty"`
	Habits  []Habit `json:"habits,omitempty"`
}

// A Habit is one in words, with the way out of it.
type Habit struct {
	Text string `json:"text"`
	Advice
}

// Stats returns a section for each game that has results,
// then for puzzles and duels, and one on what is left out.
func (v *View) Stats(all match.Stats) (sections []Section) {
	for _, name := range game.Names() {
		if s := all.Games[name]; !s.Empty() {
			sections = append(sections, v.gameSection(name, s))
		}
	}
	add := func(title string, lines ...string) {
		if lines != nil {
			sections = append(sections, Section{Title: v.T(title), Lines: lines, Chart: []Bar{}})
		}
	}
	add("puzzle.stats", v.puzzleStats(all)...)
	add("duel.stats", v.duelStats(all)...)
	about := "stats.about"
	if sections == nil {
		about = "stats.empty"
	}
	add(about, v.T("stats.what_counts"))
	return sections
}

func (v *View) gameSection(name string, s match.GameStats) Section {
	section := Section{
		Game:  name,
		Title: v.T("game." + name),
		Lines: v.gameStats(s),
		Chart: Histogram(allWins(s), s.CoachAverage),
	}
	costs := each(s.Costs, func(c match.Cost) float64 { return c.Cost })
	if len(costs) > 0 {
		section.Trend = v.trend(costs)
		section.Costs = costBars(costs)
	}
	rules, _ := game.Named(name)
	n := v.narrator(name, rules, nil)
	for _, h := range s.Habits {
		habit := n.T("habit."+string(h.Mistake), "symbols", n.noun(2))
		text := n.T("habit.line", "habit", habit, "games", h.Games, "n", len(costs), "cost", h.Cost)
		section.Habits = append(section.Habits, Habit{n.Sentences(text, n.T("habit."+h.Trend)), n.advice(h.Mistake)})
	}
	switch {
	case len(s.Habits) > 0:
		section.Heading = v.T("habit.heading", "n", len(s.Habits))
	case len(costs) >= coach.FewestForTrend:
		section.Heading = v.T("habit.none")
	}
	return section
}

// allWins adds the assisted wins to a game's histogram,
// so that a beginner who asks for help has a chart too.
func allWins(s match.GameStats) []int {
	helped := cmp.Or(s.Apart["assisted"], new(play.Tally)).Histogram
	wins := make([]int, max(len(s.Histogram), len(helped)))
	copy(wins, s.Histogram)
	for i, games := range helped {
		wins[i] += games
	}
	return wins
}

// trend compares the later half of the games with the earlier,
// once there are enough for that to mean something.
func (v *View) trend(costs []float64) string {
	if len(costs) < coach.FewestForTrend {
		return v.T("stats.mean", "mean", coach.Mean(costs), "n", len(costs))
	}
	half := len(costs) / 2
	return v.T("stats.change", "now", coach.Mean(costs[half:]), "n", len(costs)-half,
		"before", coach.Mean(costs[:half]), "earlier", half)
}

func costBars(costs []float64) (bars []Bar) {
	most := max(slices.Max(costs), 1) // so that small costs look small
	for _, cost := range costs {
		bars = append(bars, Bar{Label: fmt.Sprintf("%.1f", cost), Share: cost / most})
	}
	return bars
}

func (v *View) gameStats(s match.GameStats) []string {
	var lines []string
	helped := cmp.Or(s.Apart["assisted"], new(play.Tally))
	if s.Played+helped.Played > 0 {
		lines = append(lines, v.T("stats.played",
			"played", s.Played+helped.Played, "won", s.Won+helped.Won))
	}
	if s.Won > 0 {
		lines[0] = v.Sentences(lines[0], v.T("stats.scores", "best", s.BestScore, "mean", s.MeanScore))
	}
	if helped.Won > 0 {
		lines = append(lines, v.T("stats.assisted", "n", helped.Won,
			"mean", hundredths(helped.MeanGuesses), "best", helped.BestScore))
	}
	if s.BestStreak > 0 {
		lines = append(lines, v.T("stats.streak", "n", s.Streak, "best", s.BestStreak))
	}
	for _, kind := range play.KindsApart {
		if t := s.Apart[kind]; t != nil && t != helped {
			lines = append(lines, v.T("stats.apart", "kind", Capitalised(v.T("kind."+kind)),
				"played", t.Played, "won", t.Won))
		}
	}
	if s.Won > 0 {
		lines = append(lines, v.T("stats.guesses", "mean", hundredths(s.MeanGuesses),
			"coach", hundredths(s.CoachAverage)))
	}
	return lines
}

// Section draws a section but for its title, with bars of up to the given width.
func (v *View) Section(s Section, width int) []string {
	lines := slices.Concat(s.Lines, v.Chart(s.Chart, width))
	if len(s.Costs) > 0 {
		lines = append(lines, s.Trend, Sparkline(s.Costs))
	}
	lines = append(lines, Lines(s.Heading)...)
	for _, h := range s.Habits {
		lines = append(lines, "- "+h.Text, "  "+v.LessonCommand(h.Advice))
	}
	return lines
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

func (v *View) puzzleStats(all match.Stats) (lines []string) {
	for _, level := range setup.Levels {
		s := all.Puzzles[level]
		name := Capitalised(v.Level(level))
		line := v.T("puzzle.tally", "level", name, "played", s.Played,
			"solved", s.Solved, "flawless", s.Flawless)
		if s.BestStreak > 0 {
			line = v.Sentences(line, v.T("puzzle.streak", "n", s.Streak, "best", s.BestStreak))
		}
		if s.Played > 0 {
			lines = append(lines, line)
		}
	}
	if r := all.Rated; r.Puzzles > 0 {
		lines = append(lines, v.T("learn.rating_stats", "rating", strconv.Itoa(r.Rating), "n", r.Puzzles))
	}
	return lines
}

func (v *View) duelStats(all match.Stats) (lines []string) {
	for _, level := range append(slices.Clone(setup.Levels), play.Friend) {
		if s := all.Duels[level]; s != (play.Series{}) {
			name := Capitalised(v.Level(level))
			lines = append(lines, v.T("duel.tally", "level", name,
				"won", s.Won, "drawn", s.Drawn, "lost", s.Lost))
		}
	}
	return lines
}
