package api

import (
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
)

// overview is what there is to play.
func (c *call) overview() (Reply, error) {
	type offer struct {
		Name  string      `json:"name"`
		Rules game.Rules  `json:"rules"`
		Daily game.Result `json:"daily,omitempty"`

		Sample  game.Code `json:"sample"` // shows what its codes look like
		Colours bool      `json:"colours"`
	}
	var body struct {
		Games      []offer                     `json:"games"`
		Puzzles    map[setup.Level]game.Result `json:"daily_puzzles"` // those that have been begun
		Unfinished *state                      `json:"unfinished"`
	}
	body.Puzzles = c.Host.DailyPuzzles()
	dailies := c.Host.Dailies()
	for _, name := range game.Names() {
		blank, _ := match.Setup{Game: name}.Blank()
		body.Games = append(body.Games, offer{name, blank.Rules, dailies[name], view.Sample(blank.Rules), c.StyleOf(blank).Colours})
	}
	if m, err := c.Host.Resume(); err == nil {
		body.Unfinished = new(c.whole(m))
	}
	return ok(body)
}
