// Package match is one game as a front end sees it: input in, state out, and
// each turn saved before it is shown. Front ends draw and read keys; all that
// has to be the same in every one of them is decided here.
package match

import (
	"encoding/hex"
	"errors"
	"io"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/store"
	"github.com/moo/moo/solver"
)

// The reasons to refuse a setup, besides bad rules, secrets and ids.
var (
	ErrTwoSecrets   = errors.New("secret, seed, id and evil exclude one another")
	ErrIDWithRules  = errors.New("an id brings its own game and rules")
	ErrDailyChanged = errors.New("a daily puzzle has its own rules and secret")
	ErrBadDate      = errors.New("not a date")
	ErrFutureDate   = errors.New("that puzzle is not out yet")
	ErrEvilTooLarge = errors.New("too many secrets for an evil game")
)

// The reasons why there is no game to open.
var (
	ErrNothingToResume = errors.New("no unfinished game")
	ErrNothingToReview = errors.New("no such finished game")
)

// A Host starts and finds the games of one player.
type Host struct {
	Store  *store.Store
	Player string
	Now    func() time.Time // in the player's time zone
	Random io.Reader
}

// A Setup is the choices that start a game. The zero Setup is the default game.
type Setup struct {
	Game string `json:"game"`
	setup.Changes
	Hard bool `json:"hard"`
	Evil bool `json:"evil"`

	Secret *string `json:"secret"`
	Seed   *int64  `json:"seed"`
	ID     *string `json:"id"`

	Daily bool   `json:"daily"`
	Date  string `json:"date"` // of the daily puzzle; today if empty
}

func (s Setup) sources() (n int) {
	for _, given := range []bool{s.Secret != nil, s.Seed != nil, s.ID != nil, s.Evil} {
		if given {
			n++
		}
	}
	return n
}

// Puzzle checks the setup, and returns its puzzle, which has no secret unless the setup gives one.
func (s Setup) Challenge() (p setup.Challenge, err error) {
	changed := s.Changes != setup.Changes{}
	switch {
	case s.sources() > 1:
		return p, ErrTwoSecrets
	case s.Daily && (changed || s.sources() > 0), !s.Daily && s.Date != "":
		return p, ErrDailyChanged
	case s.ID != nil && (changed || s.Game != ""):
		return p, ErrIDWithRules
	case s.ID != nil:
		return setup.ParseID(*s.ID)
	}
	if p.Game = s.Game; p.Game == "" {
		p.Game = setup.DefaultGame
	}
	if p.Rules, err = s.Rules(p.Game); err != nil {
		return p, err
	}
	switch {
	case s.Evil && p.Rules.Secrets() > solver.MaxSecrets:
		return p, ErrEvilTooLarge
	case s.Secret != nil:
		p.Secret = game.Clean(*s.Secret)
		return p, p.Rules.CheckSecret(p.Secret)
	case s.Seed != nil:
		p.Secret = setup.SeededSecret(p.Rules, *s.Seed)
	}
	return p, nil
}

// Today returns the player's date.
func (h Host) Today() string { return h.Now().Format(time.DateOnly) }

// Start begins a game. A daily puzzle that was begun before goes on instead.
func (h Host) Start(s Setup) (*Match, error) {
	p, err := s.Challenge()
	if err != nil {
		return nil, err
	}
	play := store.Play{Challenge: p, Mode: store.Practice, Hard: s.Hard, Player: h.Player, Started: h.Now(), Updated: h.Now()}
	switch {
	case s.Daily:
		err = h.setDate(&play, s.Date)
	case p.Secret == "":
		if play.Mode = store.Random; s.Evil {
			play.Mode = store.Evil
		}
		play.Secret, err = setup.RandomSecret(p.Rules, h.Random)
	}
	if err != nil {
		return nil, err
	}
	key := make([]byte, 8)
	if _, err := io.ReadFull(h.Random, key); err != nil {
		return nil, err
	}
	play.Key = hex.EncodeToString(key)
	if s.Daily {
		if begun, err := h.Store.Daily(h.Player, play.Game, play.Date); err == nil {
			return h.open(begun, nil)
		}
	}
	if err := h.Store.Save(&play); err != nil && s.Daily { // another process has just begun it
		return h.open(h.Store.Daily(h.Player, play.Game, play.Date))
	} else if err != nil {
		return nil, err
	}
	return h.open(play, nil)
}

func (h Host) setDate(play *store.Play, date string) error {
	today := h.Today()
	if play.Date, play.Mode = game.Fold(date), store.Archive; play.Date == "" || play.Date == today {
		play.Date, play.Mode = today, store.Daily
	}
	if _, err := time.Parse(time.DateOnly, play.Date); err != nil {
		return ErrBadDate
	}
	if play.Date > today {
		return ErrFutureDate
	}
	play.Secret = setup.DailySecret(play.Game, play.Date)
	return nil
}

func (h Host) open(play store.Play, err error) (*Match, error) {
	if err != nil {
		return nil, err
	}
	m := &Match{host: h}
	return m, m.become(play)
}

// Open returns the game with the given key.
func (h Host) Open(key string) (*Match, error) { return h.open(h.Store.Load(h.Player, key)) }

// Resume returns the unfinished game that was touched last.
func (h Host) Resume() (*Match, error) {
	m, err := h.open(h.Store.Unfinished(h.Player))
	if errors.Is(err, store.ErrNotFound) {
		err = ErrNothingToResume
	}
	return m, err
}

// Finished returns the newest finished game with an id or a key, or of all if that is empty.
func (h Host) Finished(idOrKey string) (*Match, error) {
	play, err := h.findFinished(idOrKey)
	m, err := h.open(play, err)
	if errors.Is(err, store.ErrNotFound) || err == nil && !m.Over() {
		return nil, ErrNothingToReview
	}
	return m, err
}

func (h Host) findFinished(idOrKey string) (store.Play, error) {
	if idOrKey == "" {
		return h.Store.Finished(h.Player)
	}
	p, badID := setup.ParseID(idOrKey)
	if badID == nil {
		return h.Store.FinishedPuzzle(h.Player, p)
	}
	play, err := h.Store.Load(h.Player, idOrKey)
	if errors.Is(err, store.ErrNotFound) {
		err = badID
	}
	return play, err
}
