package api

import (
	"cmp"
	"errors"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/view"
)

func start(c call, setup match.Setup) (any, error) {
	m, err := c.Host.Start(c.ctx, setup)
	return JSON(201, c.stateOf(m)), err
}

func preview(c call, setup match.Setup) (any, error) {
	m, err := c.Host.Preview(c.ctx, setup)
	return c.stateOf(m), err
}

// withGame gives a handler the game that the path names.
func withGame(handle func(call, *match.Match) (any, error)) handler {
	return func(c call) (any, error) {
		m, err := c.Host.Open(c.Key)
		if fault, isFault := errors.AsType[*play.Fault](err); isFault && fault.Cause != play.Busy {
			err = refuse.NotFound // so that the page starts another, which plays from memory
		}
		if err != nil {
			return nil, err
		}
		return handle(c, m)
	}
}

func look(c call, m *match.Match) (any, error) { return c.stateOf(m), nil }

func discard(c call) (any, error) { return struct{}{}, c.Host.Discard(c.Key) }

// do carries out an action, and answers with the state that it leaves.
func do[Action match.Action](c call, action Action) (any, error) {
	return withGame(func(c call, m *match.Match) (any, error) {
		outcome, err := m.DoAndWait(c.ctx, action)
		if err != nil {
			return nil, err
		}
		reply := c.stateOf(m)
		if outcome.Answer != nil {
			reply.Answer = new(c.NarratorOfGame(reply.State).Told(*outcome.Answer))
		}
		return reply, nil
	})(c)
}

func giveUp(c call) (any, error) { return do(c, match.GiveUp) }

type oneOrMoreNotes struct {
	play.Note
	Notes match.Notes
}

func note(c call, body oneOrMoreNotes) (any, error) {
	if body.Notes == nil {
		body.Notes = match.Notes{body.Note}
	}
	return do(c, body.Notes)
}

// check says what is wrong so far with a guess that is being typed.
func check(c call, m *match.Match) (any, error) {
	typed := c.Query.Get("guess")
	var reply struct {
		*view.Refusal
		Guess game.Code `json:"guess,omitempty"`
	}
	if c.Page { // programs test for an empty answer
		reply.Guess = m.State().Rules.Clean(typed)
	}
	if err := m.Check(match.Guess{Text: typed}); err != nil {
		reply.Refusal = new(c.Refusal(err))
	}
	return reply, nil
}

func challenge(_ call, setup match.Setup) (any, error) {
	setup.Secret = cmp.Or(setup.Secret, new(""))
	made, err := setup.Challenge()
	if err := cmp.Or(err, made.Check()); err != nil {
		return nil, err
	}
	return map[string]string{"id": made.ID()}, nil
}
