// Package store keeps plays in one SQLite file: what happened in each, from
// which clues, scores and statistics are derived. A fault of the file never
// stops a game; the play is then held in memory.
package store

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
)

// A Mode is where a play's secret came from.
type Mode string

// The modes.
const (
	Random   Mode = "random"
	Practice Mode = "practice" // a chosen secret, a seed or an id
	Daily    Mode = "daily"    // begun on its date
	Archive  Mode = "archive"  // a daily puzzle begun after its date
	Evil     Mode = "evil"     // Secret is one that fits every clue given
)

// A Mark is a player's note on a symbol.
type Mark string

// The marks.
const (
	Out    Mark = "out"
	In     Mark = "in"
	Unsure Mark = "unsure"
)

// Marks lists the marks in the order that front ends step through them.
var Marks = []Mark{Out, In, Unsure}

// A Help is one question to the coach.
type Help struct {
	After int    `json:"after"` // so many turns
	Kind  string `json:"kind"`
	Fact  string `json:"fact,omitempty"` // what a deduction told
}

// A Play is one game as it was played. Its JSON is the export format.
type Play struct {
	Key string `json:"key"`
	setup.Challenge
	Mode    Mode            `json:"mode"`
	Hard    bool            `json:"hard"`
	Date    string          `json:"date,omitempty"`
	Guesses []game.Code     `json:"guesses"`
	GaveUp  bool            `json:"gave_up"`
	Help    []Help          `json:"help,omitempty"`
	Notes   map[string]Mark `json:"notes,omitempty"`
	Started time.Time       `json:"started"`
	Updated time.Time       `json:"updated"`

	Player   string `json:"-"` // empty for the one at this machine
	revision int    // 0 until it is first saved
}

// Replay returns the game that the play's guesses lead to.
func (p *Play) Replay() (*game.Game, error) {
	g, err := game.New(p.Rules, p.Secret)
	if err != nil {
		return nil, err
	}
	for _, guess := range p.Guesses {
		if _, err := g.Guess(guess); err != nil {
			return nil, err
		}
	}
	if p.GaveUp {
		g.GiveUp()
	}
	return g, nil
}

// CanNote reports whether the symbol is the play's own, and the mark is known or empty.
func (p *Play) CanNote(symbol string, mark Mark) bool {
	return slices.Contains(strings.Split(p.Rules.Alphabet, ""), symbol) && (mark == "" || slices.Contains(Marks, mark))
}

// A FieldError names the field of a play that holds what it can't.
type FieldError string

func (field FieldError) Error() string { return "bad " + string(field) }

// check holds a play from outside to what moo itself would have written.
func (p *Play) check() error {
	var unknown setup.UnknownGame
	_, dateErr := time.Parse(time.DateOnly, p.Date)
	dated := p.Mode == Daily || p.Mode == Archive
	switch err := p.Challenge.Check(); {
	case !validKey(p.Key):
		return FieldError("key")
	case errors.As(err, &unknown):
		return FieldError("game")
	case p.Rules.Validate() != nil || dated && setup.Custom(p.Game, p.Rules):
		return FieldError("rules")
	case err != nil:
		return FieldError("secret")
	case !slices.Contains([]Mode{Random, Practice, Daily, Archive, Evil}, p.Mode):
		return FieldError("mode")
	case dated && dateErr != nil || !dated && p.Date != "":
		return FieldError("date")
	case p.Started.IsZero():
		return FieldError("started")
	case p.Updated.IsZero():
		return FieldError("updated")
	}
	if _, err := p.Replay(); err != nil {
		return FieldError("guesses")
	}
	for symbol, mark := range p.Notes {
		if mark == "" || !p.CanNote(symbol, mark) {
			return FieldError("notes")
		}
	}
	return nil
}

func validKey(key string) bool {
	return key != "" && len(key) <= 64 && strings.Trim(key, "abcdefghijklmnopqrstuvwxyz0123456789") == ""
}
