package line

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
)

// Solution writes a record as it was read, and what the coach makes of it.
func (c *Console) Solution(r coach.Reading, s coach.Solution) {
	if c.JSON {
		c.Emit(struct {
			coach.Solution
			coach.Reading
		}{s, r})
		return
	}
	c.Say(c.Assumptions(r)...)
	c.record(r, s)
}

func (c *Console) record(r coach.Reading, s coach.Solution) {
	show := c.Show.ForReading(r)
	for i, turn := range r.Turns {
		c.Say(c.Turn(i+1, turn, show))
	}
	c.Say(c.Locale.Solution(r, s, show)...)
}

// Review writes a review.
func (c *Console) Review(r coach.Review, show match.Show) {
	for _, v := range r.Turns {
		c.Say(c.Turn(v.Number, v.Turn, show), "   "+c.T("review.candidates", "before", v.Before, "after", v.After)+" · "+c.Verdict(v))
	}
	c.Say("")
	c.Say(c.Summary(r)...)
}

// Assist guesses the player's secret, or follows a game that is played elsewhere.
func (c *Console) Assist(ctx context.Context, a coach.Assistant) error {
	if !c.JSON {
		c.Say(c.AssistantHelp(a, c.Show.ForReading(a.Reading))...)
	}
	for !a.Solved() {
		solution, err := a.Solve(ctx)
		if err != nil {
			return err
		}
		if c.JSON {
			c.Solution(a.Reading, solution)
		} else {
			c.Say("")
			c.record(a.Reading, solution)
			c.Say(c.AssistantPrompt(solution))
		}
		var left bool
		if a, left, err = c.nextEntry(ctx, a, solution.Proposal()); left || err != nil {
			return err
		}
	}
	if !c.JSON {
		c.Say(c.AssistantWin(a))
	}
	return c.failed
}

// nextEntry reads lines until one changes the record, or the player leaves.
func (c *Console) nextEntry(ctx context.Context, a coach.Assistant, proposed game.Code) (next coach.Assistant, left bool, err error) {
	for {
		line, err := c.ask(ctx)
		var command match.Command
		switch {
		case errors.Is(err, io.EOF):
			return a, true, nil
		case errors.Is(err, match.ErrLineTooLong):
		case err != nil:
			return a, true, err
		case strings.TrimSpace(line) == "":
			continue
		default:
			next, command, err = match.Assist(a, line, proposed)
		}
		switch {
		case err != nil:
			c.Note(c.Error(err))
		case command == match.Help:
			c.Note(strings.Join(c.AssistantHelp(a, c.Show.ForReading(a.Reading)), "\n"))
		default:
			return next, command == match.Exit, nil
		}
	}
}
