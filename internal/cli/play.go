package cli

import (
	"cmp"
	"context"
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/tui"
	"github.com/moo/moo/internal/view"
)

func (a *app) mayRedraw() bool { return !a.plain && os.Getenv("TERM") != "dumb" }

func (a *app) fullScreen() bool { return a.Terminal && !a.JSON && a.mayRedraw() }

// screen runs the full screen, with the choices that its menu has kept where the command line made none.
func (a *app) screen(ctx context.Context, o tui.Options) error {
	o.Host = a.host()
	o.View = a.View
	o.In, o.Out, o.Err = a.stdin, a.Out, a.Err
	if a.file != nil {
		o.Remember = a.file.Remember
		a.Show = cmp.Or(a.Show, view.ParseShow(a.file.Setting(tui.ShowSetting)))
		if language, ok := locale.Parse(a.file.Setting(tui.LanguageSetting)); ok && !a.languageChosen {
			a.Locale = locale.Load(language)
		}
	}
	return tui.Run(ctx, o)
}

func (a *app) play(ctx context.Context, host match.Host, m *match.Match) error {
	if a.fullScreen() {
		return a.screen(ctx, tui.Options{Match: m})
	}
	return a.Play(ctx, host, m)
}

func (a *app) start(ctx context.Context, setup match.Setup) error {
	// A wrong call should not leave a data folder behind.
	if _, err := setup.Challenge(); err != nil {
		return err
	}
	host := a.host()
	m, err := host.Start(ctx, setup)
	if err != nil {
		return err
	}
	return a.play(ctx, host, m)
}

func (a *app) addPlayFlags(command *cobra.Command, setup *match.Setup) {
	flags := command.Flags()
	flags.BoolVar(&setup.Hard, "hard", false, "")
	if !setup.Daily {
		flags.BoolVar(&setup.Evil, "evil", false, "")
		flags.Var(optionalText(&setup.Secret), "secret", "CODE")
		flags.Var(optionalSeed(&setup.Seed), "seed", "N")
		flags.Var(optionalText(&setup.ID), "id", "ID")
	}
	a.addGameFlags(command, setup)
}

// addGameFlags adds those that every way to play has.
func (a *app) addGameFlags(command *cobra.Command, setup *match.Setup) {
	command.Flags().BoolVar(&a.noSave, "no-save", false, "")
	a.addShowFlag(command)
	addRuleFlags(command, &setup.Changes)
}

func (a *app) rootCommand() *cobra.Command {
	var setup match.Setup
	root := &cobra.Command{
		Use: "moo [COMMAND]",
		Args: func(root *cobra.Command, args []string) error {
			if len(args) > 0 {
				return a.unknownCommand(root, args[0])
			}
			return nil
		},
		RunE: func(root *cobra.Command, _ []string) error {
			if a.fullScreen() && setup == (match.Setup{}) {
				return a.screen(root.Context(), tui.Options{})
			}
			return a.start(root.Context(), setup)
		},
	}
	a.addPlayFlags(root, &setup)
	root.Flags().VisitAll(func(flag *pflag.Flag) { flag.Hidden = true }) // play's help has them
	return root
}

func (a *app) playCommand() *cobra.Command {
	var setup match.Setup
	command := &cobra.Command{Use: "play [GAME]", RunE: func(command *cobra.Command, args []string) error {
		setup.Game = gameIn(args)
		return a.start(command.Context(), setup)
	}}
	a.takesGame(command)
	a.addPlayFlags(command, &setup)
	return command
}

func (a *app) dailyCommand() *cobra.Command {
	setup := match.Setup{Daily: true}
	command := &cobra.Command{Use: "daily [GAME]", RunE: func(command *cobra.Command, args []string) error {
		setup.Game = gameIn(args)
		return a.start(command.Context(), setup)
	}}
	a.takesGame(command)
	command.Flags().StringVar(&setup.Date, "date", "", "YYYY-MM-DD")
	a.addPlayFlags(command, &setup)
	// Rule flags are taken only to be refused with the reason.
	command.Flags().VisitAll(func(flag *pflag.Flag) { flag.Hidden = isRuleFlag(flag) })
	return command
}

func (a *app) resumeCommand() *cobra.Command {
	command := &cobra.Command{Use: "resume", Args: a.atMost(0), RunE: func(command *cobra.Command, _ []string) error {
		host := a.host()
		m, err := host.Resume()
		if err != nil {
			return err
		}
		return a.play(command.Context(), host, m)
	}}
	a.addShowFlag(command)
	return command
}
