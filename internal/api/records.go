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
	Turns      []game.Turn `json:"turns"`
	PlacedOnly bool        `json:"placed_only"`
	Text       string      `json:"text"`     // a whole record
	Entry      string      `json:"entry"`    // a guess with its clue, or the clue alone
	Proposed   game.Code   `json:"proposed"` // for this guess
	Explain    bool        `json:"explain"`  // give the steps with the solution
}

func (c *call) reading(ctx context.Context, p posted) (coach.Reading, error) {
	hasText := strings.TrimSpace(p.Text) != ""
	switch {
	case hasText && len(p.Turns) == 0:
		return p.ReadFile(ctx, p.Text)
	case !hasText && p.Entry == "":
		return p.FromTurns(p.Turns, p.PlacedOnly)
	}
	a, err := c.NewAssistant(p.Source)
	if err == nil {
		a, err = a.WithTurns(p.Turns, p.PlacedOnly)
	}
	if err == nil && hasText {
		a, err = a.AddRecord(ctx, p.Text)
	}
	if err == nil && p.Entry != "" {
		a, err = a.Add(p.Entry, p.Proposed)
	}
	return a.Reading, err
}

// withRecord reads the posted record, and thinks about it when its turn comes.
func (c *call) withRecord(think func(context.Context, posted, coach.Reading) (Reply, error)) (Reply, error) {
	var body posted
	if err := c.read(&body); err != nil {
		return Reply{}, err
	}
	if body.Clues != "" && !body.Clues.Valid() {
		return Reply{}, view.ErrBadJSON
	}
	return match.Queued(c.ctx, c.Host.Coaching, func(ctx context.Context) (Reply, error) {
		reading, err := c.reading(ctx, body)
		if err != nil {
			return Reply{}, err
		}
		return think(ctx, body, reading)
	})
}

func (c *call) solve() (Reply, error) {
	return c.withRecord(func(ctx context.Context, body posted, reading coach.Reading) (Reply, error) {
		solution, err := reading.Solve(ctx)
		if err != nil {
			return Reply{}, err
		}
		reply := c.solved(reading, solution)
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
	Game        string    `json:"game"`
	Solved      bool      `json:"solved"`
	Show        view.Show `json:"show"`
	Labels      labels    `json:"labels"`
	Sought      string    `json:"sought"` // what kind of code the secret is
	Ending      string    `json:"ending,omitempty"`
	Assumptions []string  `json:"assumptions"`
	Text        []string  `json:"text"`
}

func (c *call) solved(reading coach.Reading, solution coach.Solution) solved {
	reply := solved{
		Solution:    solution,
		Reading:     reading,
		Game:        reading.Game,
		Solved:      reading.Solved(),
		Show:        c.StyleOfReading(reading).Show,
		Labels:      labelsOf(c.View, reading.Rules),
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
	return c.withRecord(func(ctx context.Context, _ posted, reading coach.Reading) (Reply, error) {
		review, err := reading.Review(ctx)
		if err != nil {
			return Reply{}, err
		}
		style := c.StyleOfReading(reading)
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
