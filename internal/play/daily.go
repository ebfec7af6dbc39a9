package play

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/moo/moo/game"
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

// otherAttempts finds the plays that forbid beginning this one: there is one attempt a day.
func (p *Play) otherAttempts() *Query {
	if p.Date == "" {
		return nil
	}
	return &Query{Player: p.Player, Day: p.Day()}
}

// precedence orders attempts at one daily, as an import can bring a second. The first is the one that counts:
// the first to end, as that showed the secret, or while none has, the earliest that has a guess.
func precedence(a, b *Group) int {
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
	var attempts []Play
	for p, err := range h.Find(Query{Player: player, Day: day}) {
		switch {
		case err == nil:
			attempts = append(attempts, p)
		case len(attempts) == 0 && !errors.Is(err, ErrUnreadable):
			return p, err
		}
	}
	if len(attempts) == 0 {
		return Play{}, ErrNotFound
	}
	return slices.MinFunc(attempts, func(a, b Play) int { return precedence(new(a.Group()), new(b.Group())) }), nil
}

// countedAttempts takes the attempts at one series of dailies, and returns one for each date, in order.
func countedAttempts(attempts []*Group) []*Group {
	slices.SortFunc(attempts, func(a, b *Group) int { return cmp.Or(cmp.Compare(a.Date, b.Date), precedence(a, b)) })
	return slices.CompactFunc(attempts, func(a, b *Group) bool { return a.Date == b.Date })
}

// Streaks are runs of dates whose daily was begun on that date, and won within a day.
type Streaks struct {
	Streak     int `json:"streak"`
	BestStreak int `json:"best_streak"`
}

// Streaks returns those of the series of dailies that a play belongs to.
func (h *History) Streaks(p *Play, now time.Time) (Streaks, error) {
	groups, err := h.store.Count(p.Player)
	own := p.Outline()
	inSeries := func(g *Group) bool { return g.Game == own.Game && g.Level == own.Level }
	return addSeries(groups, dateOf(now), inSeries, func(*Group) {}), err
}

func dateOf(now time.Time) time.Time {
	return time.Date(now.Year(), now.Month(), now.Day(), 0, 0, 0, 0, time.UTC)
}

// streaksOf takes counted attempts. A date after today, from a wrong clock, neither adds to a streak nor cuts it.
func streaksOf(attempts []*Group, today time.Time) (s Streaks) {
	var last time.Time
	run := 0
	for _, attempt := range attempts {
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
