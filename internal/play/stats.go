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

func (t *Tally) add(g *Group) {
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

// KindsApart names the games that are counted apart. One that is of several kinds counts as the first.
var KindsApart = []string{"custom", "evil", "hard", "assisted"}

func (o Outline) kindApart() string {
	switch {
	case o.Custom:
		return "custom"
	case o.Mode == Evil:
		return "evil"
	case o.Hard:
		return "hard"
	case o.Assisted && o.Result == game.Won: // a loss counts even with help, or asking for a hint would erase it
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

func (s *GameStats) add(g *Group) {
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

// PuzzleStats are one player's results in the puzzles of one level. The streaks are the best of any game's.
type PuzzleStats struct {
	Played   int `json:"played"`
	Solved   int `json:"solved"`
	Flawless int `json:"flawless"` // solved with the first answer and no hint
	Streaks
}

func (s *PuzzleStats) add(g *Group) {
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

// Groups sums up a player's stored plays.
func (h *History) Groups(player string) ([]Group, error) { return h.store.Count(player) }

// Stats returns a player's results, with streaks as they stand on the date of now.
func (h *History) Stats(player string, now time.Time) (Stats, error) {
	groups, err := h.store.Count(player)
	if err != nil {
		return Stats{}, err
	}
	today := dateOf(now)
	stats := Stats{Games: map[string]*GameStats{}, Puzzles: map[setup.Level]*PuzzleStats{}, Duels: duelStats(groups), Groups: groups}
	for _, level := range setup.Levels {
		stats.Puzzles[level] = puzzleStats(groups, level, today)
	}
	for _, name := range game.Names() {
		s := &GameStats{Tally: *newTally(), Apart: map[string]*Tally{}}
		inSeries := func(g *Group) bool { return g.Kind == "" && g.Game == name }
		s.Streaks = addSeries(groups, today, inSeries, s.add)
		stats.Games[name] = s
	}
	return stats, nil
}

func puzzleStats(groups []Group, level setup.Level, today time.Time) *PuzzleStats {
	s := &PuzzleStats{}
	for _, name := range game.Names() {
		inSeries := func(g *Group) bool { return g.Kind == PuzzleKind && g.Level == level && g.Game == name }
		streaks := addSeries(groups, today, inSeries, s.add)
		s.Streak = max(s.Streak, streaks.Streak)
		s.BestStreak = max(s.BestStreak, streaks.BestStreak)
	}
	return s
}

func duelStats(groups []Group) map[setup.Level]Series {
	byLevel := map[setup.Level]Series{Friend: {}}
	for _, level := range setup.Levels {
		byLevel[level] = Series{}
	}
	for _, g := range groups {
		if g.Kind == DuelKind && g.Counts() {
			byLevel[g.Level] = byLevel[g.Level].With(g.Result, g.Plays)
		}
	}
	return byLevel
}

// addSeries adds up the groups of one series, with one attempt at each of its dailies, and returns its streaks.
func addSeries(groups []Group, today time.Time, inSeries func(*Group) bool, add func(*Group)) Streaks {
	var plays, attempts []*Group
	for i := range groups {
		switch g := &groups[i]; {
		case !inSeries(g):
		case g.Date == "":
			plays = append(plays, g)
		default:
			attempts = append(attempts, g)
		}
	}
	attempts = countedAttempts(attempts)
	for _, g := range append(plays, attempts...) {
		if g.Counts() {
			add(g)
		}
	}
	return streaksOf(attempts, today)
}
