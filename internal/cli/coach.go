package cli

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/line"
	"github.com/moo/moo/internal/notation"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/tui"
	"github.com/moo/moo/internal/view"
	"github.com/moo/moo/solver"
)

// A recordFile is where a record is to be read from.
type recordFile struct{ name, encoding string }

func (a *app) addRecordFlags(command *cobra.Command, source *coach.Source, file *recordFile) {
	command.Flags().StringVar(&file.name, "file", "", "FILE")
	command.Flags().StringVar(&file.encoding, "encoding", "", "NAME")
	command.Flags().IntSliceVar(&source.Skip, "skip", nil, "LINES")
	command.Flags().Var(choice(&source.Clues, notation.Orders), "clues", "ORDER")
	command.Flags().BoolVar(&source.Hard, "hard", false, "")
	a.addShowFlag(command)
	addRuleFlags(command, &source.Changes)
}

func (a *app) readRecord(ctx context.Context, source coach.Source, from recordFile) (coach.Reading, error) {
	file, err := a.open(cmp.Or(from.name, "-"))
	if err != nil {
		return coach.Reading{}, asInput(err)
	}
	defer file.Close()
	text, err := line.Interruptibly(ctx, func() (notation.Text, error) { return notation.ReadText(file, from.encoding) })
	if errors.Is(err, notation.ErrUnknownEncoding) {
		return coach.Reading{}, view.Usage(a.T("record.unknown_encoding", "name", view.Safe(from.encoding)))
	} else if err != nil {
		return coach.Reading{}, asInput(err)
	}
	reading, err := source.ReadFile(ctx, text.Decoded)
	return reading, text.Blame(err)
}

// namesGame tells a game's name, even a mistyped one, from a guess whose clue is the next argument.
func namesGame(args []string) bool {
	if len(args) == 0 {
		return false
	}
	_, clueFollows := notation.ParseClue(first(args[1:]), "")
	if slices.Contains(game.Names(), args[0]) {
		return true
	}
	isWord := strings.Trim(strings.ToLower(args[0]), "abcdefghijklmnopqrstuvwxyz") == ""
	return !clueFollows && (isWord || gameIn(args) != args[0])
}

func (a *app) solveCommand() *cobra.Command {
	var source coach.Source
	var file recordFile
	command := &cobra.Command{Use: "solve [GAME] [TURN…]", RunE: func(command *cobra.Command, args []string) (err error) {
		if namesGame(args) {
			source.Game = gameIn(args)
			args = args[1:]
		}
		var reading coach.Reading
		ctx := command.Context()
		switch {
		case len(args) > 0 && file.name != "":
			return view.Usage(a.T("cli.turns_and_file"))
		case len(args) > 0:
			reading, err = source.ReadTurns(ctx, args)
		case file.name != "" || !isTerminal(a.stdin):
			reading, err = a.readRecord(ctx, source, file)
		default:
			return a.assist(ctx, source)
		}
		if err != nil {
			return err
		}
		return a.solve(ctx, reading)
	}}
	a.takesGame(command)
	command.Args = cobra.ArbitraryArgs
	command.Flags().BoolVar(&a.Explain, "explain", false, "")
	a.addRecordFlags(command, &source, &file)
	return command
}

func (a *app) solve(ctx context.Context, reading coach.Reading) error {
	solution, err := patiently(ctx, a, reading.Solve)
	if err != nil {
		return err
	}
	if err := a.Solution(ctx, reading, solution); err != nil {
		return err
	}
	if solution.Candidates == 0 {
		return errShown
	}
	return nil
}

func (a *app) assist(ctx context.Context, source coach.Source) error {
	assistant, err := a.NewAssistant(source)
	if err != nil {
		return err
	}
	if a.fullScreen() && !a.Explain {
		return a.screen(ctx, tui.Options{Assistant: &assistant})
	}
	return a.Assist(ctx, assistant)
}

type reviewFlags struct {
	details bool
	try     int // a turn, or 0
}

func (a *app) reviewCommand() *cobra.Command {
	var source coach.Source
	var file recordFile
	var asked reviewFlags
	command := &cobra.Command{Use: "review [ID]", Args: a.atMost(1), RunE: func(command *cobra.Command, args []string) error {
		switch {
		case file.name != "":
			source.Game = gameIn(args)
			return a.reviewRecord(command.Context(), source, file, asked)
		case source.Changes != (setup.Changes{}), source.Clues != "", source.Hard, source.Skip != nil, file.encoding != "":
			return view.Usage(a.T("cli.needs_file"))
		}
		return a.reviewGame(command.Context(), first(args), asked)
	}}
	command.Flags().BoolVar(&asked.details, "details", false, "")
	command.Flags().Var(count(&asked.try), "try", "N")
	a.addRecordFlags(command, &source, &file)
	return command
}

func (a *app) reviewGame(ctx context.Context, idOrKey string, asked reviewFlags) error {
	m, err := a.host().Finished(idOrKey)
	if err != nil {
		return err
	}
	s := m.State()
	if a.Board(s).Given { // its ending has the solution
		return a.Play(ctx, a.host(), m)
	}
	review, err := patiently(ctx, a, m.Review)
	if err != nil {
		return err
	}
	return a.review(ctx, asked, a.ReviewedGame(review, s), a.NarratorOfGame(s), a.T("play.title", "title", a.Heading(s).Title))
}

func (a *app) reviewRecord(ctx context.Context, source coach.Source, file recordFile, asked reviewFlags) error {
	reading, err := a.readRecord(ctx, source, file)
	if err != nil {
		return err
	}
	review, err := patiently(ctx, a, reading.Review)
	switch {
	case errors.Is(err, solver.ErrNoCandidates):
		return a.solve(ctx, reading) // which names the wrong clue
	case err != nil:
		return err
	}
	n := a.NarratorOf(reading)
	return a.review(ctx, asked, n.Reviewed(review), n, a.Assumptions(reading)...)
}

func (a *app) review(ctx context.Context, asked reviewFlags, review view.Reviewed, n view.Narrator, heading ...string) error {
	switch {
	case asked.try > 0:
		return a.Retry(ctx, n, review, asked.try)
	case a.JSON:
		a.Emit(review)
	default:
		a.Say(append(heading, "")...)
		a.Review(n, review, asked.details)
	}
	return nil
}
