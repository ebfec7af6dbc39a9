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

func (c *call) listed(s match.State) entry { return c.entryOf(s, c.Heading(s)) }

func (c *call) entryOf(s match.State, board any) entry {
	listed := entry{State: s, Show: c.StyleOf(s).Show, Board: board}
	if s.Over() {
		listed.Again = new(s.Again())
	}
	return listed
}

func (c *call) whole(m *match.Match) state {
	s := m.Ending()
	answers := m.Answers()
	solution, _ := m.Solution(c.ctx) // the ending does without it while the coach is busy
	board := c.Board(s, answers, solution)
	return state{entry: c.entryOf(s, board), Answers: c.AllTold(answers, s), Commands: s.Commands(), Steps: board.Steps()}
}
