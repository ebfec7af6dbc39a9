package web

import (
	"context"
	"net/http"
	"strings"

	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
)

// withRecord reads the posted record, and thinks about it when its turn comes.
func (c *call) withRecord(think func(context.Context, coach.Reading) (any, error)) error {
	var body struct {
		coach.Source
		Text string `json:"text"`
	}
	if err := c.read(&body, recordBody); err != nil {
		return err
	}
	if body.Clues != "" && !body.Clues.Valid() {
		return errBadJSON
	}
	return c.think(func(ctx context.Context) (any, error) {
		read := body.ReadFile
		if strings.TrimSpace(body.Text) == "" {
			read = func(string) (coach.Reading, error) { return body.ReadTurns(nil) }
		}
		reading, err := read(body.Text)
		if err != nil {
			return nil, err
		}
		return think(ctx, reading)
	})
}

// think leaves the queue before it replies, so that a slow reader holds up nobody.
func (c *call) think(job func(context.Context) (any, error)) error {
	var result any
	err := c.server.coaching.run(c.ctx, func(ctx context.Context) (err error) {
		result, err = job(ctx)
		return err
	})
	if err != nil {
		return err
	}
	return c.reply(http.StatusOK, result)
}

func (c *call) solve() error {
	return c.withRecord(func(ctx context.Context, reading coach.Reading) (any, error) {
		solution, err := reading.Solve(ctx)
		if err != nil {
			return nil, err
		}
		return struct {
			coach.Solution
			coach.Reading
			Assumptions []string `json:"assumptions"`
			Text        []string `json:"text"`
		}{solution, reading, c.Assumptions(reading), c.Solution(reading, solution, match.Counts.ForReading(reading))}, nil
	})
}

func (c *call) reviewRecord() error {
	return c.withRecord(func(ctx context.Context, reading coach.Reading) (any, error) {
		return c.review(ctx, reading.Record, c.show.ForReading(reading))
	})
}

func (c *call) reviewGame() error {
	m, err := c.open()
	if err != nil {
		return err
	}
	if !m.Over() { // it would be help that leaves no mark
		return errUnfinished
	}
	return c.think(func(ctx context.Context) (any, error) { return c.review(ctx, m.Record(), c.show) })
}

func (c *call) review(ctx context.Context, record coach.Record, show match.Show) (any, error) {
	review, err := record.Review(ctx)
	if err != nil {
		return nil, err
	}
	verdicts := []string{}
	for _, v := range review.Turns {
		verdicts = append(verdicts, c.Verdict(v))
	}
	return struct {
		coach.Review
		Show     match.Show `json:"show"`
		Summary  []string   `json:"summary"`
		Verdicts []string   `json:"verdicts"`
	}{review, show, c.Summary(review), verdicts}, nil
}
