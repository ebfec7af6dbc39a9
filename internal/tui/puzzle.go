package tui

import (
	"context"
	"slices"
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"github.com/moo/moo/game"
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
		return a.T("tui.puzzle") + " · " + a.T("game."+setup.DefaultPuzzle), [][]item{levels, {others}}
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
		outcome: func() ([]string, error) {
			c, err := chosen().Challenge()
			if err != nil {
				return nil, err
			}
			return []string{view.Capitalised(a.Secret(c.Rules))}, nil
		},
		submit: func() error { return a.start(chosen()) },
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
		items = append(items, item{strconv.Itoa(firstKey + i), label, a.progress(results[level]), func() error {
			return a.start(match.Setup{Puzzle: true, Level: level, Daily: true})
		}})
	}
	return items
}

// inSentences has a lock's clues said in words: in full if every one fits its line, or else in short.
func (g grid) inSentences(s match.State) grid {
	full := func(clue game.Clue) string { return g.GivenClue(clue, s.Game, s.Rules) }
	for _, sentence := range []func(game.Clue) string{full, g.shortSentence} {
		worded := g
		worded.sentence = sentence
		tooWide := func(line string) bool { return ansi.StringWidth(line) > g.column() }
		if !slices.ContainsFunc(worded.turns(s.Given), tooWide) {
			return worded
		}
	}
	return g
}

func (a *app) shortSentence(clue game.Clue) string {
	switch {
	case clue.Present == 0:
		return a.T("tui.lock_none")
	case clue.Placed == clue.Present:
		return a.T("tui.lock_placed", "n", clue.Present)
	case clue.Placed == 0:
		return a.T("tui.lock_misplaced", "n", clue.Present)
	}
	return a.T("tui.lock_mixed", "n", clue.Present, "placed", clue.Placed)
}

// lastWrong returns a puzzle's newest wrong answer, if there is one.
func lastWrong(s match.State) *match.Wrong {
	if s.PuzzleState == nil || len(s.Wrong) == 0 {
		return nil
	}
	return &s.Wrong[len(s.Wrong)-1]
}

// wrongAnswers lists the answers that have been tried.
func (a *app) wrongAnswers(s match.State) []string {
	if lastWrong(s) == nil {
		return nil
	}
	items := []string{muted.Render(a.T("tui.tried"))}
	for _, wrong := range s.Wrong {
		items = append(items, string(wrong.Guess))
	}
	return flow(items, a.column())
}

// solve has the coach work out the solution, which the ending then shows.
func (e *ending) solve() {
	e.solution = e.eventually(func(ctx context.Context) (func() []string, error) {
		steps, err := e.match.Solution(ctx)
		return func() []string {
			return e.gridOf(e.state).explanation(e.state.Given, *e.NarratorOfGame(e.state).Explained(steps))
		}, err
	})
}

// puzzleBody is read from the top, as the whole solution follows the outcome.
func (e *ending) puzzleBody(rows int) []string {
	s := e.state
	lines := slices.Concat(
		e.gap(), e.outcome(), e.gap(),
		e.gridOf(s).turns(s.Given), blank(1),
		e.paragraphs(strong, e.T("puzzle.solution")), e.solution(), blank(1),
		e.paragraphs(muted, e.Invitation(s)),
	)
	return e.turns.fromTop(lines, rows, e.T("tui.more"))
}
