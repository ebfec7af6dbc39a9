package match

import (
	"maps"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/store"
)

// A State is all that a player may see of a game. It is the only way that a
// front end learns the secret, and has neither that nor the id before the end.
type State struct {
	Key  string `json:"key"`
	Game string `json:"game"`
	game.Rules
	Custom   bool                  `json:"custom"`
	Mode     store.Mode            `json:"mode"`
	Hard     bool                  `json:"hard"`
	Date     string                `json:"date,omitempty"`
	Turns    []game.Turn           `json:"turns"`
	Result   game.Result           `json:"result"`
	Assisted bool                  `json:"assisted"`
	Notes    map[string]store.Mark `json:"notes"`
	Score    int                   `json:"score"`
	Worth    int                   `json:"worth"` // the score of a win on the next turn
	Secret   game.Code             `json:"secret,omitempty"`
	ID       string                `json:"id,omitempty"`
	Started  time.Time             `json:"started"`
	Updated  time.Time             `json:"updated"`
}

// State returns the game as it stands.
func (m *Match) State() State {
	p := &m.play
	s := State{
		Key: p.Key, Game: p.Game, Rules: p.Rules, Custom: setup.Custom(p.Game, p.Rules), Mode: p.Mode, Hard: p.Hard, Date: p.Date,
		Turns: append([]game.Turn{}, m.game.Turns()...), Result: m.game.Result(), Assisted: len(p.Help) > 0,
		Notes: map[string]store.Mark{}, Score: m.game.Score(),
		Started: p.Started.UTC().Truncate(time.Second), Updated: p.Updated.UTC().Truncate(time.Second),
	}
	maps.Copy(s.Notes, p.Notes)
	if !m.Over() {
		s.Worth = p.Rules.Score(len(p.Guesses))
	} else if s.Secret = p.Secret; p.Mode != store.Evil {
		s.ID = p.ID()
	}
	return s
}

// TriesLeft returns the guesses that remain, in a game that has a limit.
func (s State) TriesLeft() int { return s.Tries - len(s.Turns) }

// Again returns the setup for another game of this kind, with a new secret.
func (s State) Again() Setup {
	return Setup{Game: s.Game, Changes: setup.ChangesTo(s.Rules), Hard: s.Hard, Evil: s.Mode == store.Evil}
}
