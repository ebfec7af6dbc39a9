package room

import (
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// MayGuess implements [match.Referee].
func (h *Hub) MayGuess(state match.State) error {
	return h.with(state.Room, func(s *slot) error {
		// Two requests may cross, so that this one comes before the news of the last guess.
		if err := h.hear(s, state); err != nil {
			return err
		}
		own := s.entryWithKey(state.Key)
		switch {
		case own == nil || s.Round.ending:
			return ErrRoundOver
		case s.Kind == Duel && len(state.Turns) > len(s.rivalOf(own).turns):
			return ErrRivalsTurn
		case len(state.Turns) >= mostTurns:
			return play.TooManyTurns(mostTurns)
		}
		return nil
	})
}

// Moved implements [match.Referee]. The move is saved already, so after a fault the room reads it from the play.
func (h *Hub) Moved(state match.State) (unsealed bool) {
	_ = h.with(state.Room, func(s *slot) error {
		err := h.hear(s, state)
		unsealed = s.Round.Over
		return err
	})
	return unsealed
}

// hear brings a room up to one of its games, unless it knows as much already.
func (h *Hub) hear(s *slot, state match.State) error {
	e := s.entryWithKey(state.Key)
	if e == nil || s.Round.Over || !e.isBehind(state) {
		return nil
	}
	isFirst := len(e.turns) == 0
	e.follow(state, h.host.Now())
	h.announce(s)
	if isFirst || state.Over() { // the play keeps neither time
		h.save(s)
	}
	return h.settle(s)
}

// isBehind is false for a change of notes, and for news that later news has overtaken.
func (e *entry) isBehind(state match.State) bool {
	return e.result == game.Playing && (len(state.Turns) > len(e.turns) || state.Over())
}

// follow brings an entry up to its game, as that was at some time.
func (e *entry) follow(state match.State, at time.Time) {
	e.turns = state.Turns
	e.result = state.Result
	e.score = state.Score
	at = at.Round(0) // so that times compare the same after a restart
	if e.Began.IsZero() && len(e.turns) > 0 {
		e.Began = at
	}
	if e.Found.IsZero() && e.result == game.Won {
		e.Found = at
	}
	outOfTries := state.Tries > 0 && state.TriesLeft() == 0
	if state.Sealed && e.result == game.Lost && !outOfTries {
		e.GaveUp = true
	}
}
