package view

import (
	"github.com/moo/moo/game"
)

// A seat words a game of any kind that is played in a room, where others have a say in how it ends.
type seat struct {
	kind
	base solo
}

func (k seat) heading() Heading {
	h := k.kind.heading()
	if s := k.base.s; s.Verdict {
		h.Result = k.base.T("seat.result_" + string(s.Result))
	}
	return h
}

func (k seat) board() Board {
	b := k.kind.board()
	s := k.base.s
	if b.Ending == nil {
		return b
	}
	b.Ending.Outcome = k.outcome(b.Ending.Outcome)
	if s.Sealed {
		b.Ending.Review = ""
	}
	if s.Verdict {
		b.Ending.Grid.Count = ""
		b.Ending.Par = 0
	}
	return b
}

func (k seat) outcome(own string) string {
	v, s := k.base.View, k.base.s
	switch {
	case s.Sealed && s.Result == game.Won:
		return v.T("end.sealed_won", "n", s.Guesses)
	case s.Sealed:
		return v.T("end.sealed_lost")
	case s.Verdict:
		return v.Sentences(v.T("seat."+string(s.Result)), v.T("seat.secret", "secret", s.Secret))
	case s.Result == game.Won, k.base.outOfTries():
		return own
	}
	return v.T("end.round_lost", "secret", s.Secret) // the host may have ended it
}
