package room

import (
	"cmp"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
)

// A Sight is all that one player may see of a room. It is the only way that a front
// end learns of a room, and has no guess, clue or sought secret before the round is over.
type Sight struct {
	Code     string      `json:"code"`
	Kind     Kind        `json:"kind"`
	Game                 // of the newest round, or before the first, of that
	Next     Game        `json:"next"`
	Round    int         `json:"round"` // 0 before the first
	Over     bool        `json:"over"`
	KeepOpen bool        `json:"keep_open,omitempty"`
	Puzzle   bool        `json:"puzzle,omitempty"`
	Level    setup.Level `json:"level,omitempty"`
	Seats    []Standing  `json:"seats"` // in the order of joining
	Full     bool        `json:"full,omitempty"`
	HostSeat int         `json:"host_seat"`
	HostAway bool        `json:"host_away,omitempty"` // for so long that a guest may take over

	Seat    int        `json:"seat,omitempty"` // the player's own, as are the fields below
	Host    bool       `json:"host"`
	Removed bool       `json:"removed,omitempty"`
	Key     string     `json:"key,omitempty"`
	Mine    game.Code  `json:"mine,omitempty"`   // the secret that the rival seeks, or is to seek next
	Barred  []Standing `json:"barred,omitempty"` // the removed seats, for the host

	// Of a round that is over.
	Secret game.Code   `json:"secret,omitempty"` // unless it is a duel
	Given  []game.Turn `json:"given,omitempty"`
	Boards []Placing   `json:"boards,omitempty"`

	edition int // the same in two sights only if they have the same seats and round
	// Outdated is closed at the room's next change. The room waits for nobody to notice.
	Outdated <-chan struct{} `json:"-"`
}

// Look returns a room as a player sees it. Anyone who has its code may watch.
func (h *Hub) Look(code, player string) (sight Sight, err error) {
	err = h.with(code, player, func(s *slot) error {
		sight = Sight{
			Code:     s.Code,
			Kind:     s.Kind,
			Game:     s.Game,
			Next:     s.Game,
			Seats:    s.currentStandings(),
			Full:     len(s.currentStandings()) >= s.capacity(),
			HostSeat: s.Host,
			HostAway: s.hostIsAway(),
			edition:  s.edition,
			Outdated: s.changed,
		}
		s.Round.show(&sight)
		s.showOwn(&sight, s.seatOf(player))
		return nil
	})
	return sight, err
}

func (r *round) show(sight *Sight) {
	sight.Game = cmp.Or(r.Game, sight.Next)
	sight.Round = r.Number
	sight.Over = r.Over
	sight.KeepOpen = r.KeepOpen
	sight.Boards = r.Placings
	if r.Puzzle != nil {
		sight.Puzzle = true
		sight.Level = r.Puzzle.Level
	}
	if r.Over {
		sight.Secret = r.Secret
	}
	if r.Over && r.Puzzle != nil {
		sight.Given = setup.TurnsOf(r.Secret, r.Puzzle.Given)
	}
}

func (r *room) showOwn(sight *Sight, own *seat) {
	if own == nil || own.Vacant {
		sight.Removed = own != nil && own.Removed
		return
	}
	sight.Seat = own.Number
	sight.Host = own.Number == r.Host
	sight.Mine = own.Hidden
	for _, s := range r.Seats {
		if s.Removed && sight.Host {
			sight.Barred = append(sight.Barred, Standing{Seat: s.Number, Name: s.Name, Result: Waiting, Total: s.Total})
		}
	}
	e := r.entryOf(own.Number)
	if e == nil {
		return
	}
	sight.Key = e.Key
	if r.Kind == Duel && r.Round.isOpen() {
		sight.Mine = r.rivalOf(e).Secret
	}
}

// ChangedSince returns the standings that differ from those in an earlier sight, and whether nothing else does.
func (s Sight) ChangedSince(earlier Sight) (changed []Standing, isAll bool) {
	if s.Code != earlier.Code || s.edition != earlier.edition || s.HostAway != earlier.HostAway {
		return nil, false
	}
	for i, standing := range s.Seats {
		if standing != earlier.Seats[i] {
			changed = append(changed, standing)
		}
	}
	return changed, true
}
