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

// A calendar is how the player stands with one game's daily.
type calendar struct {
	Game   string      `json:"game"`
	Date   string      `json:"date"`
	Number int         `json:"number,omitempty"`
	Result game.Result `json:"result,omitempty"` // once it has been begun
	play.Streaks
	Chart []view.Bar             `json:"chart"`          // of all the wins at that game
	Days  map[string]game.Result `json:"days,omitempty"` // those of a month that have been begun
}

func daily(c call) (any, error) {
	name := cmp.Or(c.Query.Get("game"), setup.DefaultGame)
	if _, known := game.Named(name); !known {
		return nil, setup.UnknownGame(name)
	}
	day := cmp.Or(c.Query.Get("date"), c.Host.Today())
	date, badDate := time.Parse(time.DateOnly, day)
	month, badMonth := time.Parse("2006-01", c.Query.Get("month"))
	if badDate != nil || badMonth != nil && c.Query.Get("month") != "" {
		return nil, view.Usage(c.T("error.bad_date"))
	}
	stats, err := c.Host.History.Stats(c.Host.Player, c.Host.Now())
	if err != nil {
		return nil, err
	}
	reply := calendar{
		Game:    name,
		Date:    day,
		Number:  max(int((date.Unix()-firstDaily.Unix())/(24*60*60))+1, 0),
		Result:  c.resultsBetween(name, date, date)[day],
		Streaks: stats.Games[name].Streaks,
		Chart:   view.Histogram(stats.Games[name].Histogram, coach.Average(name)),
	}
	if badMonth == nil {
		reply.Days = c.resultsBetween(name, month, month.AddDate(0, 1, -1))
	}
	return reply, nil
}

// resultsBetween returns those of a game's dailies that have been begun, by their dates.
func (c call) resultsBetween(name string, first, last time.Time) map[string]game.Result {
	results := map[string]game.Result{}
	for date := first; !date.After(last); date = date.AddDate(0, 0, 1) {
		day := date.Format(time.DateOnly)
		if result := c.Host.Daily(name, "", day); result != "" {
			results[day] = result
		}
	}
	return results
}
