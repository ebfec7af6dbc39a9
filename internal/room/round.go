package room

import (
	"cmp"
	"errors"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

// An Opening is the host's choices for a round.
type Opening struct {
	Secret   string `json:"secret"`    // that of a race, which the host then watches, or the host's own in a duel
	Watch    bool   `json:"watch"`     // the host watches a race even if its secret is drawn
	KeepOpen bool   `json:"keep_open"` // a race waits for more players, until the host ends it
}

// Start begins the next round.
func (h *Hub) Start(code, player string, opening Opening) error {
	return h.asHost(code, player, func(s *slot) error {
		secret, err := s.checkSecret(opening.Secret)
		switch {
		case err != nil:
			return err
		case s.Round.isOpen():
			return ErrRoundOpen
		case s.Round.Number >= mostRounds:
			return ErrLastRound
		case s.Kind == Duel && len(s.seated()) < 2:
			return ErrNoRival
		}
		next := round{Number: s.Round.Number + 1}
		var entries []*entry
		if s.Kind == Duel {
			entries, err = h.duelEntries(s.room, secret)
		} else {
			hostWatches := opening.Watch || secret != ""
			next.KeepOpen = opening.KeepOpen
			next.Secret, entries, err = h.raceEntries(s.room, secret, hostWatches)
		}
		if err != nil {
			return err
		}
		if err := h.archive(s); err != nil {
			return err
		}
		for _, standing := range s.currentStandings() {
			own := s.seat(standing.Seat)
			own.Earlier = standing.Total
			own.Hidden = ""
		}
		s.Round = next
		return h.enter(s, entries...)
	})
}

func (h *Hub) raceEntries(r *room, set game.Code, hostWatches bool) (secret game.Code, entries []*entry, err error) {
	secret, err = h.orDrawn(r, set)
	if err != nil {
		return "", nil, err
	}
	for _, own := range r.seated() {
		if own.Number == hostSeat && hostWatches {
			continue
		}
		key, err := h.newKey()
		if err != nil {
			return "", nil, err
		}
		entries = append(entries, &entry{Seat: own.Number, Key: key, Secret: secret})
	}
	return secret, entries, nil
}

func (h *Hub) duelEntries(r *room, hostsSecret game.Code) (entries []*entry, err error) {
	sides := r.seated()
	sought := []game.Code{sides[1].Hidden, cmp.Or(hostsSecret, sides[0].Hidden)}
	for i, own := range sides {
		secret, err := h.orDrawn(r, sought[i])
		if err != nil {
			return nil, err
		}
		key, err := h.newKey()
		if err != nil {
			return nil, err
		}
		entries = append(entries, &entry{Seat: own.Number, Key: key, Secret: secret})
	}
	return entries, nil
}

func (h *Hub) orDrawn(r *room, secret game.Code) (game.Code, error) {
	if secret != "" {
		return secret, nil
	}
	return setup.RandomSecret(r.Rules, h.host.Random)
}

func (h *Hub) newKey() (string, error) { return randomText(h.host.Random, "0123456789abcdef", 16) }

// enter adds games to the round. The room is saved first, so that no kill leaves a sealed game that no room knows.
func (h *Hub) enter(s *slot, entries ...*entry) (err error) {
	for _, e := range entries {
		e.result = game.Playing
	}
	s.Round.Entries = append(s.Round.Entries, entries...)
	h.commit(s)
	for _, e := range entries {
		_, failed := h.begin(s.room, e)
		err = cmp.Or(err, failed)
	}
	return err
}

func (h *Hub) begin(r *room, e *entry) (*match.Match, error) {
	challenge := setup.Challenge{Game: r.Game, Rules: r.Rules, Secret: e.Secret}
	return h.hostOf(r.seat(e.Seat)).Seat(r.Code, e.Key, challenge, nil)
}

// read takes the result of opening an entry's game. A game that was dropped with an idle player is lost.
func (r *room) read(e *entry, m *match.Match, err error) error {
	if errors.Is(err, play.ErrNotFound) {
		e.result = game.Lost
		return nil
	}
	if err != nil {
		return err
	}
	state := m.State()
	e.follow(state, state.Updated)
	r.Round.ending = r.Round.ending || !state.Sealed
	return nil
}

// End ends the round, if one is open. Whoever has not found the secret has lost.
func (h *Hub) End(code, player string) error { return h.asHost(code, player, h.end) }

// settle ends the round if nothing more can happen in it.
func (h *Hub) settle(s *slot) error {
	if s.Round.isOpen() && (s.Round.ending || s.decided()) {
		return h.end(s)
	}
	return nil
}

func (r *room) decided() bool {
	if r.Kind == Duel {
		return r.duelIsDecided()
	}
	contenders := r.contenders()
	someonePlays := slices.ContainsFunc(contenders, func(e *entry) bool { return e.result == game.Playing })
	return len(contenders) > 0 && !someonePlays && !r.Round.KeepOpen
}

func (r *room) duelIsDecided() bool {
	a, b := r.Round.Entries[0], r.Round.Entries[1]
	switch {
	case a.GaveUp || b.GaveUp || len(r.contenders()) < 2:
		return true
	case len(a.turns) != len(b.turns): // the one behind still has this round's guess
		return false
	}
	return a.result != game.Playing || b.result != game.Playing
}

// end may fail halfway with a fault of the store, and is then called again.
func (h *Hub) end(s *slot) error {
	if !s.Round.isOpen() {
		return nil
	}
	if err := h.unseal(s.room); err != nil {
		return err
	}
	s.Round.Over = true
	h.commit(s)
	return nil
}

func (h *Hub) unseal(r *room) error {
	r.Round.ending = true
	for _, e := range r.Round.Entries {
		m, err := h.hostOf(r.seat(e.Seat)).Unseal(e.Key, "")
		if err := r.read(e, m, err); err != nil {
			return err
		}
	}
	return nil
}
