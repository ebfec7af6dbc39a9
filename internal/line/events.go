package line

import (
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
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

type startEvent struct {
	event
	Game string `json:"game"`
	game.Rules
	Hard    bool        `json:"hard"`
	Mode    play.Mode   `json:"mode"`
	Date    string      `json:"date,omitempty"`
	Turns   []game.Turn `json:"turns"`
	Answers []view.Told `json:"answers,omitempty"`
	Kind    play.Kind   `json:"kind,omitempty"`
	Level   setup.Level `json:"level,omitempty"`
	*match.PuzzleState
	Duel *match.DuelState `json:"duel,omitempty"`
}

func (e events) start(m *match.Match) {
	s := m.State()
	e.Emit(startEvent{
		event:       event{"start"},
		Game:        s.Game,
		Rules:       s.Rules,
		Hard:        s.Hard,
		Mode:        s.Mode,
		Date:        s.Date,
		Turns:       s.Turns,
		Answers:     e.AllTold(m.Answers(), s),
		Kind:        s.Kind,
		Level:       s.Level,
		PuzzleState: s.PuzzleState,
		Duel:        s.Duel,
	})
}

func (e events) tell(s match.State, happened match.Event) {
	switch happened := happened.(type) {
	case match.Clued:
		e.Emit(struct {
			event
			match.Clued
		}{event{"clue"}, happened})
	case match.RivalClued:
		e.Emit(struct {
			event
			match.RivalClued
		}{event{"rival"}, happened})
	case match.RivalAsked:
		e.Emit(struct {
			event
			match.RivalAsked
		}{event{"question"}, happened})
	case match.Missed:
		e.Emit(struct {
			event
			match.Wrong
			message
		}{event{"wrong"}, happened.Wrong, message{e.Wrong(happened.Wrong, s)}})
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
		}{event{"help"}, s.Commands(), message{strings.Join(e.helpLines(s), "\n")}})
	}
}

func (e events) answer(a view.Told) {
	head := event{string(a.Kind)}
	text := message{a.Message}
	switch {
	case a.Left != nil:
		e.Emit(struct {
			event
			*coach.Left
			message
		}{head, a.Left, text})
	case a.Hint != nil:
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

type endEvent struct {
	event
	Result   string           `json:"result"`
	Guesses  int              `json:"guesses"`
	Secret   game.Code        `json:"secret,omitempty"`
	Score    int              `json:"score"`
	ID       string           `json:"id,omitempty"`
	Assisted bool             `json:"assisted"`
	Share    string           `json:"share,omitempty"`
	Streak   *int             `json:"streak,omitempty"`
	Duel     *match.DuelState `json:"duel,omitempty"`
	Steps    []view.Step      `json:"steps,omitempty"`
}

func (e events) end(s match.State, solution logic.Explanation) {
	end := endEvent{
		event:    event{"end"},
		Result:   "quit",
		Guesses:  s.Guesses,
		Secret:   s.Secret,
		Score:    s.Score,
		ID:       s.ID,
		Assisted: s.Assisted,
		Streak:   s.Streak,
		Duel:     s.Duel,
		Steps:    e.NarratorOfGame(s).Steps(solution.Steps),
	}
	if s.Over() {
		end.Result = string(s.Result)
		end.Share = e.Share(s)
	}
	e.Emit(end)
}
