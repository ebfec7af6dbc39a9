package match

import (
	"slices"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

// A State is all that a player may see of a game. It is the only way that a
// front end learns the secret, and has neither that nor the id before the end.
type State struct {
	Key  string `json:"key"`
	Game string `json:"game"`
	game.Rules
	Kind  play.Kind   `json:"kind,omitempty"`
	Level setup.Level `json:"level,omitempty"`
	OfKind
	Guesses       int          `json:"guesses"` // the turns, or a puzzle's answers
	Custom        bool         `json:"custom"`
	Mode          play.Mode    `json:"mode"`
	Hard          bool         `json:"hard"`
	Date          string       `json:"date,omitempty"`
	Challenge     bool         `json:"challenge"` // it came from an id
	Replay        bool         `json:"replay"`    // that the player had met before
	Room          string       `json:"room,omitempty"`
	Sealed        bool         `json:"sealed,omitempty"` // its round goes on, so there is no secret, id, coach or review
	Turns         []game.Turn  `json:"turns"`
	Result        game.Result  `json:"result"`
	Assisted      bool         `json:"assisted"`
	Notes         play.Notes   `json:"notes"`
	PositionNotes []play.Notes `json:"position_notes"`
	Score         int          `json:"score"`
	Worth         int          `json:"worth"` // the score of a win on the next turn
	Secret        game.Code    `json:"secret,omitempty"`
	ID            string       `json:"id,omitempty"`
	Started       time.Time    `json:"started"`
	Updated       time.Time    `json:"updated"`
	Streak        *int         `json:"streak,omitempty"` // only from [Match.Ending]
	Saved         bool         `json:"-"`                // it will outlast the process
	Counts        bool         `json:"-"`                // in statistics, once it is over
	Verdict       bool         `json:"-"`                // its result is a room's, and does not follow from its turns
	Rung          Command      `json:"-"`                // what [Tip] would ask for now

	known    []game.Turn
	commands []Command
	again    Setup
}

// OfKind is what only one kind of game has.
type OfKind struct {
	*PuzzleState
	Duel   *DuelState   `json:"duel,omitempty"`
	Lesson *LessonState `json:"lesson,omitempty"`
}

// State returns the game as it stands.
func (m *Match) State() State {
	p := &m.play
	s := State{
		Key:           p.Key,
		Game:          p.Game,
		Rules:         p.Rules,
		Custom:        setup.Custom(p.Game, p.Rules),
		Mode:          p.Mode,
		Hard:          p.Hard,
		Date:          p.Date,
		Challenge:     p.FromID,
		Replay:        p.Replayed,
		Room:          p.Room,
		Counts:        p.Outline().Fair(),
		Verdict:       p.Verdict != "",
		Turns:         slices.Clip(m.turns),
		Guesses:       len(p.Guesses),
		Result:        p.Result(),
		Assisted:      p.Assisted(),
		Rung:          m.rung(),
		Notes:         p.Notes.Clone(),
		PositionNotes: p.NotesByPosition(),
		Score:         p.Score(),
		Started:       p.Started.UTC().Truncate(time.Second),
		Updated:       p.Updated.UTC().Truncate(time.Second),
		Saved:         !m.host.Fleeting && m.Unsaved() == nil,
		known:         slices.Clip(m.turns),
		commands:      gameCommands,
		again:         Setup{Game: p.Game, Changes: setup.ChangesTo(p.Rules), Hard: p.Hard},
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

// Ending is State with what takes longer to find out: the streak after a daily, or the rating after a puzzle.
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

// TriesLeft returns the guesses that remain, in a game that has a limit.
func (s State) TriesLeft() int { return s.Tries - s.Guesses }

// Again returns the setup for another game of this kind, with a new secret.
func (s State) Again() Setup { return s.again }

// Known returns the turns that the coach reasons from, and that its steps cite.
func (s State) Known() []game.Turn { return s.known }

// Commands lists the commands that have a use in this game.
func (s State) Commands() []Command { return s.commands }
