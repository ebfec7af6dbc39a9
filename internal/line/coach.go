package line

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// Solution writes a record as it was read, and what the coach makes of it.
func (c *Console) Solution(ctx context.Context, r coach.Reading, s coach.Solution) error {
	c.sayUnlessJSON(c.Assumptions(r)...)
	c.record(r, s)
	return c.conclude(ctx, r, s, c.Explain)
}

// conclude gives a program the whole solution, and a person its steps if those are wanted.
func (c *Console) conclude(ctx context.Context, r coach.Reading, s coach.Solution, withSteps bool) error {
	var explained *view.Explained
	if withSteps {
		explanation, err := r.Explain(ctx)
		if err != nil {
			return err
		}
		explained = c.NarratorOf(r).Explained(explanation)
		c.sayUnlessJSON("")
		c.sayUnlessJSON(explained.Lines()...)
	}
	if c.JSON {
		c.Emit(struct {
			coach.Solution
			coach.Reading
			*view.Explained
		}{s, r, explained})
	}
	return nil
}

func (c *Console) record(r coach.Reading, s coach.Solution) {
	c.sayUnlessJSON(c.Turns(r.Turns, c.StyleOfReading(r))...)
	c.sayUnlessJSON(c.View.Solution(r, s)...)
}

// Assist guesses the player's secret, or follows a game that is played elsewhere.
func (c *Console) Assist(ctx context.Context, a coach.Assistant) error {
	c.sayUnlessJSON(c.AssistantHelp(a)...)
	for !a.Solved() {
		solution, err := a.Solve(ctx)
		if err != nil {
			return err
		}
		if err := c.advise(ctx, a, solution); err != nil {
			return err
		}
		next, left, err := c.nextEntry(ctx, a, solution)
		if left || err != nil {
			return err
		}
		if next.Rules != a.Rules {
			c.sayUnlessJSON(c.Assumptions(next.Reading)...)
		}
		a = next
	}
	c.sayUnlessJSON(c.AssistantWin(a.Reading))
	return c.failed
}

// advise says where the assistant stands, and asks for the next clue.
func (c *Console) advise(ctx context.Context, a coach.Assistant, s coach.Solution) error {
	r := a.Reading
	if asked := c.Asked(a.Question); asked != nil {
		c.Note(strings.Join(append(asked.Lines(), c.T("reply.by_number")), "\n"))
		return nil
	}
	c.sayUnlessJSON("")
	c.record(r, s)
	hasSteps := len(r.Turns) > 0 && !r.PresentOnly
	err := c.conclude(ctx, r, s, c.Explain && (hasSteps || c.JSON))
	c.sayUnlessJSON(c.AssistantPrompt(r, s))
	return err
}

// nextEntry reads lines until one changes the record, or the player leaves.
func (c *Console) nextEntry(ctx context.Context, a coach.Assistant, s coach.Solution) (next coach.Assistant, left bool, err error) {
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
			next, command, err = match.Assist(ctx, a, line, s.Proposal())
		}
		if command == match.Explain {
			err = c.conclude(ctx, a.Reading, s, true)
		}
		switch {
		case err != nil:
			c.Note(c.Error(err))
		case command == match.Explain:
		case command == match.Help:
			c.Note(strings.Join(c.AssistantHelp(a), "\n"))
		default:
			return next, command == match.Exit, nil
		}
	}
}
