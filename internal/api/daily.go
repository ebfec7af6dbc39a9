package api

import (
	"cmp"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
)

// firstDaily has the number 1. Earlier dates can be played, but have no number.
var firstDaily = time.Date(2026, time.December, 25, 0, 0, 0, 0, time.UTC)

// A daily is how the player stands with one game's daily.
type daily struct {
	Game   string      `json:"game"`
	Date   string      `json:"date"`
	Number int         `json:"number,omitempty"`
	Result game.Result `json:"result,omitempty"` // once it has been begun
	play.Streaks
	Chart []view.Bar             `json:"chart"`          // of all the wins at that game
	Days  map[string]game.Result `json:"days,omitempty"` // those of a month that have been begun
}

func (c *call) daily() (Reply, error) {
	name := cmp.Or(c.Query.Get("game"), setup.DefaultGame)
	if _, known := game.Named(name); !known {
		return Reply{}, setup.UnknownGame(name)
	}
	date, err := time.Parse(time.DateOnly, cmp.Or(c.Query.Get("date"), c.Host.Today()))
	if err != nil {
		return Reply{}, view.Usage(c.T("error.bad_date"))
	}
	stats, err := c.Host.History.Stats(c.Host.Player, c.Host.Now())
	if err != nil {
		return Reply{}, err
	}
	reply := daily{
		Game:    name,
		Date:    date.Format(time.DateOnly),
		Number:  max(int((date.Unix()-firstDaily.Unix())/(24*60*60))+1, 0),
		Result:  c.resultOn(name, date),
		Streaks: stats.Games[name].Streaks,
		Chart:   view.Histogram(stats.Games[name].Histogram, coach.Average(name)),
	}
	if month := c.Query.Get("month"); month != "" {
		first, err := time.Parse("2006-01", month)
		if err != nil {
			return Reply{}, view.Usage(c.T("error.bad_date"))
		}
		reply.Days = c.resultsFrom(name, first)
	}
	return ok(reply)
}

func (c *call) resultOn(name string, date time.Time) game.Result {
	attempt, err := c.Host.History.Attempt(c.Host.Player, play.DayOf(name, "", date.Format(time.DateOnly)))
	if err != nil {
		return ""
	}
	return attempt.Result()
}

// resultsFrom goes on to the end of the month.
func (c *call) resultsFrom(name string, first time.Time) map[string]game.Result {
	results := map[string]game.Result{}
	for date := first; date.Month() == first.Month(); date = date.AddDate(0, 0, 1) {
		if result := c.resultOn(name, date); result != "" {
			results[date.Format(time.DateOnly)] = result
		}
	}
	return results
}
