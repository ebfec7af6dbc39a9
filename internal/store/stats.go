package store

import (
	"database/sql"
	"encoding/json"
	"errors"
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

func (t *Tally) add(games int, won bool, guesses, score int) {
	if t.Played += games; won {
		t.Won += games
		t.BestScore = max(t.BestScore, score)
		t.score += games * score
		t.guesses += games * guesses
		t.MeanGuesses = float64(t.guesses) / float64(t.Won)
		bar := min(guesses, longestCharted)
		t.Histogram = append(t.Histogram, make([]int, max(0, bar-len(t.Histogram)))...)
		t.Histogram[bar-1] += games
	}
	t.MeanScore = float64(t.score) / float64(t.Played)
}

// KindsApart names the games that are counted apart. One that is of several kinds counts as the first.
var KindsApart = []string{"custom", "evil", "hard", "assisted"}

// Stats are one player's results in one named game.
type Stats struct {
	Tally
	Streak     int               `json:"streak"`
	BestStreak int               `json:"best_streak"`
	Apart      map[string]*Tally `json:"apart"`
}

// Stats returns the results in every named game, with streaks as of today.
func (s *Store) Stats(player, today string) (map[string]*Stats, error) {
	all := map[string]*Stats{}
	for _, name := range game.Names() {
		all[name] = &Stats{Tally: Tally{Histogram: []int{}}, Apart: map[string]*Tally{}}
		if err := s.countStreaks(all[name], player, name, today); err != nil {
			return nil, err
		}
	}
	return all, s.query(func(rows *sql.Rows) error {
		var p Play
		var rules []byte
		var assisted, won bool
		var turns, games int
		err := errors.Join(rows.Scan(&p.Game, &rules, &p.Mode, &p.Hard, &assisted, &won, &turns, &games), json.Unmarshal(rules, &p.Rules))
		stats := all[p.Game]
		if err != nil || stats == nil {
			return errDamaged
		}
		// A loss counts even with help, or asking for a hint would erase it.
		tally := stats.tallyFor(setup.Custom(p.Game, p.Rules), p.Mode == Evil, p.Hard, assisted && won)
		tally.add(games, won, turns, p.Rules.Score(turns-1))
		return nil
	}, `SELECT game, rules, mode, hard, assisted, result = 'won', turns, count(*) FROM plays INDEXED BY tallies
		WHERE player = ? GROUP BY game, rules, mode, hard, assisted, result, turns
		HAVING mode != 'practice' AND result != 'playing'`, player)
}

// tallyFor takes, for each of KindsApart, whether a game is of that kind.
func (s *Stats) tallyFor(isOfKind ...bool) *Tally {
	for i, kind := range KindsApart {
		if isOfKind[i] {
			if s.Apart[kind] == nil {
				s.Apart[kind] = &Tally{Histogram: []int{}}
			}
			return s.Apart[kind]
		}
	}
	return &s.Tally
}

// countStreaks counts a date whose first attempt began on it, and was won within a day.
func (s *Store) countStreaks(stats *Stats, player, name, today string) error {
	const day = 24 * time.Hour
	now, err := time.Parse(time.DateOnly, today)
	if err != nil {
		return err
	}
	var last time.Time
	run := 0
	return s.query(func(rows *sql.Rows) error {
		var text string
		var counts, open bool
		if err := rows.Scan(&text, &counts, &open); err != nil {
			return err
		}
		date, _ := time.Parse(time.DateOnly, text)
		if date.Equal(last) || open {
			return nil
		}
		if date.Sub(last) != day || !counts {
			run = 0
		}
		if last = date; counts {
			run++
		}
		if stats.BestStreak = max(stats.BestStreak, run); now.Sub(date) <= day {
			stats.Streak = run
		}
		return nil
	}, `SELECT date, mode = 'daily' AND result = 'won' AND updated - started <= ?, result = 'playing'
		FROM plays INDEXED BY dailies WHERE player = ? AND game = ? AND date != '' ORDER BY date, started`, day.Microseconds(), player, name)
}
