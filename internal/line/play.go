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
)

// A narrator tells what happens in a game, to a person or to a program.
type narrator interface {
	start(match.State)
	turn(s match.State, number int)
	refused(match.State, error)
	answer(match.State, match.Answer)
	help(match.State)
	end(match.State)
}

// Play runs a game to its end, and on a terminal as many more as the player wants.
func (c *Console) Play(ctx context.Context, host match.Host, m *match.Match) error {
	for {
		var n narrator = prose{c, host}
		if c.JSON {
			n = events{c}
		}
		wasOver := m.Over()
		c.Note(c.Warning(host.Store.Warning()))
		n.start(m.State())
		err := c.playTurns(ctx, host, m, n)
		n.end(m.State())
		if err == nil && m.Over() && !wasOver && c.Terminal && !c.JSON {
			if m, err = c.offerMore(ctx, host, m); m != nil {
				continue
			}
		}
		if errors.Is(err, io.EOF) {
			err = nil
		}
		return cmp.Or(err, c.failed)
	}
}

func (c *Console) playTurns(ctx context.Context, host match.Host, m *match.Match, n narrator) error {
	for !m.Over() {
		line, err := c.ask(ctx)
		if err != nil && !errors.Is(err, match.ErrLineTooLong) {
			return err
		}
		if err == nil && strings.Trim(line, " \t\r\uFEFF\u3000") == "" {
			continue
		}
		var command match.Command
		if err == nil {
			command, err = m.Parse(line)
		}
		if command == match.Exit {
			return nil
		}
		shown := len(m.State().Turns)
		if err == nil {
			err = act(ctx, m, n, command, line)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		c.Note(c.Warning(host.Store.Warning()))
		state := m.State()
		if err != nil {
			n.refused(state, err)
		}
		for shown++; shown <= len(state.Turns); shown++ {
			n.turn(state, shown)
		}
	}
	return nil
}

func act(ctx context.Context, m *match.Match, n narrator, command match.Command, line string) error {
	switch command {
	case "":
		return m.Guess(line)
	case match.GiveUp:
		return m.GiveUp()
	case match.Help:
		n.help(m.State())
		return nil
	}
	answer, err := m.Ask(ctx, command)
	if err == nil {
		n.answer(m.State(), answer)
	}
	return err
}

// offerMore returns another game, or nil if the player has had enough.
func (c *Console) offerMore(ctx context.Context, host match.Host, m *match.Match) (*match.Match, error) {
	for {
		c.Say("", c.T("play.again"))
		line, err := c.ask(ctx)
		answered := func(words string) bool { return slices.Contains(strings.Fields(words), string(game.Clean(line))) }
		switch {
		case answered("Y YES 是 好"):
			c.Say("")
			return host.Start(m.State().Again())
		case !answered("R REVIEW 复盘 覆盤 復盤"):
			return nil, err
		}
		review, err := m.Record().Review(ctx)
		if err != nil {
			c.Say(c.Error(err))
			continue
		}
		c.Review(review, c.Show.For(m.State().Game))
	}
}
