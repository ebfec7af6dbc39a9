package play

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"time"

	"github.com/moo/moo/internal/setup"
)

// A Store keeps the plays of any number of players, each under its player and
// key. Any number of goroutines may use one. When its medium fails, it gives a [*Fault].
// Package storetest holds every back end to this contract.
type Store interface {
	// Add keeps a new play. It gives [ErrConflict] if the key is taken, or unless is not nil and finds a play.
	Add(p Play, unless *Query) error
	// Replace writes over the play that is stored at the given revision, or else gives [ErrConflict].
	Replace(p Play, revision int) error
	// Delete removes the play if it is stored at its revision, or else gives [ErrConflict].
	Delete(p Play) error
	// Clear removes all of a player's plays but the sealed, which a room still needs, and returns how many that is.
	Clear(player string) (int, error)
	// Find gives plays in order of Updated, and then of adding. One that fails
	// [Play.Check] comes as [ErrUnreadable], and the rest follow it. A slow caller holds nothing up.
	Find(q Query) iter.Seq2[Play, error]
	// Count sums up all of a player's plays.
	Count(player string) ([]Group, error)
	// Merge adds the plays whose keys are new, and those that supersede a stored one, and
	// returns how many that is. If the sequence has an error, it adds none and returns that.
	Merge(ctx context.Context, plays iter.Seq2[Play, error]) (int, error)
}

// The errors of a store, besides faults.
var (
	ErrConflict   = errors.New("the stored play has changed")
	ErrUnreadable = errors.New("a stored play can't be read")
)

// A Stage is whether a play has ended.
type Stage int

// The stages.
const (
	AnyStage Stage = iota
	Unfinished
	Finished
)

// A Query chooses among one player's plays. A zero field excludes none.
type Query struct {
	Player       string
	Key          string
	Stage        Stage
	Day          string // as [Play.Day] gives it
	Challenge    setup.Challenge
	After, Until time.Time // Updated is after the first, and not after the second
	OldestFirst  bool
	Skip         int // so many of the first, unread. Only with Stage and times
}

// Matches reports whether the query chooses a play.
func (q Query) Matches(p *Play) bool {
	switch {
	case p.Player != q.Player,
		q.Key != "" && p.Key != q.Key,
		q.Stage != AnyStage && p.Over() != (q.Stage == Finished),
		q.Day != "" && p.Day() != q.Day,
		q.Challenge != setup.Challenge{} && p.Challenge != q.Challenge,
		!q.After.IsZero() && !p.Updated.After(q.After),
		!q.Until.IsZero() && p.Updated.After(q.Until):
		return false
	}
	return true
}

// Compare orders two plays as the query does.
func (q Query) Compare(a, b Play) int {
	if q.OldestFirst {
		return a.Updated.Compare(b.Updated)
	}
	return b.Updated.Compare(a.Updated)
}

// A Group is plays with one outline. An attempt at a daily is a group by itself, and alone has a date and times.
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
