package room

import (
	"errors"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
)

// gameOf returns an entry's game, which it begins, gives up or unseals as the room calls for.
func (r *room) gameOf(e *entry) (*match.Match, error) {
	host := r.hub.host
	host.Player = r.seat(e.Seat).Player
	switch {
	case r.Round.Ending:
		return host.Unseal(e.Key, r.verdict(e))
	case r.seat(e.Seat).Vacant:
		return host.Forfeit(e.Key)
	}
	if m, err := host.Open(e.Key); !errors.Is(err, refuse.NotFound) {
		return m, err
	}
	challenge := setup.Challenge{Game: r.Round.Name, Rules: r.Round.Rules, Secret: e.Secret}
	return host.Seat(r.Code, e.Key, challenge, r.Round.Puzzle)
}

// read brings entries up to their games.
// One that is unsealed shows that a kill cut the round's end short.
func (r *room) read(entries ...*entry) error {
	isEnding := r.Round.Ending
	for _, e := range entries {
		switch m, err := r.gameOf(e); {
		case errors.Is(err, refuse.NotFound): // it was dropped with an idle player
			e.state.Result = game.Lost
		case err != nil:
			return err
		default:
			state := m.State()
			e.follow(state, state.Updated)
			isEnding = isEnding || !state.Sealed
		}
	}
	r.Round.Ending = isEnding
	return nil
}

// follow brings an entry up to its game, as that was at some time.
func (e *entry) follow(state match.State, at time.Time) {
	e.state = state
	at = at.Round(0) // so that times compare the same after a restart
	if e.Began.IsZero() && state.Guesses > 0 {
		e.Began = at
	}
	if turns := state.Turns; !e.found() && len(turns) > 0 && turns[len(turns)-1].Guess == e.Secret {
		e.Found = at
	}
	outOfTries := state.Tries > 0 && state.Guesses == state.Tries
	if state.Sealed && state.Result == game.Lost && !outOfTries {
		e.GaveUp = true
	}
}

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
