package cli

import (
	"cmp"
	"errors"
	"os/exec"
	"os/signal"
	"syscall"
	"time"

	"github.com/moo/moo/internal/judge"
	"github.com/moo/moo/internal/notation"
	"github.com/moo/moo/internal/view"
	"github.com/moo/moo/solver"
)

// trial returns the one that the call asks for.
func (a *app) trial() (t judge.Trial, err error) {
	switch dash := a.command.ArgsLenAtDash(); {
	case dash < 0 || dash == len(a.args):
		return t, view.Usage(a.T("judge.no_command"))
	case dash > 1:
		return t, a.extra(a.args[1])
	case dash == 0:
		a.setup.Game = ""
	}
	t = judge.Trial{
		Command: a.args[a.command.ArgsLenAtDash():],
		Clues:   cmp.Or(a.record.Clues, notation.PlacedMisplaced),
		Timeout: cmp.Or(a.timeout, 5*time.Second),
		Sample:  a.search.Sample,
		Seed:    a.seed(),
		Threads: a.search.Threads,
	}
	t.Rules, err = a.rules()
	return t, cmp.Or(
		err,
		a.atMost("sample", t.Sample, judge.MostSampled),
		a.atMost("tries", t.Rules.Tries, judge.MostTries),
		a.atMost("threads", t.Threads, mostThreads),
	)
}

func (a *app) judge() error {
	trial, err := a.trial()
	if err != nil {
		return err
	}
	// Bots get no signal that moo gets, so moo must live to end them, even through a second Ctrl-C.
	ctx, stop := signal.NotifyContext(a.ctx, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT)
	defer stop()
	progress := a.newProgress()
	trial.Progress = func(played, secrets int) { progress.show(solver.Progress{Played: played, Secrets: secrets}) }
	report, err := trial.Run(ctx)
	progress.erase()

	switch failed, notStarted := errors.AsType[judge.StartError](err); {
	case errors.Is(failed.Err, exec.ErrNotFound), errors.Is(failed.Err, exec.ErrDot):
		return view.Usage(a.T("judge.not_found", "program", view.Safe(trial.Command[0])))
	case notStarted:
		return view.Usage(a.T("judge.cannot_start", "cause", a.Error(failed.Err)))
	case report == nil || report.Secrets == 0: // Ctrl-C came before any game ended
		return err
	}
	verdict{a, trial, report}.pronounce()
	if err == nil && len(report.Failures) > 0 {
		return errShown
	}
	return err
}
