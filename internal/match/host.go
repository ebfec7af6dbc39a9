package match

import (
	"context"
	"errors"
	"io"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
)

// A Host starts and finds the games of one player.
type Host struct {
	History *play.History
	Player  string
	Now     func() time.Time // in the player's time zone
	Random  io.Reader        // that never fails

	Fleeting bool // the history ends with the process
	Quota    play.Quota
	// Evil games and duels need the solver for each guess, and must not wait behind hints.
	Coaching, Dodging Queue
	Transfers         Queue   // imports and exports
	Referee           Referee // nil where there are no rooms
}

// A Queue runs a slow job when its turn comes. The nil Queue runs it at once.
type Queue func(ctx context.Context, job func(context.Context) error) error

// Queued runs a job in a queue, and returns its result.
func Queued[T any](ctx context.Context, queue Queue, job func(context.Context) (T, error)) (result T, err error) {
	if queue == nil {
		return job(ctx)
	}
	err = queue(ctx, func(ctx context.Context) (err error) {
		result, err = job(ctx)
		return err
	})
	return result, err
}

// Today returns the player's date.
func (h Host) Today() string { return h.Now().Format(time.DateOnly) }

func (h Host) match(p play.Play) *Match { return &Match{host: h, play: p, turns: p.Turns()} }

// open holds a date to one attempt, though an import can bring a second.
// That is shown as a replay, and as over.
func (h Host) open(p play.Play, err error) (*Match, error) {
	if err != nil {
		return nil, err
	}
	if !h.History.Counts(&p) {
		p.Replayed = true
		p.GaveUp = p.GaveUp || !p.Over()
	}
	m := h.match(p)
	m.tellReferee()
	return m, nil
}

// Open returns the game with the given key.
func (h Host) Open(key string) (*Match, error) { return h.open(h.History.Load(h.Player, key)) }

// Discard removes a game that has no guess. A daily or a rated puzzle stays, as it has one attempt.
func (h Host) Discard(key string) error {
	p, err := h.History.Load(h.Player, key)
	if err != nil {
		return err
	}
	counts := len(p.Guesses) > 0 || p.Over() || p.Date != "" || p.Sealed || p.Rating > 0
	if counts {
		return refuse.Begun
	}
	err = h.History.Delete(p)
	if errors.Is(err, play.ErrConflict) {
		return refuse.MovedOn
	}
	return err
}

// newest returns the player's newest play that a query finds and that passes a test.
func (h Host) newest(q play.Query, passes func(*play.Play) bool) (play.Play, error) {
	q.Player = h.Player
	return h.History.Newest(q, h.Now(), passes)
}

// Resume returns the unfinished game that was touched last.
func (h Host) Resume() (*Match, error) {
	p, err := h.newest(play.Query{Stage: play.Unfinished}, h.History.Counts)
	if errors.Is(err, refuse.NotFound) {
		return nil, refuse.NothingToResume
	}
	return h.open(p, err)
}

// Finished returns the newest finished game with an id or a key,
// or if that is empty, the newest that has a review.
func (h Host) Finished(idOrKey string) (*Match, error) {
	p, err := h.findFinished(idOrKey)
	missing := errors.Is(err, refuse.NotFound) || err == nil && !p.Over()
	switch {
	case missing && idOrKey == "":
		return nil, refuse.NoneFinished
	case missing:
		return nil, refuse.NothingToReview
	}
	return h.open(p, err)
}

func (h Host) findFinished(idOrKey string) (play.Play, error) {
	q := play.Query{Stage: play.Finished}
	if idOrKey == "" {
		return h.newest(q, func(p *play.Play) bool { return h.match(*p).State().Reviewed != nil })
	}
	c, puzzle, badID := setup.ParseID(idOrKey)
	if badID == nil {
		q.Secret = c.Secret
		return h.newest(q, func(p *play.Play) bool { return p.ID() == c.IDWith(puzzle) && !p.Sealed })
	}
	p, err := h.History.Load(h.Player, idOrKey)
	if errors.Is(err, refuse.NotFound) {
		return p, badID
	}
	return p, err
}

// A Listing chooses a stretch of the history, the newest first.
type Listing struct {
	Finished, Unfinished bool // only those
	Offset               int
	Limit                int // 0 is none
}

// Listed is what a listing left out.
type Listed struct {
	More       bool
	Unreadable int
}

// List visits the games of a listing.
func (h Host) List(l Listing, visit func(State) error) (listed Listed, err error) {
	q := play.Query{Player: h.Player, Skip: l.Offset}
	switch {
	case l.Unfinished:
		q.Stage = play.Unfinished
	case l.Finished:
		q.Stage = play.Finished
	}
	seen := 0
	for p, err := range h.History.NewestFirst(q, h.Now()) {
		if errors.Is(err, refuse.Unreadable) {
			listed.Unreadable++
			continue
		}
		if err != nil {
			return listed, err
		}
		seen++
		if l.Limit > 0 && seen > l.Limit {
			listed.More = true
			break
		}
		m, _ := h.open(p, nil)
		if err := visit(m.State()); err != nil {
			return listed, err
		}
	}
	return listed, nil
}

// Daily returns where a game's daily of a date stands, or with a level its daily puzzle.
// It is empty until that is begun.
func (h Host) Daily(name string, level setup.Level, date string) game.Result {
	attempt, err := h.History.Attempt(h.Player, play.DayOf(name, level, date))
	if err != nil {
		return ""
	}
	return attempt.Result()
}

// Export writes the player's finished games, and returns how many could not be read.
func (h Host) Export(ctx context.Context, w io.Writer) (unreadable int, err error) {
	return h.History.Export(ctx, h.Player, w)
}

// Import merges an export into the player's games.
func (h Host) Import(ctx context.Context, r io.Reader) (play.Imported, error) {
	return h.History.Import(ctx, h.Player, r, h.Quota)
}

// Clear deletes the player's games, but for those of a round that goes on, and returns how many they were.
func (h Host) Clear() (int, error) { return h.History.Clear(h.Player) }

// Known reports whether the player has any game.
func (h Host) Known() bool { return h.History.Knows(h.Player) }
