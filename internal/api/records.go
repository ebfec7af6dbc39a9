package api

import (
	"context"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// A posted record is turns as values, to which a text or an entry adds.
type posted struct {
	coach.Source
	Turns       []game.Turn `json:"turns"`
	PlacedOnly  bool        `json:"placed_only"`
	PresentOnly bool        `json:"present_only"`
	Partial     bool        `json:"partial"`  // solve what is understood, and give any question with it
	Text        string      `json:"text"`     // a whole record
	Entry       string      `json:"entry"`    // a guess with its clue, or the clue alone
	Proposed    game.Code   `json:"proposed"` // for this guess
	Explain     bool        `json:"explain"`  // give the steps with the solution
}

// reading returns a question as an error, unless a part of the record will do.
func (c *call) reading(ctx context.Context, p posted) (coach.Assistant, error) {
	hasText := strings.TrimSpace(p.Text) != ""
	only := coach.Record{PlacedOnly: p.PlacedOnly, PresentOnly: p.PresentOnly}.Only()
	if hasText && len(p.Turns) == 0 && !p.Partial {
		reading, err := p.ReadFile(ctx, p.Text)
		return coach.Assistant{Reading: reading}, err
	}
	a, err := c.NewAssistant(p.Source)
	if err == nil {
		a, err = a.WithTurns(p.Turns, only)
	}
	if err == nil && hasText {
		a, err = a.AddRecord(ctx, p.Text)
	}
	if err == nil && p.Entry != "" && a.Question == nil {
		a, err = a.Add(ctx, p.Entry, p.Proposed)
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

// withRecord reads the posted record, and thinks about it when its turn comes.
func (c *call) withRecord(think func(context.Context, posted, coach.Assistant) (Reply, error)) (Reply, error) {
	var body posted
	if err := c.read(&body); err != nil {
		return Reply{}, err
	}
	if body.Clues != "" && !body.Clues.Valid() {
		return Reply{}, view.ErrBadJSON
	}
	return match.Queued(c.ctx, c.Host.Coaching, func(ctx context.Context) (Reply, error) {
		a, err := c.reading(ctx, body)
		if err != nil {
			return Reply{}, err
		}
		return think(ctx, body, a)
	})
}

func (c *call) solve() (Reply, error) {
	return c.withRecord(func(ctx context.Context, body posted, a coach.Assistant) (Reply, error) {
		reading := a.Reading
		solution, err := reading.Solve(ctx)
		if err != nil {
			return Reply{}, err
		}
		reply := c.solved(reading, solution)
		reply.Question = c.Asked(a.Question)
		if body.Explain {
			explanation, err := reading.Explain(ctx)
			if err != nil {
				return Reply{}, err
			}
			reply.Explained = c.NarratorOf(reading).Explained(explanation)
		}
		return ok(reply)
	})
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

func (c *call) solved(reading coach.Reading, solution coach.Solution) solved {
	reply := solved{
		Solution:    solution,
		Reading:     reading,
		Game:        reading.Game,
		Solved:      reading.Solved(),
		Show:        c.StyleOfReading(reading).Show,
		Look:        c.Look(c.StyleOfReading(reading)),
		Sought:      c.SecretOf(reading),
		Assumptions: c.Assumptions(reading),
		Text:        c.Solution(reading, solution),
	}
	if reply.Solved {
		reply.Ending = c.AssistantWin(reading)
	}
	return reply
}

func (c *call) reviewRecord() (Reply, error) {
	return c.withRecord(func(ctx context.Context, _ posted, a coach.Assistant) (Reply, error) {
		review, err := a.Review(ctx)
		if err != nil {
			return Reply{}, err
		}
		style := c.StyleOfReading(a.Reading)
		return ok(charted(c.Reviewed(review, style), style.Show))
	})
}

func (c *call) reviewGame() (Reply, error) {
	m, err := c.open()
	if err != nil {
		return Reply{}, err
	}
	review, err := m.Review(c.ctx)
	if err != nil {
		return Reply{}, err
	}
	s := m.State()
	return ok(charted(c.ReviewedGame(review, s), c.StyleOf(s).Show))
}

type chartedReview struct {
	view.Reviewed
	Show  view.Show      `json:"show"`
	Chart []view.Bar     `json:"chart"`
	Rival *chartedReview `json:"rival,omitempty"`
}

func charted(r view.Reviewed, show view.Show) *chartedReview {
	reply := &chartedReview{Reviewed: r, Show: show, Chart: view.Narrowing(r.Review)}
	if r.Rival != nil {
		reply.Rival = charted(*r.Rival, show)
	}
	return reply
}
