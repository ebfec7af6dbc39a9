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
