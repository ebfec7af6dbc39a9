package view

import (
	"fmt"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// A Section is one part of the statistics.
type Section struct {
	Game  string   `json:"game"`
	Title string   `json:"title"`
	Lines []string `json:"lines"`
	Chart []Bar    `json:"chart"`
}

// Stats returns a section for each game that has results.
func (v *View) Stats(all match.Stats) []Section {
	sections := []Section{}
	for _, name := range game.Names() {
		if s := all.Games[name]; !s.Empty() {
			sections = append(sections, Section{name, v.T("game." + name), v.gameStats(s), Histogram(s.Histogram, s.CoachAverage)})
		}
	}
	return sections
}

func (v *View) gameStats(s match.GameStats) []string {
	var lines []string
	if s.Played > 0 {
		lines = append(lines, v.T("stats.played", "played", s.Played, "won", s.Won, "best", s.BestScore, "mean", s.MeanScore))
	}
	if s.BestStreak > 0 {
		lines = append(lines, v.T("stats.streak", "n", s.Streak, "best", s.BestStreak))
	}
	for _, kind := range play.KindsApart {
		if t := s.Apart[kind]; t != nil {
			lines = append(lines, v.T("stats.apart", "kind", v.T("kind."+kind), "played", t.Played, "won", t.Won))
		}
	}
	if s.Won > 0 {
		lines = append(lines, v.T("stats.guesses", "mean", fmt.Sprintf("%.2f", s.MeanGuesses), "coach", fmt.Sprintf("%.2f", s.CoachAverage)))
	}
	return lines
}

// Section draws a section but for its title, with bars of up to the given width.
func (v *View) Section(s Section, width int) []string {
	return slices.Concat(s.Lines, v.Chart(s.Chart, width))
}
