package match

import (
	"cmp"
	"errors"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/solver"
)

// The reasons to refuse a setup, besides bad rules, secrets and ids.
var (
	ErrTwoSecrets    = errors.New("secret, seed, id and evil exclude one another")
	ErrIDWithRules   = errors.New("an id brings its own game and rules")
	ErrDailyChanged  = errors.New("a daily has its own rules and secret")
	ErrBadDate       = errors.New("not a date")
	ErrFutureDate    = errors.New("that daily is not out yet")
	ErrEvilTooLarge  = errors.New("too many secrets for an evil game")
	ErrBadLevel      = errors.New("no such level")
	ErrPuzzleChanged = errors.New("a puzzle has its own secret, and is neither hard, evil nor a duel")
	ErrDuelChanged   = errors.New("a duel is not evil, a daily or from an id")
	ErrTwoOwnSecrets = errors.New("a secret in the head excludes a typed one and a friend")
	ErrBadKey        = errors.New("not a key")
)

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
	Date  string `json:"date"` // of the daily; today if empty

	Puzzle bool        `json:"puzzle,omitempty"`
	Duel   bool        `json:"duel,omitempty"`
	Level  setup.Level `json:"level,omitempty"` // of the puzzle or the computer

	// In a duel, Secret is the rival's. The player's is drawn, unless it is given or in their head.
	Mine    *string `json:"mine,omitempty"`
	InHead  bool    `json:"in_head,omitempty"`
	Friend  bool    `json:"friend,omitempty"`
	Rematch string  `json:"rematch,omitempty"` // the key of the duel whose score runs on

	Reopen bool   `json:"reopen,omitempty"` // if the player has met the id before, go to that game
	Key    string `json:"key,omitempty"`    // for the new game, so that a retry starts no second one
}

func (s Setup) sources() (n int) {
	for _, given := range []bool{s.Secret != nil, s.Seed != nil, s.ID != nil, s.Evil} {
		if given {
			n++
		}
	}
	return n
}

// checkChoices refuses choices that exclude one another.
func (s Setup) checkChoices() error {
	changed := s.Changes != setup.Changes{}
	switch {
	case s.sources() > 1:
		return ErrTwoSecrets
	case s.Daily && (changed || s.sources() > 0), !s.Daily && s.Date != "":
		return ErrDailyChanged
	case s.ID != nil && (changed || s.Game != ""):
		return ErrIDWithRules
	case s.Puzzle || s.Duel:
		return s.checkKind()
	}
	return nil
}

// checkKind refuses what a puzzle or a duel can't have.
func (s Setup) checkKind() error {
	notForPuzzle := s.Secret != nil || s.ID != nil || s.Evil || s.Hard || s.Duel
	notForDuel := s.Evil || s.Daily || s.ID != nil
	switch {
	case s.Level != "" && !slices.Contains(setup.Levels, s.Level):
		return ErrBadLevel
	case s.Puzzle && notForPuzzle:
		return ErrPuzzleChanged
	case s.Duel && notForDuel:
		return ErrDuelChanged
	case s.InHead && (s.Mine != nil || s.Friend):
		return ErrTwoOwnSecrets
	}
	return nil
}

// Challenge checks the setup, and returns its rules, and its secret if it gives one.
func (s Setup) Challenge() (setup.Challenge, error) {
	c, _, err := s.resolve()
	return c, err
}

// resolve is Challenge, with the puzzle that the setup or its id asks for.
func (s Setup) resolve() (c setup.Challenge, puzzle *setup.Puzzle, err error) {
	if err := s.checkChoices(); err != nil {
		return c, nil, err
	}
	switch {
	case s.ID != nil:
		return setup.ParseID(*s.ID)
	case s.Puzzle:
		c, err = s.challengeIn(cmp.Or(s.Game, setup.DefaultPuzzle))
		return c, &setup.Puzzle{Level: cmp.Or(s.Level, setup.Easy)}, err
	}
	c, err = s.challengeIn(cmp.Or(s.Game, setup.DefaultGame))
	return c, nil, err
}

func (s Setup) challengeIn(name string) (c setup.Challenge, err error) {
	c.Game = name
	c.Rules, err = s.Rules(name)
	if err == nil && s.Duel && s.Mine != nil {
		err = CheckSecret(c.Rules, game.Clean(*s.Mine))
	}
	switch {
	case err != nil:
		return c, err
	case s.Evil && c.Rules.Secrets() > solver.MaxSecrets:
		return c, ErrEvilTooLarge
	case s.Secret != nil:
		c.Secret = game.Clean(*s.Secret)
		return c, CheckSecret(c.Rules, c.Secret)
	case s.Seed != nil:
		c.Secret = setup.SeededSecret(c.Rules, *s.Seed)
	}
	return c, nil
}

// A GameError is a refused code, with the game that a message about it may name.
type GameError struct {
	Err   error
	Game  string
	Rules game.Rules
}

func (e *GameError) Error() string { return e.Err.Error() }
func (e *GameError) Unwrap() error { return e.Err }

func inGame(c setup.Challenge, err error) error {
	if err == nil {
		return nil
	}
	return &GameError{err, c.Game, c.Rules}
}

// CheckSecret refuses an illegal secret with a [*GameError].
func CheckSecret(rules game.Rules, secret game.Code) error {
	return inGame(setup.Challenge{Rules: rules}, rules.CheckSecret(secret))
}
