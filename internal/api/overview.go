package api

import (
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
)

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
