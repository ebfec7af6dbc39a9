package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"runtime"
	"sync"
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

// printPuzzles writes each as it is made, so that any number take the same memory.
func (a *app) printPuzzles(ctx context.Context, s match.Setup, puzzles int) error {
	host := match.Host{Now: time.Now, Random: rand.Reader}
	if s.Rated {
		host = a.host()
	}
	collectSeldom()
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	var ahead []func() (match.Puzzle, error)
	for number := 1; number <= puzzles; number++ {
		// Some take ten times as long as others, so several wait for each core.
		for len(ahead) < 8*runtime.GOMAXPROCS(0) && number+len(ahead) <= puzzles {
			ahead = append(ahead, beginPuzzle(ctx, host, s, number+len(ahead)))
		}
		puzzle, err := ahead[0]()
		ahead = ahead[1:]
		if err := cmp.Or(err, a.Failed(), ctx.Err()); err != nil {
			return err
		}
		if a.JSON {
			a.Emit(a.Printed(puzzle))
			continue
		}
		if number > 1 {
			a.Say("", "")
		}
		a.Say(a.PrintedLines(puzzle, number)...)
	}
	return nil
}

// beginPuzzle makes a puzzle in the background, and returns a function that waits for it.
func beginPuzzle(ctx context.Context, host match.Host, s match.Setup, number int) func() (match.Puzzle, error) {
	made := sync.OnceValues(func() (match.Puzzle, error) { return host.MakePuzzle(ctx, s, number) })
	go made()
	return made
}
