package api

import (
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// A state is a game, with the sentences that the page shows for it.
type state struct {
	match.State
	Show    view.Show    `json:"show"`
	Text    text         `json:"text"`
	Answers []view.Told  `json:"answers,omitzero"`
	Answer  *view.Told   `json:"answer,omitempty"` // to the question of this request
	Again   *match.Setup `json:"again,omitempty"`
}

type text struct {
	Title    string   `json:"title"`
	Goal     string   `json:"goal"`
	Legend   string   `json:"legend"`
	Standing string   `json:"standing"`
	Result   string   `json:"result"`
	Rules    []string `json:"rules"`
	Present  string   `json:"present"`
	Placed   string   `json:"placed"`
	Outcome  string   `json:"outcome,omitempty"`
	Streak   string   `json:"streak,omitempty"`
	Share    string   `json:"share,omitempty"`
	Warning  string   `json:"warning,omitempty"`
}

// listed returns a game as a list has it.
func (c *call) listed(s match.State) state {
	style := c.StyleOf(s)
	reply := state{State: s, Show: style.Show, Text: text{
		Title:    c.Title(s),
		Goal:     c.Goal(s),
		Legend:   c.Legend(style),
		Standing: c.Standing(s),
		Result:   c.Result(s),
		Rules:    c.Rules(s),
		Streak:   c.Streak(s),
	}}
	reply.Text.Present, reply.Text.Placed = c.Labels(s.Rules)
	if s.Over() {
		reply.Text.Outcome = c.Outcome(s)
		reply.Text.Share = c.Share(s)
		reply.Again = new(s.Again())
	}
	if !s.Saved {
		reply.Text.Warning = c.T("ui.not_saved")
	}
	return reply
}

// whole returns a game as its board needs it.
func (c *call) whole(m *match.Match) state {
	s := m.Ending()
	reply := c.listed(s)
	reply.Answers = c.AllTold(m.Answers(), s)
	return reply
}
