package cli

import (
	"cmp"
	"context"
	"errors"
	"os/exec"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/moo/moo/internal/judge"
	"github.com/moo/moo/internal/notation"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
	"github.com/moo/moo/solver"
)

func (a *app) judgeCommand() *cobra.Command {
	trial := judge.Trial{Clues: notation.PlacedMisplaced, Timeout: 5 * time.Second}
	var changes setup.Changes
	seed := new(int64)
	command := &cobra.Command{Use: "judge [GAME] -- COMMAND…", RunE: func(command *cobra.Command, args []string) (err error) {
		dash := command.ArgsLenAtDash()
		trial.Command = args[dash:]
		trial.Seed = uint64(*seed)
		trial.Rules, err = changes.Rules(cmp.Or(gameIn(args[:dash]), setup.DefaultGame))
		if err != nil {
			return err
		}
		err = cmp.Or(
			a.within("sample", trial.Sample, judge.MostSampled),
			a.within("tries", trial.Rules.Tries, judge.MostTries),
			a.within("threads", trial.Threads, mostThreads),
		)
		if err != nil {
			return err
		}
		return a.judge(command.Context(), trial)
	}}
	a.takesGame(command)
	command.Args = a.gameAndCommand
	flags := command.Flags()
	flags.Var(count(&trial.Sample), "sample", "N")
	flags.Var(optionalSeed(&seed), "seed", "N")
	flags.Var(choice(&trial.Clues, judge.Orders), "clues", "ORDER")
	flags.Var(duration(&trial.Timeout), "timeout", "TIME")
	flags.Var(count(&trial.Threads), "threads", "N")
	addRuleFlags(command, &changes)
	return command
}

func (a *app) gameAndCommand(command *cobra.Command, args []string) error {
	dash := command.ArgsLenAtDash()
	if dash < 0 || dash == len(args) {
		return view.Usage(a.T("judge.no_command"))
	}
	return a.atMost(1)(command, args[:dash])
}

func (a *app) within(flag string, value, most int) error {
	if value > most {
		return view.Usage(a.T("cli.at_most", "flag", flag, "most", most))
	}
	return nil
}

func (a *app) judge(ctx context.Context, trial judge.Trial) error {
	// Bots get no signal that moo gets, so moo must live to end them, even through a second Ctrl-C.
	ctx, stop := signal.NotifyContext(ctx, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	progress := a.newProgress()
	trial.Progress = func(played, secrets int) { progress.show(solver.Progress{Played: played, Secrets: secrets}) }
	report, err := trial.Run(ctx)
	progress.erase()
	if failed, ok := errors.AsType[judge.StartError](err); ok {
		return view.Usage(a.cannotStart(trial.Command[0], failed.Err))
	}
	if report == nil || report.Secrets == 0 { // Ctrl-C came before any game ended
		return err
	}
	a.sayReport(trial, report)
	if err == nil && len(report.Failures) > 0 {
		return errShown
	}
	return err
}

func (a *app) cannotStart(program string, err error) string {
	if errors.Is(err, exec.ErrNotFound) || errors.Is(err, exec.ErrDot) {
		return a.T("judge.not_found", "program", view.Safe(program))
	}
	return a.T("judge.cannot_start", "cause", a.Error(err))
}
