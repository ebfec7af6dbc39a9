package line

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/view"
)

// Play runs a game to its end, and on a terminal as many more as the player wants.
func (c *Console) Play(ctx context.Context, host match.Host, m *match.Match) (err error) {
	c.start(m)
	for m != nil && err == nil {
		wasOver := m.Over()
		err = c.playTurns(ctx, m)
		s, b := c.WholeBoard(ctx, m)
		c.end(s, b)
		justEnded := err == nil && m.Over() && !wasOver
		if !justEnded || c.JSON {
			break
		}
		m, err = c.offerMore(ctx, host, m, b.Ending)
	}
	return c.finish(err)
}

func (c *Console) playTurns(ctx context.Context, m *match.Match) error {
	for !m.Over() && ctx.Err() == nil {
		if c.Prompt(m.State()).Wants == view.WantsOnward { // lines stay to be read, so there is nothing to wait for
			if _, err := c.do(ctx, m, match.Attempt{}); err != nil && err != refuse.MovedOn {
				return err // as it would only fail again
			}
			continue
		}
		line, err := c.askForText(ctx, c.reject)
		if err != nil {
			return err
		}
		if outcome, _ := c.do(ctx, m, c.typed(m, line)); outcome.Command == match.Exit {
			break
		}
	}
	return ctx.Err()
}

func (c *Console) typed(m *match.Match, line string) match.Line {
	return match.Line{Text: line, Bare: c.NarratorOfGame(m.State()).Bare()}
}

// do carries out an action, and tells what came of it.
func (c *Console) do(ctx context.Context, m *match.Match, action match.Action) (match.Outcome, error) {
	before := m.State()
	outcome, err := m.DoAndWait(ctx, action)
	s := m.State()
	c.warn(m.Unsaved())
	switch {
	case ctx.Err() != nil:
		return outcome, ctx.Err()
	case err != nil:
		c.reject(err)
	case outcome.Command == match.Help:
		lines := c.helpLines(s)
		commands := map[string]any{"commands": s.Commands}
		c.tell(lines, "help", commands, view.Message{Text: strings.Join(lines, "\n")})
	case outcome.Answer != nil:
		told := c.NarratorOfGame(s).Told(*outcome.Answer)
		parts := []any{told.Left, told.Hint, told.Nudge, told.Checked, told.Fact, view.Message{Text: told.Message}}
		c.tell(told.Lines(), string(told.Kind), parts...)
	}

	if outcome.Moved {
		for _, news := range c.News(before, s) {
			c.tell(news.Lines, news.Event, news.Fields...)
		}
		c.sayPrompt(c.Prompt(s))
	}
	return outcome, err
}

// tell gives a person some lines, or a program an event with the fields of all its parts,
// of which any may be nil.
func (c *Console) tell(lines []string, event string, parts ...any) {
	if !c.JSON {
		c.Say(lines...)
		return
	}
	line := `{"event":"` + event + `"`
	for _, part := range parts {
		object, _ := json.Marshal(part) // plain data, which can't fail
		if fields, ok := strings.CutPrefix(string(object), `{"`); ok {
			line += `,"` + strings.TrimSuffix(fields, "}")
		}
	}
	c.Say(line + "}")
}

func (c *Console) reject(err error) {
	refusal := c.Refusal(err)
	c.tell([]string{c.T("play.refused", "cause", refusal.Message)}, "rejected", refusal)
}

func (c *Console) sayPrompt(prompt *view.Prompt) {
	if prompt != nil {
		c.sayUnlessJSON(view.Lines(prompt.Text, prompt.How)...)
	}
}

func (c *Console) start(m *match.Match) {
	c.warn(m.Unsaved())
	s := m.State()
	b := c.Board(s)
	lines := append(c.introduction(s, b), c.past(s, b.Answers)...)
	c.tell(lines, "start", s.Setting, struct {
		Answers []view.Told  `json:"answers,omitempty"`
		Ladder  *view.Ladder `json:"ladder,omitempty"`
	}{b.Answers, b.Ladder})
	c.sayPrompt(b.Prompt)
}

func (c *Console) introduction(s match.State, b view.Board) (lines []string) {
	if s.Date != "" || s.Guesses > 0 || !b.OwnRows() { // a plain new game needs no title
		lines = append(lines, c.T("play.title", "title", b.Title))
	}
	if b.Given || !s.Over() {
		lines = append(lines, b.Goal, b.Legend)
	}
	if b.Given {
		lines = append(lines, c.NarratorOfGame(s).Rows(b.Sides[0].Rows)...)
	}
	if !s.Over() {
		lines = slices.Concat(lines, b.Intro, []string{b.How, cmp.Or(b.Ladder, new(view.Ladder)).Notice})
	}
	return view.Lines(lines...)
}

// past retells the moves so far, with each of the coach's answers where it came.
func (c *Console) past(s match.State, answers []view.Told) (lines []string) {
	for _, news := range append(c.News(match.State{}, s), view.News{Round: s.Guesses + 1}) {
		for ; len(answers) > 0 && answers[0].After < news.Round; answers = answers[1:] {
			lines = append(lines, answers[0].Lines()...)
		}
		lines = append(lines, news.Lines...)
	}
	return lines
}

func (c *Console) helpLines(s match.State) []string {
	b := c.Board(s)
	lines := b.Rules
	for _, command := range b.Commands {
		typed := match.Typed(string(command.Name), s.Rules)
		words := typed + strings.Repeat(" ", 8-len(typed))
		if command.Word != typed {
			words = command.Word + " " + words
		}
		lines = append(lines, "  "+words+command.Does)
	}
	return lines
}

func (c *Console) end(s match.State, b view.Board) {
	if !s.Over() {
		s.Result = "quit"
	}
	c.tell(c.Farewell(b), "end", s.Standing, struct {
		Share string           `json:"share,omitempty"`
		Duel  *match.DuelState `json:"duel,omitempty"`
		Steps []view.Step      `json:"steps,omitempty"`
	}{cmp.Or(b.Ending, new(view.Ending)).Share, s.Duel, b.Steps()})
}

// offerMore returns the game to go on with, or nil if the player has had enough.
// A pipe is only read for a retraction.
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
			_, _ = c.do(ctx, m, c.typed(m, line)) // which tells any refusal
			if isRefused := m.Over() && c.Board(m.State()).Correctable(); !isRefused {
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
		c.start(m)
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
	c.Review(c.NarratorOfGame(s), c.ReviewedGame(review, s), false)
}
