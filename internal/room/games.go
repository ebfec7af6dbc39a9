package room

import (
	"errors"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

func (h *Hub) hostOf(s *seat) match.Host {
	host := h.host
	host.Player = s.Player
	return host
}

// begin returns an entry's game as it stands, if that has been begun.
func (h *Hub) begin(r *room, e *entry) (*match.Match, error) {
	host := h.hostOf(r.seat(e.Seat))
	m, err := host.Open(e.Key)
	if !errors.Is(err, play.ErrNotFound) {
		return m, err
	}
	return host.Seat(r.Code, e.Key, setup.Challenge{Game: r.Round.Name, Rules: r.Round.Rules, Secret: e.Secret}, r.Round.Puzzle)
}

func (h *Hub) forfeit(r *room, e *entry) (*match.Match, error) {
	return h.hostOf(r.seat(e.Seat)).Forfeit(e.Key)
}

func (h *Hub) unseal(r *room, e *entry) (*match.Match, error) {
	return h.hostOf(r.seat(e.Seat)).Unseal(e.Key, r.verdict(e))
}

// read brings entries up to their games, which it gets in one of the ways above.
func (r *room) read(get func(*room, *entry) (*match.Match, error), entries ...*entry) error {
	for _, e := range entries {
		m, err := get(r, e)
		switch {
		case errors.Is(err, play.ErrNotFound): // it was dropped with an idle player
			e.result = game.Lost
		case err != nil:
			return err
		default:
			state := m.State()
			e.follow(state, state.Updated)
			r.Round.Ending = r.Round.Ending || !state.Sealed
		}
	}
	return nil
}

// follow brings an entry up to its game, as that was at some time.
func (e *entry) follow(state match.State, at time.Time) {
	e.turns = state.Turns
	e.guesses = state.Guesses
	e.result = state.Result
	e.score = state.Score
	at = at.Round(0) // so that times compare the same after a restart
	if e.Began.IsZero() && e.guesses > 0 {
		e.Began = at
	}
	if !e.found() && len(e.turns) > 0 && e.turns[len(e.turns)-1].Guess == e.Secret {
		e.Found = at
	}
	outOfTries := state.Tries > 0 && state.TriesLeft() == 0
	if state.Sealed && e.result == game.Lost && !outOfTries {
		e.GaveUp = true
	}
}
