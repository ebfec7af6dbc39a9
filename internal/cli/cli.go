// Package cli is moo's commands and flags. It chooses a front end and wires it up.
package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"

	"github.com/adrg/xdg"
	"github.com/moo/moo/internal/line"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/store"
	"github.com/spf13/cobra"
	"golang.org/x/term"
)

// An app is one run of the program.
type app struct {
	line.Console
	stdin          *os.File
	languageChosen bool
	plain, noSave  bool
	store          *store.Store
}

// Main runs the program, and returns its exit status.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends whatever is left

	args := os.Args[1:]
	a := &app{stdin: os.Stdin}
	a.In, a.Out, a.Err = line.NewReader(os.Stdin), os.Stdout, os.Stderr
	a.Terminal = isTerminal(os.Stdin) && isTerminal(os.Stdout)
	// Help texts are made before flags are parsed, so they need the language sooner.
	language, chosen := locale.Match(languageFlag(args))
	if a.languageChosen = chosen; !chosen {
		language = locale.Detect(os.Getenv)
	}
	a.Locale = locale.Load(language)

	root := a.commands()
	root.SetArgs(args)
	command, err := root.ExecuteContextC(ctx)
	if a.store != nil {
		// Every turn is in the write-ahead log already, so a failure here loses nothing.
		_ = a.store.Close()
	}
	return a.exit(command, cmp.Or(err, a.Failed(), ctx.Err()))
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func languageFlag(args []string) (tag string) {
	for i, arg := range args {
		if value, ok := strings.CutPrefix(arg, "--lang="); ok {
			tag = value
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
	root.AddCommand(
		a.playCommand(), a.dailyCommand(), a.resumeCommand(), a.challengeCommand(),
		a.solveCommand(), a.reviewCommand(), a.strategyCommand(),
		a.statsCommand(), a.historyCommand(), a.exportCommand(), a.importCommand(),
		a.serveCommand(), a.completionCommand(),
	)
	flags := root.PersistentFlags()
	flags.Var(&languageValue{}, "lang", "LANG")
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

// host opens the history, unless the player has asked to leave it alone.
func (a *app) host() match.Host {
	if a.store = new(store.Store); !a.noSave {
		a.store = store.Open(cmp.Or(os.Getenv("MOO_HOME"), filepath.Join(xdg.DataHome, "moo")))
	}
	return match.Host{Store: a.store, Now: time.Now, Random: rand.Reader}
}

// open opens a file that the player named, where - is standard input.
func (a *app) open(name string) (io.ReadCloser, error) {
	if name == "-" {
		return io.NopCloser(a.stdin), nil
	}
	return os.Open(name)
}
