package tui

import (
	"slices"
	"strconv"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
)

func newPuzzleMenu(a *app) *menu {
	return newMenu(a, func() (string, [][]item) {
		var levels []item
		for i, level := range setup.Levels {
			start := a.starts(match.Setup{Puzzle: true, Level: level})
			levels = append(levels, item{strconv.Itoa(i + 1), view.Capitalised(a.Level(level)), a.T("tui.needs_" + string(level)), start})
		}
		others := item{"m", a.T("tui.more_games"), a.T("tui.other_puzzles"), opens(a, newPuzzleForm)}
		return a.T("tui.puzzle") + " · " + a.T("game."+setup.DefaultPuzzle), [][]item{levels, {a.ratedItem(), others}}
	})
}

func newPuzzleForm(a *app) *form {
	f := newForm(a, a.T("tui.puzzle"), match.Setup{Puzzle: true, Level: setup.Easy})
	f.settings = func() []setting { return slices.Insert(f.secretSettings(), 1, f.levelSetting()) }
	return f
}

// dailyPuzzleItems have the keys that follow those of the dailies.
func (a *app) dailyPuzzleItems(firstKey int) (items []item) {
	for i, level := range setup.Levels {
		label := view.Capitalised(a.T("puzzle.title", "level", a.Level(level)))
		start := a.starts(match.Setup{Puzzle: true, Level: level, Daily: true})
		items = append(items, item{strconv.Itoa((firstKey + i) % 10), label, a.progress(a.host.Daily(setup.DefaultPuzzle, level, a.host.Today())), start})
	}
	return items
}
