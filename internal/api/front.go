package api

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
)

// The page fills in the messages of these groups by itself.
var pageGroups = []string{"about", "clue", "delete", "form", "game", "mark", "retry", "show", "ui", "web"}

func messages(c call) (any, error) {
	words := map[string]string{}
	for key, message := range c.Messages {
		group, _, _ := strings.Cut(key, ".")
		if slices.Contains(pageGroups, group) {
			words[key] = message
		}
	}
	names := map[locale.Language]string{}
	for language, load := range locales {
		names[language] = load().T("language.name")
	}
	reply := JSON(200, map[string]any{
		"language":  c.View.Language,
		"languages": names,
		"messages":  words,
	})
	reply.OfPage = true
	return reply, nil
}

// An offer is a game that can be played.
type offer struct {
	Name    string      `json:"name"`
	Rules   game.Rules  `json:"rules"`
	Daily   game.Result `json:"daily,omitempty"`
	Sample  game.Code   `json:"sample"` // shows what its codes look like
	Colours bool        `json:"colours"`
}

func overview(c call) (any, error) {
	var offers []offer
	for _, name := range game.Names() {
		blank, _ := match.Setup{Game: name}.Blank()
		offers = append(offers, offer{
			Name:    name,
			Rules:   blank.Rules,
			Daily:   c.Host.Daily(name, "", c.Host.Today()),
			Sample:  view.ExampleOf(blank.Rules).Secret,
			Colours: c.NarratorOfGame(blank).Colours,
		})
	}
	begun := map[setup.Level]game.Result{}
	for _, level := range setup.Levels {
		if result := c.Host.Daily(setup.DefaultPuzzle, level, c.Host.Today()); result != "" {
			begun[level] = result
		}
	}
	unfinished, _ := c.Host.Resume()
	return map[string]any{
		"games":         offers,
		"daily_puzzles": begun,
		"unfinished":    c.stateOf(unfinished),
	}, nil
}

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
