package line

import (
	"context"
	"errors"
	"io"
	"strings"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// Review writes a review, and says how to get more of it.
func (c *Console) Review(r view.Reviewed, style view.Style, detailed bool) {
	c.Say(c.ReviewLines(r, style, detailed)...)
	if !detailed && len(r.Turns) > 0 {
		c.Say("", c.T("review.more"))
	}
}

// Retry reopens a turn of a review, and rates each guess until an empty line.
func (c *Console) Retry(ctx context.Context, r view.Reviewed, style view.Style, turn int) error {
	if turn > len(r.Turns) {
		return view.Usage(c.T("retry.no_turn", "turn", turn))
	}
	record := r.Record.Until(turn)
	c.sayUnlessJSON(c.Turns(record.Turns, style)...)
	c.sayUnlessJSON(c.Sentences(c.RetryPrompt(r, turn, style), c.T("retry.leave")))
	for {
		line, err := c.ask(ctx)
		switch {
		case errors.Is(err, io.EOF), err == nil && strings.TrimSpace(line) == "":
			return c.failed
		case err != nil:
			return err
		}
		retry, err := match.Retry(ctx, record, style.Names.Unspell(line))
		switch {
		case err != nil && match.IsExit(line):
			return nil
		case err != nil && c.JSON:
			c.Emit(c.Refusal(err))
		case err != nil:
			c.Note(c.Error(err))
		case c.JSON:
			c.Emit(c.Retried(record, retry, style))
		default:
			rated := c.Retried(record, retry, style)
			c.Say(c.T("retry.rated", "grade", view.Capitalised(rated.Verdict), "text", rated.Text))
		}
	}
}
