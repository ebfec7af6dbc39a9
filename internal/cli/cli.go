// Package cli is moo's commands and flags. It chooses a front end and wires it up.
//
// The frame:
//
//	cli.go         one run, and the list of commands
//	flags.go       flags and arguments that commands share, and their errors
//	values.go      the kinds of value that a flag takes
//	help.go        the help, from the catalogues
//	storage.go     opening and closing the history
//	hidden.go      typing a secret unseen
//	exit.go        errors and the exit status
//
// The commands:
//
//	play.go        moo itself, play, daily and resume
//	puzzle.go, learn.go, duel.go, challenge.go, serve.go, completion.go
//	coach.go       solve and review
//	history.go     stats, history, export and import, and delete.go for history --delete
//	strategy.go    strategy, with its progress.go and its totals.go
//	judge.go       judge, with its verdict.go
package cli

import (
	"cmp"
	"context"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/moo/moo/internal/line"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/store/sqlite"
	"github.com/moo/moo/internal/view"
)

// An app is one run of the program.
type app struct {
	line.Console
	stdin          *os.File
	languageChosen bool
	plain, noSave  bool
	file           *sqlite.Store // nil until it is needed, and with noSave
	history        *play.History
}

// Main runs the program, and returns its exit status.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends whatever is left

	args := os.Args[1:]
	a := &app{stdin: os.Stdin}
	a.In = line.NewReader(os.Stdin)
	a.Out, a.Err = os.Stdout, os.Stderr
	a.Terminal = isTerminal(os.Stdin) && isTerminal(os.Stdout)
	// Help texts are made before flags are parsed, so they need the language sooner.
	language, chosen := locale.Parse(languageFlag(args))
	a.languageChosen = chosen
	if !chosen {
		language = locale.Detect(os.Getenv)
	}
	a.View = view.New(language)

	root := a.commands()
	root.SetArgs(args)
	command, err := root.ExecuteContextC(ctx)
	err = cmp.Or(err, a.Failed(), ctx.Err())
	a.closeHistory()
	return a.exit(command, err)
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func languageFlag(args []string) (tag string) {
	for i, arg := range args {
		if joined, ok := strings.CutPrefix(arg, "--lang="); ok {
			tag = joined
		} else if arg == "--lang" && i+1 < len(args) {
			tag = args[i+1]
		} else if arg == "--" {
			break
		}
	}
	return tag
}

func (a *app) commands() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click on Windows should play
	cobra.EnableCommandSorting = false
	root := a.rootCommand()
	group := func(heading string, commands ...*cobra.Command) {
		root.AddGroup(&cobra.Group{ID: heading, Title: a.T(heading)})
		for _, command := range commands {
			command.GroupID = heading
			root.AddCommand(command)
		}
	}
	group("cli.to_play", a.playCommand(), a.resumeCommand(), a.dailyCommand(), a.puzzleCommand(), a.serveCommand())
	group("cli.to_learn", a.learnCommand(), a.reviewCommand(), a.statsCommand())
	group("cli.with_a_friend", a.duelCommand(), a.challengeCommand())
	group("cli.tools", a.solveCommand(), a.strategyCommand(), a.judgeCommand(),
		a.historyCommand(), a.exportCommand(), a.importCommand(), a.completionCommand())
	root.SetHelpCommandGroupID("cli.tools")
	flags := root.PersistentFlags()
	flags.Var(languageTag(), "lang", "LANG")
	flags.BoolVar(&a.JSON, "json", false, "")
	flags.BoolVar(&a.plain, "plain", false, "")
	flags.BoolP("help", "h", false, "")
	root.Flags().Bool("version", false, "")
	root.Version = version()
	root.SetVersionTemplate("moo {{.Version}}\n")
	root.SetOut(a.Out)
	root.SetErr(a.Err)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(a.flagError)
	root.SetHelpFunc(a.help)
	root.SetHelpCommand(a.helpCommand())
	a.describe(root)
	return root
}

// release is set by the linker in a release build.
var release string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" && info.Main.Version != "" {
		return info.Main.Version
	}
	return cmp.Or(release, "(devel)")
}

// open opens a file that the player named, where - is standard input.
func (a *app) open(name string) (io.ReadCloser, error) {
	if name == "-" {
		return io.NopCloser(a.stdin), nil
	}
	return os.Open(name)
}
