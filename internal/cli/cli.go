// Package cli is moo's commands and flags. It chooses a front end and wires it up.
//
// The frame:
//
//	cli.go       one run, and its exit status
//	commands.go  the table of commands
//	flags.go     every flag, and the errors in them; values.go has what they take
//	help.go      the help, from the catalogues, and completion
//	storage.go   opening and closing the history
//	progress.go  a sign of life during slow work
//
// The commands:
//
//	play.go      moo itself, play, daily, resume and puzzle
//	secrets.go   duel and challenge, whose secrets are typed unseen
//	coach.go     solve and review
//	history.go   stats, history, export and import; delete.go has history --delete
//	judge.go     judge; verdict.go words its report
//	learn.go, serve.go, strategy.go
package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"os/signal"
	"runtime/debug"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/moo/moo/internal/line"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/store/sqlite"
	"github.com/moo/moo/internal/view"
)

// An app is one run of the program.
type app struct {
	line.Console
	choices
	ctx     context.Context
	command *cobra.Command // the one that is running
	args    []string
	file    *sqlite.Store // nil until it is needed, and with noSave
	history *play.History
}

// errShown is a failure that the output has already explained.
var errShown = errors.New("failed as shown")

// Main runs the program, and returns its exit status.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	context.AfterFunc(ctx, stop) // a second Ctrl-C ends whatever is left

	a := &app{ctx: ctx}
	a.In = line.NewReader(os.Stdin)
	a.Out, a.Err = os.Stdout, os.Stderr
	a.Terminal = isTerminal(os.Stdin) && isTerminal(os.Stdout)
	a.View = view.New(language(os.Args[1:]))

	root := a.root()
	root.SetArgs(os.Args[1:])
	command, err := root.ExecuteC()
	err = cmp.Or(err, a.Failed(), ctx.Err())
	a.closeHistory()
	return a.exit(command, err)
}

// exit reports an error, and returns the exit status.
func (a *app) exit(command *cobra.Command, err error) int {
	if err == nil {
		return 0
	}
	refusal := a.Refusal(err)
	if refusal.Exit == refuse.Interrupted || errors.Is(err, errShown) || errors.Is(err, syscall.EPIPE) {
		return refusal.Exit
	}
	a.Note("moo: " + refusal.Message)
	if _, isUsage := err.(view.Usage); isUsage {
		a.Note(a.T("cli.see_help", "command", command.CommandPath()))
	}
	return refusal.Exit
}

// language reads --lang before the other flags, whose texts and errors need it.
func language(args []string) locale.Language {
	tag := ""
	for i, arg := range args {
		if joined, ok := strings.CutPrefix(arg, "--lang="); ok {
			tag = joined
		} else if arg == "--lang" {
			tag = first(args[i+1:])
		} else if arg == "--" {
			break
		}
	}
	if language, ok := locale.Parse(tag); ok {
		return language
	}
	return locale.Detect(os.Getenv)
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// release is set by the linker in a release build.
var release string

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && release == "" && info.Main.Version != "" {
		return info.Main.Version
	}
	return cmp.Or(release, "(devel)")
}

// report gives a program the value, or a person the lines.
func (a *app) report(value any, lines ...string) error {
	if a.JSON {
		a.Emit(value)
	} else {
		a.Say(lines...)
	}
	return a.Failed()
}

// readFile reads a file that the player named, where - is standard input.
func readFile[T any](ctx context.Context, name string, read func(io.Reader) (T, error)) (T, error) {
	result, err := line.Interruptibly(ctx, func() (none T, err error) {
		file := os.Stdin
		if name != "-" {
			if file, err = os.Open(name); err != nil {
				return none, err
			}
			defer file.Close()
		}
		return read(file)
	})
	if _, isOfFile := err.(*fs.PathError); isOfFile {
		err = view.BadInput{Err: err}
	}
	return result, err
}
