package room

import (
	"cmp"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
)

// A Plan is the choices that make a room.
type Plan struct {
	Kind Kind   `json:"kind"` // a race, if empty
	Name string `json:"name"` // the host's
	Choice
}

// Make makes a room with the player as its host, and returns its code.
func (h *Hub) Make(player string, plan Plan) (code string, err error) {
	r := &room{Kind: cmp.Or(plan.Kind, Race), Host: 1}
	if r.Kind != Race && r.Kind != Duel {
		return "", ErrBadKind
	}
	plan.Game = cmp.Or(plan.Game, setup.DefaultGame)
	r.Game, err = r.chosen(plan.Choice)
	if err != nil {
		return "", err
	}
	if _, err := r.takeSeat(player, plan.Name); err != nil {
		return "", err
	}
	s := h.newSlot(h.host.Now())
	s.room = r
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if err := h.add(s); err != nil {
		return "", err
	}
	h.commit(s)
	return r.Code, nil
}

// add gives a new room a code that is free.
func (h *Hub) add(s *slot) error {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if err := h.list(); err != nil {
		return err
	}
	if len(h.slots) >= mostRooms {
		return ErrTooMany
	}
	for s.Code == "" || h.slots[s.Code] != nil {
		s.Code = h.randomText(codeSymbols, codeLength)
	}
	h.slots[s.Code] = s
	return nil
}

// Join seats a player, who also enters a race that is open. Joining again changes nothing.
func (h *Hub) Join(code, player, name string) error {
	return h.change(code, player, func(s *slot) error {
		own, err := s.takeSeat(player, name)
		if err != nil || s.Kind == Duel || !s.Round.isLive() {
			return err
		}
		if e := s.entryOf(own.Number); e != nil {
			e.Struck = false
			return nil
		}
		return h.enter(s, own)
	})
}

// takeSeat gives one who comes back the seat that they had, with its totals.
func (r *room) takeSeat(player, name string) (*seat, error) {
	own := cmp.Or(r.seatOf(player), &seat{Number: len(r.Seats) + 1, Player: player, Vacant: true})
	switch {
	case own.Removed:
		return nil, ErrRemoved
	case !own.Vacant:
		return own, nil
	case len(r.seated()) >= r.capacity(), own.Number > r.capacity()+mostVacant:
		return nil, ErrFull
	}
	if err := r.rename(own, name); err != nil {
		return nil, err
	}
	if own.Number > len(r.Seats) {
		r.Seats = append(r.Seats, own)
	}
	own.Vacant = false
	r.keepHosted()
	return own, nil
}

func (r *room) capacity() int {
	if r.Kind == Duel {
		return 2
	}
	return raceSeats
}

// keepHosted passes a room whose host has left to the player who came first.
func (r *room) keepHosted() {
	if seated := r.seated(); r.seat(r.Host).Vacant && len(seated) > 0 {
		r.Host = seated[0].Number
	}
}

func (r *room) isHost(player string) bool {
	host := r.seat(r.Host)
	return host.Player == player && !host.Vacant
}

func (s *slot) hostIsAway() bool { return s.used.Sub(s.hostSeen) >= longestAway }

// asHost is [Hub.change] for what only the host may do.
func (h *Hub) asHost(code, player string, job func(*slot) error) error {
	return h.change(code, player, func(s *slot) error {
		if !s.isHost(player) {
			return ErrNotHost
		}
		return job(s)
	})
}

// asSeated is [Hub.change] for what players do with their own seat.
func (h *Hub) asSeated(code, player string, job func(*slot, *seat) error) error {
	return h.change(code, player, func(s *slot) error {
		own := s.seatOf(player)
		if own == nil || own.Vacant {
			return ErrNotSeated
		}
		return job(s, own)
	})
}

// Rename changes a player's name. The rounds that are over keep the old one.
func (h *Hub) Rename(code, player, name string) error {
	return h.asSeated(code, player, func(s *slot, own *seat) error { return s.rename(own, name) })
}

// Leave frees a player's seat, and gives up their game if it is unfinished.
func (h *Hub) Leave(code, player string) error { return h.asSeated(code, player, h.vacate) }

// vacate leaves the seat's game sealed, like the others.
func (h *Hub) vacate(s *slot, own *seat) error {
	own.Vacant = true
	own.Hidden = ""
	s.keepHosted()
	if e := s.entryOf(own.Number); e != nil && s.Round.isLive() {
		return s.read(h.forfeit, e)
	}
	return nil
}

// Remove takes a guest's seat, and keeps them out. It takes no result from them:
// a race that they have finished counts, and a duel that goes on counts for nobody.
func (h *Hub) Remove(code, player string, number int) error {
	return h.asHost(code, player, func(s *slot) error {
		if !s.isGuest(number) {
			return ErrNoSeat
		}
		removed := s.seat(number)
		removed.Removed = true
		switch e := s.entryOf(number); {
		case e == nil || !s.Round.isLive():
		case s.Kind == Duel:
			return cmp.Or(h.cutShort(s), h.vacate(s, removed))
		case e.result == game.Playing:
			e.Struck = true
		}
		return h.vacate(s, removed)
	})
}

func (r *room) isGuest(number int) bool {
	return number >= 1 && number <= len(r.Seats) && number != r.Host
}

// Readmit lets a removed player join again.
func (h *Hub) Readmit(code, player string, number int) error {
	return h.asHost(code, player, func(s *slot) error {
		if !s.isGuest(number) {
			return ErrNoSeat
		}
		s.seat(number).Removed = false
		return nil
	})
}

// HandOver makes a seat the host's; 0 is the player's own. While the host is away, a guest may take the room.
func (h *Hub) HandOver(code, player string, number int) error {
	return h.asSeated(code, player, func(s *slot, own *seat) error {
		number = cmp.Or(number, own.Number)
		takesOver := number == own.Number && s.hostIsAway()
		switch {
		case own.Number != s.Host && !takesOver:
			return ErrNotHost
		case number == s.Host:
			return nil
		case !s.isGuest(number) || s.seat(number).Vacant:
			return ErrNoSeat
		}
		s.Host = number
		s.hostSeen = s.used
		return nil
	})
}
