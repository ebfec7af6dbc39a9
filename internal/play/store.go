package play

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"time"

	"github.com/moo/moo/game"
)

// A Store keeps the plays of any number of players, each under its player and
// key. Any number of goroutines may use one. When its medium fails, it gives a [*Fault].
// Package storetest holds every back end to this contract.
type Store interface {
	// Save writes over the play that is stored at a revision, or adds it if none is.
	// It gives [ErrConflict] if that has another revision,
	// or if the revision is 0 and the play's daily has been begun.
	Save(p Play, revision int) error
	// Add adds those of a player's plays whose keys are new, and counts them.
	// It adds none if the context ends before they do.
	Add(ctx context.Context, player string, plays iter.Seq[Play]) (int, error)
	// Delete removes and counts the plays that a query chooses.
	// It leaves the sealed, which a room still needs.
	Delete(q Query) (int, error)
	// Find gives plays in order of Updated, and then of adding, each with
	// the error of [Play.Check]. A slow caller holds nothing up.
	Find(q Query) iter.Seq2[Play, error]
	// Count sums up all of a player's plays.
	Count(player string) ([]Group, error)
}

// ErrConflict says that someone else has saved first.
var ErrConflict = errors.New("the stored play has changed")

// A Stage is whether a play has ended.
type Stage string

// The stages.
const (
	Unfinished Stage = "unfinished"
	Finished   Stage = "finished"
)

// Stage returns the play's stage.
func (p *Play) Stage() Stage {
	if p.Over() {
		return Finished
	}
	return Unfinished
}

// A Query chooses among one player's plays. A zero field excludes none.
type Query struct {
	Player       string
	Key          string
	Revision     int
	Stage        Stage
	Day          string // as [Play.Day] gives it
	Secret       game.Code
	After, Until time.Time // Updated is after the first, and not after the second
	OldestFirst  bool
	Skip         int // so many of the first, unread. Only with Stage and times
}

// Matches reports whether the query chooses a play.
func (q Query) Matches(p *Play) bool {
	switch {
	case p.Player != q.Player,
		q.Key != "" && p.Key != q.Key,
		q.Revision != 0 && p.Revision != q.Revision,
		q.Stage != "" && p.Stage() != q.Stage,
		q.Day != "" && p.Day() != q.Day,
		q.Secret != "" && p.Secret != q.Secret,
		!q.After.IsZero() && !p.Updated.After(q.After),
		!q.Until.IsZero() && p.Updated.After(q.Until):
		return false
	}
	return true
}

// ByKey chooses the play itself.
func (p *Play) ByKey() Query { return Query{Player: p.Player, Key: p.Key} }

// ByDay chooses the attempts at the play's daily.
func (p *Play) ByDay() Query { return Query{Player: p.Player, Day: p.Day()} }

// A Group is plays with one outline.
// An attempt at a daily is a group by itself, and alone has a date and times.
type Group struct {
	Outline
	Plays            int
	Bytes            int64 // the sum of [Play.Size]
	Date             string
	Started, Updated time.Time
}

// Group returns the play as a group of one.
func (p *Play) Group() Group {
	g := Group{Outline: p.Outline(), Plays: 1, Bytes: p.Size()}
	if p.Date != "" {
		g.Date = p.Date
		g.Started, g.Updated = p.Started, p.Updated
	}
	return g
}

// A Cause is the kind of a [Fault].
type Cause string

func (c Cause) Error() string { return string(c) }

// The causes.
const (
	ReadOnly Cause = "read_only"
	Full     Cause = "full"
	Damaged  Cause = "damaged"
	Newer    Cause = "newer"
	Busy     Cause = "busy"
	Other    Cause = "other"
)

// A Fault is a failure of a store's medium.
type Fault struct {
	Cause Cause
	Path  string
	Err   error
}

func (f *Fault) Error() string { return fmt.Sprintf("%s: %s: %v", f.Path, f.Cause, f.Err) }
func (f *Fault) Unwrap() error { return f.Err }

// Is reports whether the target is the fault's cause.
func (f *Fault) Is(target error) bool { return target == f.Cause }
