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
			levels = append(levels, item{strconv.Itoa(i + 1), view.Capitalised(a.Level(level)), a.T("tui.needs_" + string(level)), func() error {
				return a.start(match.Setup{Puzzle: true, Level: level})
			}})
		}
		others := item{"m", a.T("tui.more_games"), a.T("tui.other_puzzles"), opens(a, newPuzzleForm)}
		return a.T("tui.puzzle") + " · " + a.T("game."+setup.DefaultPuzzle), [][]item{levels, {a.ratedItem(), others}}
	})
}

func newPuzzleForm(a *app) *form {
	d := newDraft(a, setup.DefaultGame)
	level := setup.Easy
	chosen := func() match.Setup {
		s := d.setup()
		s.Puzzle = true
		s.Level = level
		return s
	}
	return &form{
		app: a, title: a.T("tui.puzzle"), action: a.T("ui.start"),
		settings: func() []setting { return slices.Insert(d.secretSettings(), 1, a.levelSetting(&level)) },
		outcome:  func() ([]string, error) { return a.describe(chosen()) },
		submit:   func() error { return a.start(chosen()) },
	}
}

func (a *app) levelSetting(level *setup.Level) setting {
	return choice(a.T("tui.level"), level, setup.Levels, a.Level)
}

// dailyPuzzleItems have the keys that follow those of the dailies.
func (a *app) dailyPuzzleItems(firstKey int) (items []item) {
	results := a.host.DailyPuzzles()
	for i, level := range setup.Levels {
		label := view.Capitalised(a.T("puzzle.title", "level", a.Level(level)))
		items = append(items, item{strconv.Itoa((firstKey + i) % 10), label, a.progress(results[level]), func() error {
			return a.start(match.Setup{Puzzle: true, Level: level, Daily: true})
		}})
	}
	return items
}
