package api

import (
	"context"
	"errors"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/view"
)

func (c *call) start() (Reply, error) { return c.begin(201, c.Host.Start) }

func (c *call) preview() (Reply, error) { return c.begin(200, c.Host.Preview) }

func (c *call) begin(status int, how func(context.Context, match.Setup) (*match.Match, error)) (Reply, error) {
	var setup match.Setup
	if err := c.read(&setup); err != nil {
		return Reply{}, err
	}
	m, err := how(c.ctx, setup)
	if err != nil {
		return Reply{}, err
	}
	return Reply{Status: status, Value: c.whole(m)}, nil
}

func (c *call) open() (*match.Match, error) {
	m, err := c.Host.Open(c.Key)
	fault, isFault := errors.AsType[*play.Fault](err)
	if isFault && fault.Cause != play.Busy { // the page should start another, which plays from memory
		return nil, play.ErrNotFound
	}
	return m, err
}

func (c *call) look() (Reply, error) {
	m, err := c.open()
	if err != nil {
		return Reply{}, err
	}
	return ok(c.whole(m))
}

func (c *call) discard() (Reply, error) {
	if err := c.Host.Discard(c.Key); err != nil {
		return Reply{}, err
	}
	return ok(struct{}{})
}

// do carries out an action, and answers with the state that it leaves.
func (c *call) do(action match.Action) (Reply, error) {
	m, err := c.open()
	if err != nil {
		return Reply{}, err
	}
	var answered *view.Told
	for _, event := range m.DoAndWait(c.ctx, action) {
		switch event := event.(type) {
		case match.Rejected:
			return Reply{}, event.Err
		case match.Answered:
			answered = new(c.Told(event.Answer, m.State()))
		}
	}
	reply := c.whole(m)
	reply.Answer = answered
	return ok(reply)
}

// doPosted carries out the action that the body is.
func doPosted[A match.Action](c *call) (Reply, error) {
	var action A
	if err := c.read(&action); err != nil {
		return Reply{}, err
	}
	return c.do(action)
}

func (c *call) giveUp() (Reply, error) { return c.do(match.GiveUp) }

func (c *call) note() (Reply, error) {
	var body struct {
		play.Note
		Notes match.Notes `json:"notes"`
	}
	if err := c.read(&body); err != nil {
		return Reply{}, err
	}
	if body.Notes == nil {
		body.Notes = match.Notes{body.Note}
	}
	return c.do(body.Notes)
}

func (c *call) ask() (Reply, error) {
	var body struct {
		Ask match.Command `json:"ask"`
	}
	if err := c.read(&body); err != nil {
		return Reply{}, err
	}
	if !body.Ask.AsksCoach() {
		body.Ask = "" // which the match refuses, as it does any unknown command
	}
	return c.do(body.Ask)
}

// check says what is wrong so far with a guess that is being typed.
func (c *call) check() (Reply, error) {
	m, err := c.open()
	if err != nil {
		return Reply{}, err
	}
	typed := c.Query.Get("guess")
	err = m.Check(match.Guess{Text: typed})
	// Programs test for an empty answer, so the page has to ask for its guess back.
	var reply struct {
		*view.Refusal
		Guess game.Code `json:"guess,omitempty"`
	}
	if c.Page {
		reply.Guess = m.State().Rules.Clean(typed)
	}
	if err != nil {
		reply.Refusal = new(c.Refusal(err))
	}
	return ok(reply)
}

func (c *call) challenge() (Reply, error) {
	setup := match.Setup{Secret: new("")}
	if err := c.read(&setup); err != nil {
		return Reply{}, err
	}
	challenge, err := setup.Challenge()
	if err != nil {
		return Reply{}, err
	}
	if err := challenge.Check(); err != nil {
		return Reply{}, err
	}
	return ok(map[string]string{"id": challenge.ID()})
}

// printPuzzles makes a worksheet's puzzles, and stores none.
func (c *call) printPuzzles() (Reply, error) {
	const most = 40
	var body struct {
		match.Setup
		Count int `json:"count"`
	}
	if err := c.read(&body); err != nil {
		return Reply{}, err
	}
	if body.Count < 1 || body.Count > most {
		return Reply{}, view.Usage(c.T("puzzle.count", "most", most))
	}
	var puzzles []view.Printed
	for number := 1; number <= body.Count; number++ {
		puzzle, err := c.Host.MakePuzzle(c.ctx, body.Setup, number)
		if err != nil {
			return Reply{}, err
		}
		puzzles = append(puzzles, c.Printed(puzzle))
	}
	return ok(map[string]any{"puzzles": puzzles})
}
