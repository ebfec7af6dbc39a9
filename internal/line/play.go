package line

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// A narrator tells what happens in a game, to a person or to a program.
type narrator interface {
	start(*match.Match)
	tell(match.State, []match.Event)
	end(match.State, view.Board)
}

// Play runs a game to its end, and on a terminal as many more as the player wants.
func (c *Console) Play(ctx context.Context, host match.Host, m *match.Match) (err error) {
	var n narrator = prose{c}
	if c.JSON {
		n = events{c}
	}
	c.warn(m.Unsaved())
	n.start(m)
	for m != nil && err == nil {
		wasOver := m.Over()
		err = c.playTurns(ctx, m, n)
		solution, _ := m.Solution(ctx) // only Ctrl-C stops it
		s := m.Ending()
		b := c.Board(s, nil, solution)
		n.end(s, b)
		justEnded := err == nil && m.Over() && !wasOver
		if !justEnded || c.JSON {
			break
		}
		m, err = c.offerMore(ctx, host, m, b.Ending)
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return cmp.Or(err, c.failed)
}

func (c *Console) forPerson() bool { return c.Terminal && !c.JSON }

func (c *Console) playTurns(ctx context.Context, m *match.Match, n narrator) error {
	for !m.Over() {
		if c.Prompt(m.State()).Wants == view.WantsOnward { // lines stay to be read, so there is nothing to wait for
			if err := c.goOn(ctx, m, n); err != nil {
				return err
			}
			continue
		}
		line, err := c.ask(ctx)
		switch {
		case errors.Is(err, match.ErrLineTooLong):
			n.tell(m.State(), []match.Event{match.Rejected{Err: err}})
		case err != nil:
			return err
		case strings.Trim(line, " \t\r\uFEFF\u3000") == "":
		default:
			if leaving := c.do(ctx, m, line, n); leaving {
				return ctx.Err()
			}
		}
	}
	return nil
}

// goOn makes the move that takes no input, and so can only fail for good.
func (c *Console) goOn(ctx context.Context, m *match.Match, n narrator) error {
	happened := m.DoAndWait(ctx, match.Attempt{})
	for _, event := range happened {
		if rejected, ok := event.(match.Rejected); ok && !errors.Is(rejected.Err, match.ErrMovedOn) {
			return rejected.Err
		}
	}
	n.tell(m.State(), happened)
	return nil
}

// do carries out a typed line, and tells what came of it.
func (c *Console) do(ctx context.Context, m *match.Match, line string, n narrator) (leaving bool) {
	happened := m.DoAndWait(ctx, match.Line{Text: line, Bare: c.StyleOf(m.State()).Bare()})
	c.warn(m.Unsaved())
	if ctx.Err() != nil || slices.Contains(happened, match.Event(match.Leaving{})) {
		return true
	}
	n.tell(m.State(), happened)
	return false
}

// offerMore returns the game to go on with, or nil if the player has had enough. A pipe is only read for a retraction.
func (c *Console) offerMore(ctx context.Context, host match.Host, m *match.Match, e *view.Ending) (*match.Match, error) {
	for c.Terminal || e.Retraction != "" {
		c.Say("")
		c.Say(view.Lines(e.Retraction)...)
		if c.Terminal {
			c.Say(e.Offer)
		}
		line, err := c.ask(ctx)
		answered := func(words string) bool { return slices.Contains(strings.Fields(words), string(game.Clean(line))) }
		switch {
		case e.Retraction != "" && match.Corrects(line):
			c.do(ctx, m, line, prose{c})
			if isRefused := m.Over() && c.Bare(m.State()).Correctable(); !isRefused {
				return m, nil
			}
		case !c.Terminal:
			return nil, err
		case answered("Y YES 是 好"):
			return c.startAnother(ctx, host, e.Next[0].Setup)
		case answered("R REVIEW 复盘 覆盤 復盤"):
			c.sayReview(ctx, m)
		default:
			c.Say(c.T("end.goodbye"))
			return nil, err
		}
	}
	return nil, nil
}

func (c *Console) startAnother(ctx context.Context, host match.Host, setup match.Setup) (*match.Match, error) {
	m, err := host.Start(ctx, setup)
	if err == nil {
		c.Say("")
		c.warn(m.Unsaved())
		prose{c}.start(m)
	}
	return m, err
}

func (c *Console) sayReview(ctx context.Context, m *match.Match) {
	review, err := m.Review(ctx)
	if err != nil {
		c.Say(c.Error(err))
		return
	}
	s := m.State()
	c.Review(c.ReviewedGame(review, s), c.StyleOf(s), false)
}
