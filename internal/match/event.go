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
	// Answered is an answer that may be shown, as the game is now marked as assisted.
	Answered struct{ Answer }
	// Clued is a new turn.
	Clued struct {
		Number int `json:"turn"`
		game.Turn
	}
	// Ended says that the game is over.
	Ended struct{}
)

func (Unsaved) isEvent()    {}
func (Rejected) isEvent()   {}
func (HelpWanted) isEvent() {}
func (Leaving) isEvent()    {}
func (Asked) isEvent()      {}
func (Answered) isEvent()   {}
func (Clued) isEvent()      {}
func (Ended) isEvent()      {}
