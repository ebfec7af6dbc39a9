package cli

import (
	"cmp"
	"os"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/tui"
	"github.com/moo/moo/internal/view"
)

func (a *app) mayRedraw() bool { return !a.plain && os.Getenv("TERM") != "dumb" }

func (a *app) fullScreen() bool { return a.Terminal && !a.JSON && a.mayRedraw() }

// screen runs the full screen, with the choices that its menu has kept where the command line made none.
func (a *app) screen(o tui.Options) error {
	o.Host = a.host()
	o.View = a.View
	o.In, o.Out, o.Err = os.Stdin, a.Out, a.Err
	if a.file != nil {
		o.Remember = a.file.Remember
		a.Show = cmp.Or(a.Show, view.ParseShow(a.file.Setting(tui.ShowSetting)))
		if language, ok := locale.Parse(a.file.Setting(tui.LanguageSetting)); ok && !a.given("lang") {
			a.Locale = locale.Load(language)
		}
	}
	return tui.Run(a.ctx, o)
}

// play takes a game that has been found, or why none was.
func (a *app) play(m *match.Match, err error) error {
	switch {
	case err != nil:
		return err
	case a.fullScreen():
		return a.screen(tui.Options{Match: m})
	}
	return a.Play(a.ctx, a.host(), m)
}

func (a *app) start() error {
	// A wrong call should not leave a data folder behind.
	if _, err := a.setup.Challenge(); err != nil {
		return err
	}
	return a.play(a.host().Start(a.ctx, a.setup))
}

func (a *app) menu() error {
	switch {
	case len(a.args) > 0:
		return a.unknownCommand(a.args[0])
	case a.fullScreen() && a.setup == match.Setup{}:
		return a.screen(tui.Options{})
	}
	return a.start()
}

func (a *app) resume() error { return a.play(a.host().Resume()) }

func (a *app) daily() error {
	a.setup.Daily = true
	return a.start()
}

func (a *app) puzzle() error {
	a.setup.Puzzle = true
	a.setup.Daily = a.setup.Daily || a.setup.Date != ""
	switch {
	case !a.given("print"):
		return a.start()
	case a.setup.Daily && a.printed > 1:
		return view.Usage(a.T("puzzle.one_daily"))
	}
	a.noSave = a.noSave || !a.setup.Rated // only a rating needs the history
	collectSeldom()
	return a.host().MakePuzzles(a.ctx, a.setup, a.printed, func(number int, puzzle match.Puzzle) error {
		if a.JSON {
			return a.report(a.Printed(puzzle))
		}
		if number > 1 {
			a.Say("", "")
		}
		return a.report(nil, a.PrintedLines(puzzle, number)...)
	})
}
