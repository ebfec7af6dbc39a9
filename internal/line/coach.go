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
	c.Say(c.Turns(r.Turns, c.StyleOfReading(r))...)
	c.Say(c.View.Solution(r, s)...)
}

// Assist guesses the player's secret, or follows a game that is played elsewhere.
func (c *Console) Assist(ctx context.Context, a coach.Assistant) error {
	if !c.JSON {
		c.Say(c.AssistantHelp(a)...)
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
		a, left, err = c.nextEntry(ctx, a, solution.Proposal())
		if left || err != nil {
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
			c.Note(strings.Join(c.AssistantHelp(a), "\n"))
		default:
			return next, command == match.Exit, nil
		}
	}
}
