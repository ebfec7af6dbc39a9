package room

import (
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// MayGuess implements [match.Referee].
func (h *Hub) MayGuess(state match.State) error {
	return h.with(state.Room, "", func(s *slot) error {
		own := s.entryWithKey(state.Key)
		switch {
		case own == nil || s.Round.Ending:
			return ErrRoundOver
		case s.Kind == Duel && state.Guesses > s.rivalOf(own).guesses:
			return ErrRivalsTurn
		case state.Guesses >= mostTurns:
			return play.TooManyTurns(mostTurns)
		}
		return nil
	})
}

// Moved implements [match.Referee]. The move is saved already, so after a fault the room reads it from the play.
// A guess that overtakes the news of the last one brings that news first, as its game is opened.
func (h *Hub) Moved(state match.State) (unsealed bool) {
	_ = h.with(state.Room, "", func(s *slot) error {
		err := h.hear(s, state)
		unsealed = s.Round.Over
		return err
	})
	return unsealed
}

// hear brings a room up to one of its games, which its player has before them.
func (h *Hub) hear(s *slot, state match.State) error {
	e := s.entryWithKey(state.Key)
	if e == nil || s.Round.Ending {
		return nil
	}
	if e.Seat == s.Host {
		s.hostSeen = s.used
	}
	begins := e.Began.IsZero() && len(state.Known()) > 0
	if !begins && !e.isBehind(state) {
		return nil
	}
	if begins {
		e.Began = s.used.Round(0)
	}
	e.follow(state, s.used)
	h.announce(s)
	if begins || state.Over() { // the play keeps neither time
		_ = h.save(s)
	}
	return h.settle(s)
}

// isBehind is false for a change of notes, and for news that later news has overtaken.
func (e *entry) isBehind(state match.State) bool {
	return e.result == game.Playing && (state.Guesses > e.guesses || state.Over())
}
