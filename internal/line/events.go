package line

import (
	"encoding/json"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
)

// events narrates a game to a program, one JSON object to a line.
type events struct{ *Console }

type message struct {
	Message string `json:"message"`
}

// emit writes an event with the fields of all its parts, of which any may be nil.
func (e events) emit(name string, parts ...any) {
	line := `{"event":"` + name + `"`
	for _, part := range parts {
		object, _ := json.Marshal(part) // plain data, which can't fail
		if fields, ok := strings.CutPrefix(string(object), `{"`); ok {
			line += `,"` + strings.TrimSuffix(fields, "}")
		}
	}
	e.Say(line + "}")
}

type startEvent struct {
	Game string `json:"game"`
	game.Rules
	Hard    bool         `json:"hard"`
	Mode    play.Mode    `json:"mode"`
	Date    string       `json:"date,omitempty"`
	Turns   []game.Turn  `json:"turns"`
	Answers []view.Told  `json:"answers,omitempty"`
	Ladder  *view.Ladder `json:"ladder,omitempty"`
	Kind    play.Kind    `json:"kind,omitempty"`
	Level   setup.Level  `json:"level,omitempty"`
}

func (e events) start(m *match.Match) {
	s := m.State()
	e.emit("start", startEvent{
		Game:    s.Game,
		Rules:   s.Rules,
		Hard:    s.Hard,
		Mode:    s.Mode,
		Date:    s.Date,
		Turns:   s.Turns,
		Answers: e.AllTold(m.Answers(), s),
		Ladder:  e.Bare(s).Ladder,
		Kind:    s.Kind,
		Level:   s.Level,
	}, s.OfKind)
}

func (e events) tell(s match.State, all []match.Event) {
	for _, event := range all {
		switch event := event.(type) {
		case match.Clued:
			e.emit("clue", event)
		case match.RivalClued:
			e.emit("rival", event)
		case match.RivalAsked:
			e.emit("question", event)
		case match.Doubted:
			e.emit("doubt", event, message{e.Prompt(s).Text})
		case match.Missed:
			e.emit("wrong", event, message{strings.Join(e.Tell(s, event), "\n")})
		case match.Taught:
			e.emit("lesson", s.Lesson, message{strings.Join(e.Tell(s, event), "\n")})
		case match.Rejected:
			e.emit("rejected", e.Refusal(event.Err))
		case match.Answered:
			told := e.Told(event.Answer, s)
			e.emit(string(told.Kind), told.Left, told.Hint, told.Nudge, told.Checked, told.Fact, message{told.Message})
		case match.HelpWanted:
			commands := map[string]any{"commands": s.Commands()}
			e.emit("help", commands, message{strings.Join(e.helpLines(s), "\n")})
		}
	}
}

type endEvent struct {
	Result   game.Result      `json:"result"`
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

func (e events) end(s match.State, b view.Board) {
	end := endEvent{
		Result:   "quit",
		Guesses:  s.Guesses,
		Secret:   s.Secret,
		Score:    s.Score,
		ID:       s.ID,
		Assisted: s.Assisted,
		Streak:   s.Streak,
		Duel:     s.Duel,
		Steps:    b.Steps(),
	}
	if b.Ending != nil {
		end.Result = s.Result
		end.Share = b.Ending.Share
	}
	e.emit("end", end)
}
