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
	err = h.with(code, player, func(r *room, own *seat) error {
		sight = r.sight(own)
		return nil
	})
	return sight, err
}

func (r *room) sight(own *seat) Sight {
	if r.standings == nil { // worked out once for all who look
		r.standings = []Standing{}
		for _, s := range r.seated() {
			r.standings = append(r.standings, r.standingOf(s))
		}
	}
	sight := Sight{
		Code:     r.Code,
		Kind:     r.Kind,
		Game:     cmp.Or(r.Round.Game, r.Game),
		Next:     r.Game,
		Round:    r.Round.Number,
		Over:     r.Round.Over,
		KeepOpen: r.Round.KeepOpen,
		Puzzle:   r.Round.Puzzle != nil,
		Seats:    r.standings,
		Full:     len(r.standings) >= r.capacity(),
		HostSeat: r.Host,
		HostAway: r.hostIsAway(),
		Removed:  own.Removed,
		Boards:   r.Round.Placings,
		edition:  r.edition,
		Outdated: r.changed,
	}
	if sight.Puzzle {
		sight.Level = r.Round.Puzzle.Level
	}
	if sight.Over {
		sight.Secret = r.Round.Secret
	}
	if sight.Over && sight.Puzzle {
		sight.Given = setup.TurnsOf(sight.Secret, r.Round.Puzzle.Given)
	}
	if !own.Vacant {
		r.showOwn(&sight, own)
	}
	return sight
}

func (r *room) showOwn(sight *Sight, own *seat) {
	sight.Seat = own.Number
	sight.Host = own.Number == r.Host
	sight.Mine = own.Hidden
	for _, s := range r.Seats {
		if s.Removed && sight.Host {
			sight.Barred = append(sight.Barred, r.standingOf(s))
		}
	}
	if e := r.entryOf(own.Number); e != nil {
		sight.Key = e.Key
		if r.Kind == Duel && !sight.Over {
			sight.Mine = r.rivalOf(e).Secret
		}
	}
}

// ChangedSince returns the standings that differ from those in an earlier sight,
// and whether nothing else does.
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
