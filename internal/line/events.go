package line

import (
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/store"
)

// events narrates a game to a program, one JSON object to a line.
type events struct{ *Console }

type event struct {
	Event string `json:"event"`
}

type message struct {
	Message string `json:"message"`
}

func (e events) start(s match.State) {
	e.Emit(struct {
		event
		Game string `json:"game"`
		game.Rules
		Hard  bool        `json:"hard"`
		Mode  store.Mode  `json:"mode"`
		Date  string      `json:"date,omitempty"`
		Turns []game.Turn `json:"turns"`
	}{event{"start"}, s.Game, s.Rules, s.Hard, s.Mode, s.Date, s.Turns})
}

func (e events) turn(s match.State, number int) {
	e.Emit(struct {
		event
		Number int `json:"turn"`
		game.Turn
	}{event{"clue"}, number, s.Turns[number-1]})
}

func (e events) refused(s match.State, err error) {
	e.Emit(struct {
		event
		match.Refusal
		message
	}{event{"rejected"}, match.Refuse(err), message{e.Refusal(err, s.Rules, e.Show.For(s.Game))}})
}

func (e events) answer(s match.State, a match.Answer) {
	head, text := event{string(a.Kind)}, message{e.Answer(a, s.Rules)}
	switch a.Kind {
	case match.Left:
		e.Emit(struct {
			event
			coach.Left
			message
		}{head, a.Left, text})
	case match.Hint:
		e.Emit(struct {
			event
			coach.Hint
			message
		}{head, a.Hint, text})
	default:
		e.Emit(struct {
			event
			*coach.Fact
			message
		}{head, a.Fact, text})
	}
}

func (e events) help(s match.State) {
	e.Emit(struct {
		event
		Commands []match.Command `json:"commands"`
		message
	}{event{"help"}, match.GameCommands, message{strings.Join(e.helpLines(s), "\n")}})
}

func (e events) end(s match.State) {
	result, share := "quit", ""
	if s.Result != game.Playing {
		result, share = string(s.Result), e.Share(s)
	}
	e.Emit(struct {
		event
		Result   string    `json:"result"`
		Guesses  int       `json:"guesses"`
		Secret   game.Code `json:"secret,omitempty"`
		Score    int       `json:"score"`
		ID       string    `json:"id,omitempty"`
		Assisted bool      `json:"assisted"`
		Share    string    `json:"share,omitempty"`
	}{event{"end"}, result, len(s.Turns), s.Secret, s.Score, s.ID, s.Assisted, share})
}
