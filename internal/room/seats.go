package room

import (
	"cmp"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
)

// A Plan is the choices that make a room.
type Plan struct {
	Kind Kind   `json:"kind"` // a race, if empty
	Game string `json:"game"`
	Name string `json:"name"` // the host's
	setup.Changes
}

// Make makes a room with the player as its host, and returns its code.
func (h *Hub) Make(player string, plan Plan) (code string, err error) {
	r := &room{Kind: cmp.Or(plan.Kind, Race), Game: cmp.Or(plan.Game, setup.DefaultGame)}
	if r.Kind != Race && r.Kind != Duel {
		return "", ErrBadKind
	}
	r.Rules, err = plan.Rules(r.Game)
	if err != nil {
		return "", err
	}
	if _, err := r.addSeat(player, plan.Name); err != nil {
		return "", err
	}
	s := newSlot(h.host.Now())
	s.room = r
	s.used = s.touched
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if err := h.withSlots(func() error { return h.addSlot(s) }); err != nil {
		return "", err
	}
	h.commit(s)
	return r.Code, nil
}

// addSlot gives a new room a code that is free.
func (h *Hub) addSlot(s *slot) (err error) {
	if len(h.slots) >= mostRooms {
		return ErrTooMany
	}
	for s.Code == "" || h.slots[s.Code] != nil {
		s.Code, err = randomText(h.host.Random, codeSymbols, codeLength)
		if err != nil {
			return err
		}
	}
	h.slots[s.Code] = s
	return nil
}

// Join seats a player, who also enters a race that is open. Joining again changes nothing.
func (h *Hub) Join(code, player, name string) error {
	return h.with(code, func(s *slot) error {
		own := s.seatOf(player)
		switch {
		case own != nil && own.Removed:
			return ErrRemoved
		case own != nil:
			return nil
		}
		key, err := h.newKey()
		if err != nil {
			return err
		}
		own, err = s.addSeat(player, name)
		if err != nil {
			return err
		}
		if s.Kind == Duel || !s.Round.isOpen() || s.Round.ending {
			h.commit(s)
			return nil
		}
		return h.enter(s, &entry{Seat: own.Number, Key: key, Secret: s.Round.Secret})
	})
}

func (r *room) capacity() int {
	if r.Kind == Duel {
		return 2
	}
	return raceSeats
}

func (r *room) addSeat(player, typedName string) (*seat, error) {
	if len(r.seated()) >= r.capacity() || len(r.Seats) >= r.capacity()+mostRemoved {
		return nil, ErrFull
	}
	name, err := cleanName(typedName)
	if err != nil {
		return nil, err
	}
	own := &seat{Number: len(r.Seats) + 1, Player: player, Name: r.distinct(name)}
	r.Seats = append(r.Seats, own)
	return own, nil
}

// checkSecret returns a typed secret as a code, which is empty if none was typed.
func (r *room) checkSecret(typed string) (game.Code, error) {
	if typed == "" {
		return "", nil
	}
	c, err := match.Setup{Game: r.Game, Changes: setup.ChangesTo(r.Rules), Secret: &typed}.Challenge()
	return c.Secret, err
}

// Hide sets the secret that a player's rival seeks in the next duel. An empty one is drawn.
func (h *Hub) Hide(code, player, secret string) error {
	return h.with(code, func(s *slot) error {
		own := s.seatOf(player)
		switch {
		case own == nil || own.Removed || s.Kind != Duel:
			return ErrNoDuelist
		case s.Round.isOpen():
			return ErrRoundOpen
		}
		hidden, err := s.checkSecret(secret)
		if err != nil {
			return err
		}
		own.Hidden = hidden
		h.commit(s)
		return nil
	})
}

// asHost is [Hub.with] for what only the host may do.
func (h *Hub) asHost(code, player string, job func(*slot) error) error {
	return h.with(code, func(s *slot) error {
		if s.seat(hostSeat).Player != player {
			return ErrNotHost
		}
		return job(s)
	})
}

// Remove takes a seat away for good. Its game is given up, and stays sealed like the others.
func (h *Hub) Remove(code, player string, number int) error {
	return h.asHost(code, player, func(s *slot) error {
		if number <= hostSeat || number > len(s.Seats) {
			return ErrNoSeat
		}
		removed := s.seat(number)
		if e := s.entryOf(removed); e != nil && s.Round.isOpen() {
			m, err := h.hostOf(removed).Forfeit(e.Key)
			if err := s.read(e, m, err); err != nil {
				return err
			}
		}
		removed.Removed = true
		h.commit(s)
		return h.settle(s)
	})
}
