package line

import (
	"context"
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
	c.sayUnlessJSON(c.NarratorOf(r).Record(r.Turns)...)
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
		next, err := c.nextEntry(ctx, a, solution)
		if err != nil {
			return c.finish(err)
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

// nextEntry reads lines until one changes the record. Leaving is as the end of the input.
func (c *Console) nextEntry(ctx context.Context, a coach.Assistant, s coach.Solution) (coach.Assistant, error) {
	for {
		line, err := c.askForText(ctx, c.noteError)
		if err != nil {
			return a, err
		}
		next, command, err := match.Assist(ctx, a, line, s.Proposal())
		switch {
		case command == match.Exit:
			return a, io.EOF
		case command == match.Help:
			c.Note(strings.Join(c.AssistantHelp(a), "\n"))
		case command == match.Explain:
			err = c.conclude(ctx, a.Reading, s, true)
		case err == nil:
			return next, nil
		}
		c.noteError(err)
	}
}

func (c *Console) noteError(err error) {
	if err != nil {
		c.Note(c.Error(err))
	}
}

// Review writes a review, and says how to get more of it.
func (c *Console) Review(n view.Narrator, r view.Reviewed, detailed bool) {
	c.Say(n.ReviewLines(r, detailed)...)
	if !detailed && len(r.Turns) > 0 {
		c.Say("", c.T("review.more"))
	}
}

// Retry reopens a turn of a review, and rates each guess until an empty line.
func (c *Console) Retry(ctx context.Context, n view.Narrator, r view.Reviewed, turn int) error {
	if turn > len(r.Turns) {
		return view.Usage(c.T("retry.no_turn", "turn", turn))
	}
	record := r.Record.Until(turn)
	c.sayUnlessJSON(n.Record(record.Turns)...)
	c.sayUnlessJSON(c.Sentences(n.RetryPrompt(r, turn), c.T("retry.leave")))
	for {
		line, err := c.ask(ctx)
		if err != nil || strings.TrimSpace(line) == "" {
			return c.finish(err)
		}
		retry, err := match.Retry(ctx, record, n.Names.Unspell(line))
		switch {
		case err != nil && match.IsExit(line):
			return nil
		case err != nil && c.JSON:
			c.Emit(c.Refusal(err))
		case err != nil:
			c.noteError(err)
		case c.JSON:
			c.Emit(n.Retried(retry))
		default:
			rated := n.Retried(retry)
			c.Say(c.T("retry.rated", "grade", view.Capitalised(rated.Verdict), "text", rated.Text))
		}
	}
}
