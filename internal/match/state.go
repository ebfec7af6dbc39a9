package match

import (
	"slices"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

// A State is all that a player may see of a game. It is the only way that a
// front end learns the secret, and has neither that nor the id before the end.
type State struct {
	Key string `json:"key"`
	Setting
	Standing
	Custom        bool         `json:"custom"`
	Challenge     bool         `json:"challenge"` // it came from an id
	Replay        bool         `json:"replay"`    // that the player had met before
	Room          string       `json:"room,omitempty"`
	Sealed        bool         `json:"sealed,omitempty"` // its round goes on, so there is no secret, id, coach or review
	Notes         play.Notes   `json:"notes"`
	PositionNotes []play.Notes `json:"position_notes"`
	Worth         int          `json:"worth"` // the score of a win on the next turn
	Started       time.Time    `json:"started"`
	Updated       time.Time    `json:"updated"`

	Saved    bool           `json:"-"` // it will outlast the process
	Counts   bool           `json:"-"` // in statistics, once it is over
	Verdict  bool           `json:"-"` // its result is a room's, and does not follow from its turns
	Rung     Command        `json:"-"` // what [Tip] would ask for now
	Commands []Command      `json:"-"` // those that have a use in this game
	Known    []game.Turn    `json:"-"` // what the coach reasons from, and its steps cite
	Reviewed []coach.Record `json:"-"` // of each person whose guesses a review judges
	Again    Setup          `json:"-"` // of another game of this kind, with a new secret

	lacking   error // refuses the other commands, and a review of nobody
	stepsOnly bool  // a hint is the next step
	help      []play.Help
}

// A Setting is which game it is, and what has been played in it.
type Setting struct {
	Game string `json:"game"`
	game.Rules
	Hard  bool        `json:"hard"`
	Mode  play.Mode   `json:"mode"`
	Date  string      `json:"date,omitempty"`
	Turns []game.Turn `json:"turns"`
	Kind  play.Kind   `json:"kind,omitempty"`
	Level setup.Level `json:"level,omitempty"`
	*PuzzleState
	Duel   *DuelState   `json:"duel,omitempty"`
	Lesson *LessonState `json:"lesson,omitempty"`
}

// A Standing is how a game has gone.
type Standing struct {
	Result   game.Result `json:"result"`
	Guesses  int         `json:"guesses"` // the turns, or a puzzle's answers
	Secret   game.Code   `json:"secret,omitempty"`
	Score    int         `json:"score"`
	ID       string      `json:"id,omitempty"`
	Assisted bool        `json:"assisted"`
	Streak   *int        `json:"streak,omitempty"` // only from [Match.Ending]
}

// State returns the game as it stands.
func (m *Match) State() State {
	p := &m.play
	s := State{
		Key: p.Key,
		Setting: Setting{
			Game:  p.Game,
			Rules: p.Rules,
			Hard:  p.Hard,
			Mode:  p.Mode,
			Date:  p.Date,
			Turns: slices.Clip(m.turns),
		},
		Standing: Standing{
			Result:   p.Result(),
			Guesses:  len(p.Guesses),
			Score:    p.Score(),
			Assisted: p.Assisted(),
		},
		Custom:        setup.Custom(p.Game, p.Rules),
		Challenge:     p.FromID,
		Replay:        p.Replayed,
		Room:          p.Room,
		Notes:         p.Notes.Clone(),
		PositionNotes: p.NotesByPosition(),
		Started:       p.Started.UTC().Truncate(time.Second),
		Updated:       p.Updated.UTC().Truncate(time.Second),
		Saved:         !m.host.Fleeting && m.Unsaved() == nil,
		Counts:        p.Outline().Fair(),
		Verdict:       p.Verdict != "",
		Rung:          m.rung(),
		Commands:      gameCommands,
		Known:         slices.Clip(m.turns),
		Again:         Setup{Game: p.Game, Changes: setup.ChangesTo(p.Rules), Hard: p.Hard},
		help:          p.Help,
	}
	s.Kind, s.Level = p.Kind()
	if s.Over() {
		s.Secret = p.Secret
		s.ID = p.ID()
	} else {
		s.Worth = p.Rules.Score(len(p.Guesses))
	}
	m.kind().describe(m, &s)
	return s
}

// Ending is State with what takes longer to find out:
// the streak after a daily, or the rating after a puzzle.
func (m *Match) Ending() State {
	s := m.State()
	if o := m.play.Outline(); o.Rating > 0 && o.Counts() {
		s.Rated = m.host.rated(o)
	}
	earnsStreak := s.Over() && s.Mode == play.Daily && s.Saved
	if !earnsStreak || s.Replay {
		return s
	}
	if streaks, err := m.host.History.Streaks(&m.play, m.host.Now()); err == nil {
		s.Streak = &streaks.Streak
	}
	return s
}

// Over reports whether the game has ended.
func (s State) Over() bool { return s.Result != game.Playing }

// record is what the coach knows.
func (s State) record() coach.Record {
	return coach.Record{Rules: s.Rules, Turns: s.Known, Hard: s.Hard}
}
