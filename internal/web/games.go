package web

import (
	"cmp"
	"context"
	"errors"
	"net/http"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/store"
)

// A gameView is a game's state, with the sentences that the page shows for it.
type gameView struct {
	match.State
	Show   match.Show   `json:"show"`
	Text   gameText     `json:"text"`
	Answer *answer      `json:"answer,omitempty"`
	Again  *match.Setup `json:"again,omitempty"`
}

type gameText struct {
	Title    string   `json:"title"`
	Goal     string   `json:"goal"`
	Legend   string   `json:"legend"`
	Standing string   `json:"standing"`
	Result   string   `json:"result"`
	Rules    []string `json:"rules"`
	Outcome  string   `json:"outcome,omitempty"`
	Share    string   `json:"share,omitempty"`
	Warning  string   `json:"warning,omitempty"`
}

type answer struct {
	Message string      `json:"message"`
	Left    *coach.Left `json:"left,omitempty"`
	Fact    *coach.Fact `json:"fact,omitempty"`
	Hint    *coach.Hint `json:"hint,omitempty"`
}

func (c *call) view(s match.State) gameView {
	show := c.show.For(s.Game)
	text := gameText{
		Title: c.Title(s), Goal: c.Goal(s), Legend: c.Legend(s.Rules, show),
		Standing: c.Standing(s), Result: c.Result(s), Rules: c.Rules(s, show),
	}
	var again *match.Setup
	if s.Result != game.Playing {
		text.Outcome, text.Share, again = c.Outcome(s), c.Share(s), new(s.Again())
	}
	if !c.host.Store.Saving() {
		text.Warning = c.T("ui.not_saved")
	}
	return gameView{s, show, text, c.answer, again}
}

func (c *call) newGame() error {
	var setup match.Setup
	if err := c.read(&setup, smallBody); err != nil {
		return err
	}
	if _, err := setup.Challenge(); err != nil {
		return err
	}
	if err := c.admit(); err != nil {
		return err
	}
	m, err := c.host.Start(setup)
	if err != nil {
		return err
	}
	return c.reply(http.StatusCreated, c.view(m.State()))
}

func (c *call) open() (*match.Match, error) {
	m, err := c.host.Open(c.r.PathValue("key"))
	if _, isFault := errors.AsType[*store.Fault](err); isFault { // the page should start another, which plays from memory
		err = errNotFound
	}
	if err == nil {
		s := m.State()
		c.rules, c.show = s.Rules, c.show.For(s.Game)
	}
	return m, err
}

// inGame makes a route that acts on a game, and answers with its state.
func inGame(act func(*call, *match.Match) error) route {
	return func(c *call) error {
		m, err := c.open()
		if err == nil {
			err = act(c, m)
		}
		if err != nil {
			return err
		}
		return c.reply(http.StatusOK, c.view(m.State()))
	}
}

func (c *call) guess(m *match.Match) error {
	var body struct {
		Guess string `json:"guess"`
		Turn  int    `json:"turn"` // if given, sending the guess again spends no other turn
	}
	if err := c.read(&body, smallBody); err != nil {
		return err
	}
	s := m.State()
	play := func(context.Context) error { return m.Guess(body.Guess) }
	var err error
	switch {
	case body.Turn != 0 && body.Turn != len(s.Turns)+1:
		err = match.ErrMovedOn
	case s.Mode == store.Evil:
		err = c.server.dodging.run(c.ctx, play)
	default:
		err = play(c.ctx)
	}
	if turns := m.State().Turns; errors.Is(err, match.ErrMovedOn) && body.Turn > 0 && body.Turn <= len(turns) &&
		turns[body.Turn-1].Guess == game.Clean(body.Guess) {
		return nil
	}
	return err
}

// check says what is wrong so far with a guess that is being typed.
func (c *call) check() error {
	m, err := c.open()
	if err != nil {
		return err
	}
	if err := m.CheckPrefix(c.r.URL.Query().Get("guess")); err != nil {
		return c.reply(http.StatusOK, c.failure(err))
	}
	return c.reply(http.StatusOK, struct{}{})
}

func (c *call) note(m *match.Match) error {
	var body struct {
		Symbol string     `json:"symbol"`
		Mark   store.Mark `json:"mark"`
	}
	if err := c.read(&body, smallBody); err != nil {
		return err
	}
	return m.Note(body.Symbol, body.Mark)
}

func (c *call) ask(m *match.Match) error {
	var body struct {
		Ask match.Command `json:"ask"`
	}
	if err := c.read(&body, smallBody); err != nil {
		return err
	}
	return c.server.coaching.run(c.ctx, func(ctx context.Context) error {
		a, err := m.Ask(ctx, body.Ask)
		if err != nil {
			return err
		}
		switch c.answer = (&answer{Message: c.Answer(a, c.rules), Fact: a.Fact}); a.Kind {
		case match.Left:
			c.answer.Left = &a.Left
		case match.Hint:
			c.answer.Hint = &a.Hint
		}
		return nil
	})
}

func (c *call) challenge() error {
	setup := match.Setup{Secret: new("")}
	if err := c.read(&setup, smallBody); err != nil {
		return err
	}
	p, err := setup.Challenge()
	if err = cmp.Or(err, p.Check()); err != nil {
		c.rules = p.Rules
		return err
	}
	return c.reply(http.StatusOK, map[string]string{"id": p.ID()})
}
