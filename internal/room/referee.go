package room

import (
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/refuse"
)

// MayGuess implements [match.Referee].
func (h *Hub) MayGuess(state match.State) error {
	return h.with(state.Room, "", func(r *room, _ *seat) error {
		own := r.entryWithKey(state.Key)
		switch {
		case own == nil || r.Round.Ending:
			return refuse.RoundOver
		case r.Kind == Duel && state.Guesses > r.rivalOf(own).state.Guesses:
			return refuse.RivalsTurn
		case state.Guesses >= mostTurns:
			return refuse.TooManyTurns.With("most", mostTurns)
		}
		return nil
	})
}

// Moved implements [match.Referee].
// The move is saved already, so after a fault the room reads it from the play.
// A guess that overtakes the news of the last one brings that news first, as its game is opened.
func (h *Hub) Moved(state match.State) (unsealed bool) {
	_ = h.with(state.Room, "", func(r *room, _ *seat) error {
		if e := r.entryWithKey(state.Key); e != nil && !r.Round.Ending {
			r.hear(e, state)
		}
		unsealed = r.Round.Over
		return nil
	})
	return unsealed
}

// hear brings a room up to one of its games, which its player has before them.
func (r *room) hear(e *entry, state match.State) {
	if e.Seat == r.Host {
		r.hostSeen = r.used
	}
	begins := e.Began.IsZero() && len(state.Known) > 0
	// A change of notes is no news, nor is what later news has overtaken.
	isNews := !e.state.Over() && (state.Guesses > e.state.Guesses || state.Over())
	if !begins && !isNews {
		return
	}
	if begins {
		e.Began = r.used.Round(0)
	}
	e.follow(state, r.used)
	r.announce()
	if begins || state.Over() { // the play keeps neither time
		_ = r.save()
	}
	_ = r.settle() // after a fault, [Hub.Tend] ends the round
}
