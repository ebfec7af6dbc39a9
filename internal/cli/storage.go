package cli

import (
	"cmp"
	"context"
	"crypto/rand"
	"os"
	"os/signal"
	"path/filepath"
	"time"

	"github.com/adrg/xdg"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/store/memory"
	"github.com/moo/moo/internal/store/sqlite"
)

// host opens the history, unless the player has asked to leave it alone.
func (a *app) host() match.Host {
	switch {
	case a.history != nil:
	case a.noSave:
		a.history = play.NewHistory(new(memory.Store))
	default:
		a.file = sqlite.Open(cmp.Or(os.Getenv("MOO_HOME"), filepath.Join(xdg.DataHome, "moo")))
		a.history = play.NewHistory(a.file)
	}
	return match.Host{History: a.history, Fleeting: a.noSave, Now: time.Now, Random: rand.Reader}
}

// closeHistory waits a while for another program's lock, rather than lose a game that was shown.
// It returns the fault for which games are lost, if any are.
func (a *app) closeHistory() *play.Fault {
	if a.file == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	fault := a.history.Close(ctx, func(fault *play.Fault) {
		a.Note(a.T("error.waiting_to_save", "cause", a.Error(fault)))
	})
	if fault != nil && fault.Cause == play.Busy { // any other was told when it came
		a.Note(a.Warning(fault))
	}
	_ = a.file.Close() // every turn is in the write-ahead log already, so a failure here loses nothing
	a.file = nil
	return fault
}

// noteLosses says how many games a command could not read, and whether the file is damaged. It reports whether it said anything.
func (a *app) noteLosses(unreadable int) bool {
	a.Note(a.Unreadable(unreadable))
	damage := a.file.LastingFault()
	if damage != nil {
		a.Note(a.Error(damage))
	}
	return unreadable > 0 || damage != nil
}
