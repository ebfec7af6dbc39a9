package play

import (
	"cmp"
	"slices"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
)

const oneDay = 24 * time.Hour

// Day names the daily that a play is an attempt at. It is empty for any other play.
func (p *Play) Day() string {
	if p.Date == "" {
		return ""
	}
	_, level := p.Kind()
	return DayOf(p.Game, level, p.Date)
}

// DayOf names a daily. Only a puzzle has a level.
func DayOf(name string, level setup.Level, date string) string {
	return name + " " + date + " " + string(level)
}

// precedence orders attempts at one daily, as an import can bring a second.
// The one that counts is the first to end, as that showed the secret,
// or while none has, the earliest that has a guess.
func precedence(a, b Group) int {
	switch aOver, bOver := a.Result != game.Playing, b.Result != game.Playing; {
	case aOver && bOver:
		return cmp.Or(a.Updated.Compare(b.Updated), a.Started.Compare(b.Started))
	case aOver:
		return -1
	case bOver:
		return 1
	}
	return cmp.Or(min(b.Turns, 1)-min(a.Turns, 1), a.Started.Compare(b.Started))
}

// Counts reports whether a play is anything but a second attempt at a daily.
func (h *History) Counts(p *Play) bool {
	if p.Date == "" {
		return true
	}
	attempt, err := h.Attempt(p.Player, p.Day())
	return err != nil || attempt.Key == p.Key
}

// Attempt returns the attempt that counts at a daily, which is named as by [Play.Day].
func (h *History) Attempt(player, day string) (Play, error) {
	var attempt Play
	var fault error
	for p, err := range readable(h.Find(Query{Player: player, Day: day})) {
		if err != nil {
			fault = err
		} else if attempt.Key == "" || precedence(p.Group(), attempt.Group()) < 0 {
			attempt = p
		}
	}
	if attempt.Key == "" { // one that waits is found even in a fault
		return attempt, cmp.Or[error](fault, refuse.NotFound)
	}
	return attempt, nil
}

// Groups sums up a player's stored plays in order of date, with one attempt at each daily.
func (h *History) Groups(player string) ([]Group, error) {
	byDay := func(a, b Group) int {
		return cmp.Or(cmp.Compare(a.Date, b.Date), cmp.Compare(a.Game, b.Game), cmp.Compare(a.Level, b.Level))
	}
	groups, err := h.store.Count(player)
	slices.SortFunc(groups, func(a, b Group) int { return cmp.Or(byDay(a, b), precedence(a, b)) })
	sameDay := func(a, b Group) bool { return a.Date != "" && byDay(a, b) == 0 }
	return slices.CompactFunc(groups, sameDay), err
}

// Streaks are runs of dates whose daily was begun on that date, and won within a day.
type Streaks struct {
	Streak     int `json:"streak"`
	BestStreak int `json:"best_streak"`
}

// Streaks returns those of the series of dailies that a play belongs to.
func (h *History) Streaks(p *Play, now time.Time) (Streaks, error) {
	groups, err := h.Groups(p.Player)
	_, level := p.Kind()
	return streaksOf(groups, p.Game, level, now), err
}

// A date after today, from a wrong clock, neither adds to a streak nor cuts it.
func streaksOf(groups []Group, name string, level setup.Level, now time.Time) (s Streaks) {
	today := time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC)
	var last time.Time
	run := 0
	for _, attempt := range groups {
		if attempt.Date == "" || attempt.Game != name || attempt.Level != level {
			continue
		}
		date, _ := time.Parse(time.DateOnly, attempt.Date)
		if date.After(today) || attempt.Result == game.Playing {
			continue
		}
		inTime := attempt.Mode == Daily && attempt.Updated.Sub(attempt.Started) <= oneDay
		switch {
		case !inTime || attempt.Result != game.Won || !attempt.Counts():
			run = 0
		case date.Sub(last) == oneDay:
			run++
		default:
			run = 1
		}
		last = date
		s.BestStreak = max(s.BestStreak, run)
	}
	if today.Sub(last) <= oneDay {
		s.Streak = run
	}
	return s
}
