package match

import (
	"cmp"
	"context"
	"encoding/hex"
	"errors"
	"io"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

// The reasons why there is no game to open, or to drop.
var (
	ErrNothingToResume = errors.New("no unfinished game")
	ErrNothingToReview = errors.New("no such finished game")
	ErrBegun           = errors.New("the game counts already")
)

// A Host starts and finds the games of one player.
type Host struct {
	History *play.History
	Player  string
	Now     func() time.Time // in the player's time zone
	Random  io.Reader

	Fleeting bool // the history ends with the process
	Quota    play.Quota
	// Evil games need the solver for each guess, and must not wait behind hints.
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

// Start begins a game. A daily that was begun before goes on instead, as does a game that the setup reopens.
func (h Host) Start(ctx context.Context, s Setup) (*Match, error) {
	p, err := h.prepare(ctx, s)
	if err != nil || p.Revision > 0 {
		return h.open(p, err)
	}
	room, _ := h.History.Room(h.Player, h.Quota) // with a fault, nothing is stored
	if err := room.Take(&p); err != nil {
		return nil, err
	}
	p.Key, err = h.newKey(s.Key)
	if err != nil {
		return nil, err
	}
	if err := h.History.Save(&p); err == nil {
		return h.open(p, nil)
	}
	// Another process or request has just begun it, or else its row can't be read.
	if begun, err := h.prepare(ctx, s); err != nil || begun.Revision > 0 {
		return h.open(begun, err)
	}
	return nil, play.ErrUnreadable
}

// Preview returns the game that Start would, but stores nothing. A new game has no key.
func (h Host) Preview(ctx context.Context, s Setup) (*Match, error) {
	return h.open(h.prepare(ctx, s))
}

func (h Host) newKey(chosen string) (string, error) {
	random := make([]byte, 8)
	_, err := io.ReadFull(h.Random, random)
	return cmp.Or(chosen, hex.EncodeToString(random)), err
}

// prepare returns the stored play that a setup leads to, or else a new one.
// If the history has a fault, it is a new one, so that the game can be played all the same.
func (h Host) prepare(ctx context.Context, s Setup) (play.Play, error) {
	p, err := h.newPlay(s)
	if err != nil {
		return p, err
	}
	if retried, err := h.History.Load(h.Player, s.Key); err == nil {
		return retried, nil
	}
	switch {
	case s.Daily:
		if attempt, err := h.History.Attempt(h.Player, p.Day()); err == nil {
			return attempt, nil
		}
	case s.ID != nil:
		met, err := h.met(p.Challenge)
		if err == nil && s.Reopen {
			return met, nil
		}
		p.FromID = true
		p.Replayed = err == nil && (met.Replayed || met.Over() || len(met.Guesses) > 0)
	}
	return p, nil
}

// met returns the newest play of an id. An old game that had the same secret by chance is not one.
func (h Host) met(c setup.Challenge) (play.Play, error) {
	const remembered = 24 * time.Hour
	now := h.Now()
	return h.History.Newest(play.Query{Player: h.Player, Challenge: c}, now, func(p *play.Play) bool {
		justShared := p.Over() && p.Mode != play.Evil && now.Sub(p.Updated) < remembered
		return !p.Sealed && (p.Mode == play.Practice || justShared)
	})
}

func (h Host) newPlay(s Setup) (p play.Play, err error) {
	now := h.Now()
	p = play.Play{Mode: play.Practice, Hard: s.Hard, Player: h.Player, Started: now, Updated: now}
	p.Challenge, err = s.Challenge()
	switch {
	case err != nil:
	case s.Key != "" && !play.ValidKey(s.Key):
		err = ErrBadKey
	case s.Daily:
		p.Date, p.Mode, err = h.dailyDate(s.Date)
		p.Secret = setup.DailySecret(p.Game, p.Date)
	case s.Evil:
		p.Mode = play.Evil
		p.Secret, err = setup.RandomSecret(p.Rules, h.Random)
	case p.Secret == "":
		p.Mode = play.Random
		p.Secret, err = setup.RandomSecret(p.Rules, h.Random)
	}
	return p, err
}

func (h Host) dailyDate(typed string) (date string, mode play.Mode, err error) {
	today := h.Today()
	date = cmp.Or(game.Fold(typed), today)
	_, err = time.Parse(time.DateOnly, date)
	switch {
	case err != nil:
		return "", "", ErrBadDate
	case date > today:
		return "", "", ErrFutureDate
	case date < today:
		return date, play.Archive, nil
	}
	return date, play.Daily, nil
}

func (h Host) open(p play.Play, err error) (*Match, error) {
	if err != nil {
		return nil, err
	}
	return &Match{host: h, play: p, turns: p.Turns()}, nil
}

// Open returns the game with the given key.
func (h Host) Open(key string) (*Match, error) { return h.open(h.History.Load(h.Player, key)) }

// Discard removes a game that has no guess. A daily stays, as it has one attempt.
func (h Host) Discard(key string) error {
	p, err := h.History.Load(h.Player, key)
	if err != nil {
		return err
	}
	if len(p.Guesses) > 0 || p.Over() || p.Date != "" || p.Sealed {
		return ErrBegun
	}
	err = h.History.Delete(p)
	if errors.Is(err, play.ErrConflict) {
		return ErrMovedOn
	}
	return err
}

// Resume returns the unfinished game that was touched last.
func (h Host) Resume() (*Match, error) {
	p, err := h.History.Newest(play.Query{Player: h.Player, Stage: play.Unfinished}, h.Now(), nil)
	if errors.Is(err, play.ErrNotFound) {
		return nil, ErrNothingToResume
	}
	return h.open(p, err)
}

// Finished returns the newest finished game with an id or a key, or of all if that is empty.
func (h Host) Finished(idOrKey string) (*Match, error) {
	p, err := h.findFinished(idOrKey)
	if errors.Is(err, play.ErrNotFound) || err == nil && !p.Over() {
		return nil, ErrNothingToReview
	}
	return h.open(p, err)
}

func (h Host) findFinished(idOrKey string) (play.Play, error) {
	q := play.Query{Player: h.Player, Stage: play.Finished}
	if idOrKey == "" {
		return h.History.Newest(q, h.Now(), nil)
	}
	var badID error
	q.Challenge, badID = setup.ParseID(idOrKey)
	if badID == nil {
		return h.History.Newest(q, h.Now(), func(p *play.Play) bool { return p.Mode != play.Evil && !p.Sealed })
	}
	p, err := h.History.Load(h.Player, idOrKey)
	if errors.Is(err, play.ErrNotFound) {
		return p, badID
	}
	return p, err
}
