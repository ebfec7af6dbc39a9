package api

import (
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/view"
)

func ask(c call, body struct{ Ask match.Command }) (any, error) {
	if !body.Ask.AsksCoach() {
		body.Ask = "" // which the match refuses, as it does any unknown command
	}
	return do(c, body.Ask)
}

// A posted record is turns as values, to which a text or an entry adds.
type posted struct {
	coach.Source
	Turns       []game.Turn
	PlacedOnly  bool      `json:"placed_only"`
	PresentOnly bool      `json:"present_only"`
	Partial     bool      // solve what is understood, and give any question with it
	Text        string    // a whole record
	Entry       string    // a guess with its clue, or the clue alone
	Proposed    game.Code // for this guess
	Explain     bool      // give the steps with the solution
}

// read returns a question as an error, unless a part of the record will do.
func (c call) read(p posted) (coach.Assistant, error) {
	if p.Clues != "" && !p.Clues.Valid() {
		return coach.Assistant{}, refuse.BadJSON
	}
	hasText := strings.TrimSpace(p.Text) != ""
	only := coach.Record{PlacedOnly: p.PlacedOnly, PresentOnly: p.PresentOnly}.Only()
	if hasText && len(p.Turns) == 0 && !p.Partial {
		reading, err := p.ReadFile(c.ctx, p.Text)
		return coach.Assistant{Reading: reading}, err
	}
	a, err := c.NewAssistant(p.Source)
	if err == nil {
		a, err = a.WithTurns(p.Turns, only)
	}
	if err == nil && hasText {
		a, err = a.AddRecord(c.ctx, p.Text)
	}
	if err == nil && p.Entry != "" && a.Question == nil {
		a, err = a.Add(c.ctx, p.Entry, p.Proposed)
	}
	switch {
	case err != nil || p.Partial:
		return a, err
	case a.Question != nil:
		return a, a.Question.Error
	}
	p.Names = a.Names
	p.Stated = a.Stated
	_, err = p.FromTurns(a.Turns, a.Only())
	return a, err
}

// A solved is a record's solution, with the sentences that the page shows for it.
type solved struct {
	coach.Solution
	coach.Reading
	*view.Explained
	Game        string      `json:"game"`
	Solved      bool        `json:"solved"`
	Show        view.Show   `json:"show"`
	Look        view.Look   `json:"look"`
	Sought      string      `json:"sought"` // what kind of code the secret is
	Ending      string      `json:"ending,omitempty"`
	Assumptions []string    `json:"assumptions"`
	Question    *view.Asked `json:"question,omitempty"`
	Text        []string    `json:"text"`
}

func solve(c call, record posted) (any, error) {
	a, err := c.read(record)
	if err != nil {
		return nil, err
	}
	reading := a.Reading
	solution, err := reading.Solve(c.ctx)
	if err != nil {
		return nil, err
	}
	reply := solved{
		Solution:    solution,
		Reading:     reading,
		Game:        reading.Game,
		Solved:      reading.Solved(),
		Show:        c.NarratorOf(reading).Show,
		Look:        c.NarratorOf(reading).Look(),
		Sought:      c.SecretOf(reading),
		Assumptions: c.Assumptions(reading),
		Question:    c.Asked(a.Question),
		Text:        c.Solution(reading, solution),
	}
	if reply.Solved {
		reply.Ending = c.AssistantWin(reading)
	}
	if record.Explain {
		explanation, err := reading.Explain(c.ctx)
		if err != nil {
			return nil, err
		}
		reply.Explained = c.NarratorOf(reading).Explained(explanation)
	}
	return reply, nil
}

func reviewRecord(c call, record posted) (any, error) {
	a, err := c.read(record)
	if err != nil {
		return nil, err
	}
	review, err := a.Review(c.ctx)
	if err != nil {
		return nil, err
	}
	return c.NarratorOf(a.Reading).Reviewed(review), nil
}

func reviewGame(c call, m *match.Match) (any, error) {
	review, err := m.Review(c.ctx)
	if err != nil {
		return nil, err
	}
	return c.ReviewedGame(review, m.State()), nil
}

// A secondTry is a guess for the turn after a record's.
// It names no stored game, so it can change none.
type secondTry struct {
	coach.Record
	Guess string
}

func retry(c call, try secondTry) (any, error) {
	rated, err := match.Retry(c.ctx, try.Record, try.Guess)
	if err != nil {
		return nil, err
	}
	return c.NarratorOf(coach.Reading{Record: try.Record}).Retried(rated), nil
}

func stats(c call) (any, error) {
	all, err := c.Host.Stats(c.ctx)
	if err != nil {
		return nil, err
	}
	return struct {
		match.Stats
		Text []view.Section `json:"text"`
	}{all, c.Stats(all)}, nil
}

type puzzleOrder struct {
	match.Setup
	Count int
}

// worksheet stores none of its puzzles.
func worksheet(c call, order puzzleOrder) (any, error) {
	const most = 40
	if order.Count < 1 || order.Count > most {
		return nil, view.Usage(c.T("puzzle.count", "most", most))
	}
	var puzzles []view.Printed
	err := c.Host.MakePuzzles(c.ctx, order.Setup, order.Count, func(_ int, puzzle match.Puzzle) error {
		puzzles = append(puzzles, c.Printed(puzzle))
		return nil
	})
	return map[string]any{"puzzles": puzzles}, err
}
