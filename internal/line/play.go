package line

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// A narrator tells what happens in a game, to a person or to a program.
type narrator interface {
	start(*match.Match)
	tell(match.State, match.Event)
	end(match.State, logic.Explanation)
}

// Play runs a game to its end, and on a terminal as many more as the player wants.
func (c *Console) Play(ctx context.Context, host match.Host, m *match.Match) (err error) {
	var n narrator = prose{c}
	if c.JSON {
		n = events{c}
	}
	for m != nil && err == nil {
		wasOver := m.Over()
		c.warn(m.Unsaved())
		n.start(m)
		err = c.playTurns(ctx, m, n)
		solution, _ := m.Solution(ctx) // only Ctrl-C stops it
		n.end(m.Ending(), solution)
		justEnded := err == nil && m.Over() && !wasOver
		if !justEnded || !c.forPerson() {
			break
		}
		m, err = c.offerMore(ctx, host, m)
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return cmp.Or(err, c.failed)
}

func (c *Console) forPerson() bool { return c.Terminal && !c.JSON }

func (c *Console) playTurns(ctx context.Context, m *match.Match, n narrator) error {
	for !m.Over() {
		happened, err := c.nextMove(ctx, m)
		if err := cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		for _, event := range happened {
			switch event := event.(type) {
			case match.Leaving:
				return nil
			case match.Unsaved:
				c.warn(event.Fault)
			default:
				n.tell(m.State(), event)
			}
		}
	}
	return nil
}

func (c *Console) nextMove(ctx context.Context, m *match.Match) ([]match.Event, error) {
	line, err := c.ask(ctx)
	switch {
	case errors.Is(err, match.ErrLineTooLong):
		return []match.Event{match.Rejected{Err: err}}, nil
	case err != nil, strings.Trim(line, " \t\r\uFEFF\u3000") == "":
		return nil, err
	}
	return m.DoAndWait(ctx, match.Line{Text: line, Bare: c.StyleOf(m.State()).Bare()}), nil
}

func (c *Console) offer(s match.State) string {
	switch s.Kind {
	case play.PuzzleKind:
		return c.T("puzzle.again")
	case play.DuelKind:
		return c.T("duel.again")
	}
	return c.T("play.again")
}

// offerMore returns another game, or nil if the player has had enough.
func (c *Console) offerMore(ctx context.Context, host match.Host, m *match.Match) (*match.Match, error) {
	for {
		c.Say("", c.offer(m.State()))
		line, err := c.ask(ctx)
		answered := func(words string) bool { return slices.Contains(strings.Fields(words), string(game.Clean(line))) }
		switch {
		case answered("Y YES 是 好"):
			c.Say("")
			return host.Start(ctx, m.State().Again())
		case !answered("R REVIEW 复盘 覆盤 復盤"):
			c.Say(c.T("end.goodbye"))
			return nil, err
		}
		review, err := m.Review(ctx)
		if err != nil {
			c.Say(c.Error(err))
			continue
		}
		s := m.State()
		c.Say(c.ReviewLines(c.ReviewedGame(review, s), c.StyleOf(s))...)
	}
}
