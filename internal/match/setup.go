package match

import (
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
)

// A Setup is the choices that start a game. The zero Setup is the default game.
type Setup struct {
	Game string `json:"game"`
	setup.Changes
	Hard bool `json:"hard"`
	Evil bool `json:"evil"`

	Secret *string `json:"secret"`
	Seed   *int64  `json:"seed"`
	ID     *string `json:"id"` // or an invitation, as a link or a command

	Daily bool   `json:"daily"`
	Date  string `json:"date"` // of the daily; today if empty

	Puzzle bool        `json:"puzzle,omitempty"`
	Duel   bool        `json:"duel,omitempty"`
	Level  setup.Level `json:"level,omitempty"` // of the puzzle or the computer
	Rated  bool        `json:"rated,omitempty"` // a puzzle near the player's rating
	Lesson string      `json:"lesson,omitempty"`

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
		return refuse.TwoSecrets
	case s.Daily && (changed || s.sources() > 0), !s.Daily && s.Date != "":
		return refuse.DailyChanged
	case s.ID != nil && (changed || s.Game != ""):
		return refuse.IDWithRules
	case s.Rated && (s.Level != "" || s.Daily):
		return refuse.RatedChanged
	case s.Level != "" && !slices.Contains(setup.Levels, s.Level):
		return refuse.BadLevel
	case s.Key != "" && !play.ValidKey(s.Key):
		return refuse.BadKey
	}
	return nil
}

// Challenge checks the setup, and returns its rules, and its secret if it gives one.
func (s Setup) Challenge() (setup.Challenge, error) {
	p, err := s.followLink().draft()
	return p.Challenge, err
}

// Blank returns the state of such a game before it has begun, for a form to describe.
// It has the id if the secret is given.
func (s Setup) Blank() (State, error) {
	p, err := s.draft()
	if err != nil {
		return State{}, err
	}
	state := (&Match{host: Host{Fleeting: true}, play: p}).State()
	if p.Secret != "" {
		state.ID = p.ID()
	}
	return state, nil
}

// draft returns a play with all that the setup alone decides.
func (s Setup) draft() (p play.Play, err error) {
	p = play.Play{Mode: play.Random, Hard: s.Hard}
	if err := s.checkChoices(); err != nil {
		return p, err
	}
	err = s.kind().draft(s, &p)
	if err == nil && s.ID != nil {
		p.FromID = true
		p.Challenge, p.Puzzle, err = setup.ParseID(*s.ID)
	}
	if p.Secret != "" {
		p.Mode = play.Practice
	}
	return p, err
}

func (s Setup) challengeIn(name string) (c setup.Challenge, err error) {
	c.Game = name
	c.Rules, err = s.Rules(name)
	switch {
	case err != nil:
		return c, err
	case s.Secret != nil:
		c.Secret = c.Rules.Clean(*s.Secret)
		if s.RareWords == nil {
			c.Choose(c.Secret)
		}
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
