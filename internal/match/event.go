package match

import (
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
)

// An Event is something that came of an action, for a front end to show.
type Event interface{ isEvent() }

// The events, in the order in which they can come.
type (
	// Unsaved says that the game waits in memory, as the store has a fault.
	Unsaved struct{ Fault *play.Fault }
	// Rejected says that the action was refused, at no cost.
	Rejected struct{ Err error }
	// HelpWanted asks for the rules to be shown.
	HelpWanted struct{}
	// Leaving asks to leave the game as it stands.
	Leaving struct{}
	// Asked is a question whose answer is the next action.
	Asked struct{ Question }
	// Answered is an answer that may be shown, as it is now kept with the game.
	Answered struct{ Answer }
	// Clued is a new turn.
	Clued struct {
		Number int `json:"turn"`
		game.Turn
	}
	// Missed is a wrong answer to a puzzle.
	Missed struct{ Wrong }
	// RivalClued is a new or corrected turn of the rival's.
	RivalClued Clued
	// RivalAsked is a guess of the rival's that awaits the player's [Reply].
	RivalAsked struct {
		Number int       `json:"turn"`
		Guess  game.Code `json:"guess"`
	}
	// Doubted says that no secret fits the player's clues, until one of these turns is corrected.
	Doubted struct {
		Turns []int `json:"turns"`
	}
	// Taught says that a lesson has something else on its board.
	Taught struct{ IsNew bool } // an exercise, and not the answer to one
	// Ended says that the game is over.
	Ended struct{}
)

// Past returns the events that have led to the game as it stands, for a front end that retells them.
func (m *Match) Past() (events []Event) {
	answers := map[int][]Event{}
	for _, a := range m.Answers() {
		answers[a.After] = append(answers[a.After], Answered{a})
	}
	played := 0
	for _, event := range m.kind().events(m, new(play.Play)) {
		switch event.(type) {
		case Clued, Missed:
			events = append(events, answers[played]...)
			played++
		}
		events = append(events, event)
	}
	return append(events, answers[played]...)
}

func (Unsaved) isEvent()    {}
func (Rejected) isEvent()   {}
func (HelpWanted) isEvent() {}
func (Leaving) isEvent()    {}
func (Asked) isEvent()      {}
func (Answered) isEvent()   {}
func (Clued) isEvent()      {}
func (Missed) isEvent()     {}
func (RivalClued) isEvent() {}
func (RivalAsked) isEvent() {}
func (Doubted) isEvent()    {}
func (Taught) isEvent()     {}
func (Ended) isEvent()      {}
