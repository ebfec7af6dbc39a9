package play

import (
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
)

// Games longer than this share the last bar of a histogram.
const longestCharted = 30

// A Tally sums up finished games.
type Tally struct {
	Played      int     `json:"played"`
	Won         int     `json:"won"`
	BestScore   int     `json:"best_score"`
	MeanScore   float64 `json:"mean_score"`   // a loss scores 0
	MeanGuesses float64 `json:"mean_guesses"` // of the wins
	Histogram   []int   `json:"histogram"`    // Histogram[i] wins took i+1 guesses

	score, guesses int
}

func newTally() *Tally { return &Tally{Histogram: []int{}} }

func (t *Tally) add(g Group) {
	t.Played += g.Plays
	t.score += g.Plays * g.Score
	t.MeanScore = float64(t.score) / float64(t.Played)
	if g.Result != game.Won {
		return
	}
	t.Won += g.Plays
	t.BestScore = max(t.BestScore, g.Score)
	t.guesses += g.Plays * g.Turns
	t.MeanGuesses = float64(t.guesses) / float64(t.Won)
	bar := min(max(g.Turns, 1), longestCharted)
	for len(t.Histogram) < bar {
		t.Histogram = append(t.Histogram, 0)
	}
	t.Histogram[bar-1] += g.Plays
}

// KindsApart names the games that are counted apart, each as the first that applies.
var KindsApart = []string{"custom", "evil", "hard", "assisted"}

func (o Outline) kindApart() string {
	switch {
	case o.Custom:
		return "custom"
	case o.Mode == Evil:
		return "evil"
	case o.Hard:
		return "hard"
	case o.Assisted && o.Result == game.Won: // or a hint would erase a loss
		return "assisted"
	}
	return ""
}

// GameStats are one player's results in one named game.
type GameStats struct {
	Tally
	Streaks
	Apart map[string]*Tally `json:"apart"`
}

// Empty reports whether no game of any kind has been counted.
func (s *GameStats) Empty() bool { return s.Played == 0 && len(s.Apart) == 0 }

func (s *GameStats) add(g Group) {
	kind := g.kindApart()
	if kind == "" {
		s.Tally.add(g)
		return
	}
	if s.Apart[kind] == nil {
		s.Apart[kind] = newTally()
	}
	s.Apart[kind].add(g)
}

// PuzzleStats are the results at one level. The streaks are the best of any game's.
type PuzzleStats struct {
	Played   int `json:"played"`
	Solved   int `json:"solved"`
	Flawless int `json:"flawless"` // solved with the first answer and no hint
	Streaks
}

func (s *PuzzleStats) add(g Group) {
	s.Played += g.Plays
	if g.Result != game.Won {
		return
	}
	s.Solved += g.Plays
	if g.Flawless() {
		s.Flawless += g.Plays
	}
}

// Stats are all of one player's results.
type Stats struct {
	Games   map[string]*GameStats
	Puzzles map[setup.Level]*PuzzleStats
	Duels   map[setup.Level]Series
	Groups  []Group // that they were summed from
}

// Stats returns a player's results, with streaks as they stand on the date of now.
func (h *History) Stats(player string, now time.Time) (Stats, error) {
	groups, err := h.Groups(player)
	stats := Stats{
		Games:   map[string]*GameStats{},
		Puzzles: map[setup.Level]*PuzzleStats{},
		Duels:   map[setup.Level]Series{Friend: {}},
		Groups:  groups,
	}
	for _, name := range games {
		streaks := streaksOf(groups, name, "", now)
		stats.Games[name] = &GameStats{*newTally(), streaks, map[string]*Tally{}}
	}
	for _, level := range setup.Levels {
		stats.Duels[level] = Series{}
		s := new(PuzzleStats)
		for _, name := range games {
			streaks := streaksOf(groups, name, level, now)
			s.Streak = max(s.Streak, streaks.Streak)
			s.BestStreak = max(s.BestStreak, streaks.BestStreak)
		}
		stats.Puzzles[level] = s
	}
	for _, g := range groups {
		switch {
		case !g.Counts(), stats.Games[g.Game] == nil: // a later moo may have more games
		case g.Kind == "":
			stats.Games[g.Game].add(g)
		case g.Kind == PuzzleKind && stats.Puzzles[g.Level] != nil:
			stats.Puzzles[g.Level].add(g)
		case g.Kind == DuelKind:
			stats.Duels[g.Level] = stats.Duels[g.Level].With(g.Result, g.Plays)
		}
	}
	return stats, err
}
