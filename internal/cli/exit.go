package cli

import (
	"errors"
	"io/fs"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/view"
)

// errShown is a failure that the output has already explained.
var errShown = errors.New("failed as shown")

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

// asInput marks a failure of the file system as one of reading the player's file.
func asInput(err error) error {
	if _, ok := err.(*fs.PathError); ok {
		return view.BadInput{Err: err}
	}
	return err
}
