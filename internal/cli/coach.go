package cli

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/line"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/notation"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/tui"
	"github.com/moo/moo/solver"
	"github.com/spf13/cobra"
)

func (a *app) addRecordFlags(command *cobra.Command, source *coach.Source, file *string) {
	command.Flags().StringVar(file, "file", "", "FILE")
	command.Flags().Var(choice[notation.Order]{&source.Clues, notation.Orders}, "clues", "ORDER")
	command.Flags().BoolVar(&source.Hard, "hard", false, "")
	a.addShowFlag(command)
	addRuleFlags(command, &source.Changes)
}

func (a *app) readRecord(ctx context.Context, source coach.Source, name string) (coach.Reading, error) {
	file, err := a.open(name)
	if err != nil {
		return coach.Reading{}, asInput(err)
	}
	defer file.Close()
	text, err := line.Interruptibly(ctx, func() (string, error) { return notation.ReadText(file) })
	if err != nil {
		return coach.Reading{}, asInput(err)
	}
	return source.ReadFile(text)
}

// namesGame tells a game's name, even a mistyped one, from a guess whose clue is the next argument.
func namesGame(args []string) bool {
	isWord := len(args) > 0 && strings.Trim(strings.ToLower(args[0]), "abcdefghijklmnopqrstuvwxyz") == ""
	return isWord && (slices.Contains(game.Names(), args[0]) || len(args) == 1 || !notation.IsClue(args[1]))
}

func (a *app) solveCommand() *cobra.Command {
	var source coach.Source
	var file string
	command := &cobra.Command{Use: "solve [GAME] [TURN…]", RunE: func(command *cobra.Command, args []string) (err error) {
		if namesGame(args) {
			source.Game, args = args[0], args[1:]
		}
		var reading coach.Reading
		switch ctx := command.Context(); {
		case len(args) > 0 && file != "":
			return usageError(a.T("cli.turns_and_file"))
		case len(args) > 0:
			reading, err = source.ReadTurns(args)
		case file != "":
			reading, err = a.readRecord(ctx, source, file)
		case !isTerminal(a.stdin):
			reading, err = a.readRecord(ctx, source, "-")
		default:
			return a.assist(ctx, source)
		}
		if err != nil {
			return err
		}
		return a.solve(command.Context(), reading)
	}}
	a.takesGame(command)
	command.Args = cobra.ArbitraryArgs
	a.addRecordFlags(command, &source, &file)
	return command
}

func (a *app) solve(ctx context.Context, reading coach.Reading) error {
	solution, err := reading.Solve(ctx)
	if err != nil {
		return err
	}
	if a.Solution(reading, solution); solution.Candidates == 0 {
		return errShown
	}
	return nil
}

func (a *app) assist(ctx context.Context, source coach.Source) error {
	assistant, err := a.Show.NewAssistant(source)
	if err != nil {
		return err
	}
	if a.fullScreen() {
		return tui.Assist(ctx, a.screen(a.host()), assistant)
	}
	return a.Assist(ctx, assistant)
}

func (a *app) reviewCommand() *cobra.Command {
	var source coach.Source
	var file string
	command := &cobra.Command{Use: "review [ID]", Args: a.atMost(1), RunE: func(command *cobra.Command, args []string) error {
		ctx := command.Context()
		if file == "" {
			if source.Changes != (setup.Changes{}) || source.Clues != "" || source.Hard {
				return usageError(a.T("cli.needs_file"))
			}
			m, err := a.host().Finished(first(args))
			if err != nil {
				return err
			}
			state := m.State()
			return a.review(ctx, m.Record(), a.Show.For(state.Game), a.T("play.title", "title", a.Title(state)), a.Outcome(state))
		}
		source.Game = first(args)
		reading, err := a.readRecord(ctx, source, file)
		if err != nil {
			return err
		}
		err = a.review(ctx, reading.Record, a.Show.ForReading(reading), a.Assumptions(reading)...)
		if errors.Is(err, solver.ErrNoCandidates) {
			return a.solve(ctx, reading) // which names the wrong clue
		}
		return err
	}}
	a.addRecordFlags(command, &source, &file)
	return command
}

func (a *app) review(ctx context.Context, record coach.Record, show match.Show, heading ...string) error {
	review, err := record.Review(ctx)
	switch {
	case err != nil:
		return err
	case a.JSON:
		a.Emit(review)
	default:
		a.Say(heading...)
		a.Say("")
		a.Review(review, show)
	}
	return nil
}
