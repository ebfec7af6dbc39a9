package line

import (
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/view"
)

// events narrates a game to a program, one JSON object to a line.
type events struct{ *Console }

type event struct {
	Event string `json:"event"`
}

type message struct {
	Message string `json:"message"`
}

func (e events) start(m *match.Match) {
	s := m.State()
	e.Emit(struct {
		event
		Game string `json:"game"`
		game.Rules
		Hard    bool        `json:"hard"`
		Mode    play.Mode   `json:"mode"`
		Date    string      `json:"date,omitempty"`
		Turns   []game.Turn `json:"turns"`
		Answers []view.Told `json:"answers,omitempty"`
	}{event{"start"}, s.Game, s.Rules, s.Hard, s.Mode, s.Date, s.Turns, e.AllTold(m.Answers(), s)})
}

func (e events) tell(s match.State, happened match.Event) {
	switch happened := happened.(type) {
	case match.Clued:
		e.Emit(struct {
			event
			match.Clued
		}{event{"clue"}, happened})
	case match.Rejected:
		e.Emit(struct {
			event
			view.Refusal
		}{event{"rejected"}, e.Refusal(happened.Err)})
	case match.Answered:
		e.answer(e.Told(happened.Answer, s))
	case match.HelpWanted:
		e.Emit(struct {
			event
			Commands []match.Command `json:"commands"`
			message
		}{event{"help"}, match.GameCommands, message{strings.Join(e.helpLines(s), "\n")}})
	}
}

func (e events) answer(a view.Told) {
	head, text := event{string(a.Kind)}, message{a.Message}
	switch a.Kind {
	case match.Left:
		e.Emit(struct {
			event
			*coach.Left
			message
		}{head, a.Left, text})
	case match.Hint:
		e.Emit(struct {
			event
			*coach.Hint
			message
		}{head, a.Hint, text})
	default:
		e.Emit(struct {
			event
			*view.Fact
			message
		}{head, a.Fact, text})
	}
}

func (e events) end(s match.State) {
	result, share := "quit", ""
	if s.Over() {
		result = string(s.Result)
		share = e.Share(s)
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
		Streak   *int      `json:"streak,omitempty"`
	}{event{"end"}, result, len(s.Turns), s.Secret, s.Score, s.ID, s.Assisted, share, s.Streak})
}
