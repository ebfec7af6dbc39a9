package cli

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
	"github.com/spf13/cobra"
)

func (a *app) puzzleCommand() *cobra.Command {
	s := match.Setup{Puzzle: true}
	printed := 0
	command := &cobra.Command{Use: "puzzle [GAME]", RunE: func(command *cobra.Command, args []string) error {
		s.Game = gameIn(args)
		s.Daily = s.Daily || s.Date != ""
		switch {
		case !command.Flags().Changed("print"):
			return a.start(command.Context(), s)
		case s.Daily && printed > 1:
			return view.Usage(a.T("puzzle.one_daily"))
		}
		return a.printPuzzles(command.Context(), s, printed)
	}}
	a.takesGame(command)
	flags := command.Flags()
	flags.Var(choice(&s.Level, setup.Levels), "level", "LEVEL")
	flags.BoolVar(&s.Rated, "rated", false, "")
	flags.BoolVar(&s.Daily, "daily", false, "")
	flags.StringVar(&s.Date, "date", "", "YYYY-MM-DD")
	flags.Var(optionalSeed(&s.Seed), "seed", "N")
	flags.Var(count(&printed), "print", "N")
	a.addGameFlags(command, &s)
	return command
}

func (a *app) printPuzzles(ctx context.Context, s match.Setup, puzzles int) error {
	host := match.Host{Now: time.Now, Random: rand.Reader}
	if s.Rated {
		host = a.host()
	}
	collectSeldom()
	return host.MakePuzzles(ctx, s, puzzles, func(number int, puzzle match.Puzzle) error {
		if a.JSON {
			a.Emit(a.Printed(puzzle))
			return a.Failed()
		}
		if number > 1 {
			a.Say("", "")
		}
		a.Say(a.PrintedLines(puzzle, number)...)
		return a.Failed()
	})
}
