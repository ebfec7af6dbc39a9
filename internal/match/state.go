package match

import (
	"maps"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/notation"
	"github.com/moo/moo/internal/puzzle"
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
		Key: p.Key, Game: p.Game, Rules: p.Rules, Custom: puzzle.Custom(p.Game, p.Rules), Mode: p.Mode, Hard: p.Hard, Date: p.Date,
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
	return Setup{Game: s.Game, Changes: puzzle.ChangesTo(s.Rules), Hard: s.Hard, Evil: s.Mode == store.Evil}
}

// A Show is a way to write a clue.
type Show string

// The ways to write a clue.
const (
	Counts Show = "counts"
	AB     Show = "ab"
	Pegs   Show = "pegs"
	// PlacedOnly is for a record whose clues have no other count. No player chooses it.
	PlacedOnly Show = "placed"
)

// Shows lists the ways to write a clue.
var Shows = []Show{Counts, AB, Pegs}

var usualShows = map[string]Show{"digits": Counts, "letters": Counts, "bulls": AB, "mastermind": Pegs, "super": Pegs}

// For returns the chosen way, or if none was chosen, the usual one for the game.
func (s Show) For(name string) Show {
	if s == "" {
		return usualShows[name]
	}
	return s
}

// ForReading is For, for a game from elsewhere.
func (s Show) ForReading(r coach.Reading) Show {
	if r.PlacedOnly {
		return PlacedOnly
	}
	return s.For(r.Game)
}

// NewAssistant returns an assistant that takes bare numbers in the order that it shows counts.
func (s Show) NewAssistant(source coach.Source) (coach.Assistant, error) {
	if s.For(source.Game) == Counts {
		return coach.NewAssistant(source, notation.PresentPlaced)
	}
	return coach.NewAssistant(source, notation.PlacedMisplaced)
}
