package cli

import (
	"context"
	"errors"
	"io/fs"
	"slices"
	"syscall"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/notation"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/store"
	"github.com/moo/moo/solver"
	"github.com/spf13/cobra"
)

// The exit statuses other than 0.
const (
	failure     = 1
	wrongCall   = 2
	interrupted = 130
)

// A usageError is a wrong call, already in the player's language.
type usageError string

func (e usageError) Error() string { return string(e) }

// An inputError is a file that was named but can't be read.
type inputError struct{ error }

// errShown is a failure that the output has already explained.
var errShown = errors.New("failed as shown")

func (a *app) exit(command *cobra.Command, err error) int {
	switch e := err.(type) {
	case nil:
		return 0
	case usageError:
		a.Note("moo: " + string(e))
		a.Note(a.T("cli.see_help", "command", command.CommandPath()))
		return wrongCall
	case inputError:
		a.Note("moo: " + a.Error(e.error))
		return wrongCall
	}
	switch {
	case errors.Is(err, context.Canceled):
		return interrupted
	case errors.Is(err, errShown), errors.Is(err, syscall.EPIPE):
		return failure
	}
	if a.Note("moo: " + a.Error(err)); isWrongCall(err) {
		return wrongCall
	}
	return failure
}

func isWrongCall(err error) bool {
	switch err.(type) {
	case *game.Error, *notation.Error, setup.UnknownGame, *store.LineError:
		return true
	}
	return slices.Contains([]error{
		match.ErrTwoSecrets, match.ErrIDWithRules, match.ErrDailyChanged, match.ErrBadDate, match.ErrFutureDate,
		match.ErrEvilTooLarge, match.ErrLineTooLong, setup.ErrBadID, store.ErrImportTooLarge,
		solver.ErrTooManySecrets, solver.ErrTreeTooLarge, solver.ErrSearchTooLarge,
	}, err)
}

// asInput marks a failure of the file system as one of reading the player's file.
func asInput(err error) error {
	if _, ok := err.(*fs.PathError); ok {
		return inputError{err}
	}
	return err
}
