package api

import (
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// An entry is a game as a list has it.
type entry struct {
	match.State
	Show  view.Show    `json:"show"`
	Board any          `json:"board"` // a list has only its heading
	Again *match.Setup `json:"again,omitempty"`
}

// A state is a game with all that its board needs.
type state struct {
	entry
	Answers  []view.Told     `json:"answers"`
	Answer   *view.Told      `json:"answer,omitempty"` // to the question of this request
	Commands []match.Command `json:"commands"`
	Steps    []view.Step     `json:"steps,omitempty"` // that solve a finished puzzle
}

func (c call) entryOf(s match.State, board any) entry {
	listed := entry{State: s, Show: c.NarratorOfGame(s).Show, Board: board}
	if s.Over() {
		listed.Again = &s.Again
	}
	return listed
}

// stateOf returns nil for no game.
func (c call) stateOf(m *match.Match) *state {
	if m == nil {
		return nil
	}
	s, board := c.WholeBoard(c.ctx, m)
	return &state{
		entry:    c.entryOf(s, board),
		Answers:  board.Answers,
		Commands: s.Commands,
		Steps:    board.Steps(),
	}
}
