package api

import (
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/view"
)

// A state is a game, with the sentences that the page shows for it.
type state struct {
	match.State
	Show     view.Show       `json:"show"`
	Text     text            `json:"text"`
	Answers  []view.Told     `json:"answers,omitzero"`
	Answer   *view.Told      `json:"answer,omitempty"` // to the question of this request
	Commands []match.Command `json:"commands,omitempty"`
	Steps    []view.Step     `json:"steps,omitempty"` // that solve a finished puzzle
	Again    *match.Setup    `json:"again,omitempty"`
}

type text struct {
	Title    string   `json:"title"`
	Goal     string   `json:"goal"`
	Legend   string   `json:"legend"`
	Standing string   `json:"standing"`
	Result   string   `json:"result"`
	Rules    []string `json:"rules"`
	labels
	Outcome string `json:"outcome,omitempty"`
	Streak  string `json:"streak,omitempty"`
	Share   string `json:"share,omitempty"`
	Warning string `json:"warning,omitempty"`

	// Of a puzzle: one for each given turn if its clues are sentences, and for each wrong answer.
	Given []string `json:"given,omitempty"`
	Wrong []string `json:"wrong,omitempty"`

	// Of a duel.
	Player  string `json:"player,omitempty"`
	Rival   string `json:"rival,omitempty"`
	Mine    string `json:"mine,omitempty"`
	Awaited string `json:"awaited,omitempty"`
	Series  string `json:"series,omitempty"`
}

// Labels name the two counts of a clue.
type labels struct {
	Present string `json:"present"`
	Placed  string `json:"placed"`
}

func labelsOf(v *view.View, rules game.Rules) labels {
	present, placed := v.Labels(rules)
	return labels{present, placed}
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
		labels:   labelsOf(c.View, s.Rules),
		Streak:   c.Streak(s),
	}}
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
	reply.Commands = s.Commands()
	switch s.Kind {
	case play.PuzzleKind:
		c.wordPuzzle(&reply.Text, s)
		solution, _ := m.Solution(c.ctx) // the ending does without it while the coach is busy
		reply.Steps = c.NarratorOfGame(s).Steps(solution.Steps)
	case play.DuelKind:
		c.wordDuel(&reply.Text, s)
	}
	return reply
}

func (c *call) wordPuzzle(t *text, s match.State) {
	if c.InSentences(s.Game) {
		t.Legend = ""
		for _, turn := range s.Given {
			t.Given = append(t.Given, c.GivenClue(turn.Clue, s.Game, s.Rules))
		}
	}
	for _, wrong := range s.Wrong {
		t.Wrong = append(t.Wrong, c.Wrong(wrong, s))
	}
}

func (c *call) wordDuel(t *text, s match.State) {
	t.Player, t.Rival = c.Sides(s)
	t.Mine = c.Mine(s)
	t.Awaited = c.Awaited(s)
	t.Series = c.Series(s)
}
