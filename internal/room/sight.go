package room

import "github.com/moo/moo/game"

// A Sight is all that one player may see of a room. It is the only way that
// a front end learns of a room, and has no guess and no sought secret before the round is over.
type Sight struct {
	Code     string     `json:"code"`
	Kind     Kind       `json:"kind"`
	Game     string     `json:"game"`
	Rules    game.Rules `json:"rules"`
	Round    int        `json:"round"` // 0 before the first
	Over     bool       `json:"over"`
	KeepOpen bool       `json:"keep_open,omitempty"`
	Seats    []Standing `json:"seats"` // in the order of joining, so the host's is the first

	Seat    int       `json:"seat,omitempty"` // the player's own, as are the fields below
	Host    bool      `json:"host"`
	Removed bool      `json:"removed,omitempty"`
	Key     string    `json:"key,omitempty"`
	Mine    game.Code `json:"mine,omitempty"` // the secret that the rival seeks, or is to seek next

	Secret game.Code `json:"secret,omitempty"` // of a race that is over
	Boards []Board   `json:"boards,omitempty"` // of a round that is over

	// Edition is the same in two sights only if they have the same seats, and differ in nothing but those seats' standings.
	Edition int `json:"-"`
	// Outdated is closed at the room's next change. The room waits for nobody to notice.
	Outdated <-chan struct{} `json:"-"`
}

// A Board is one seat's game.
type Board struct {
	Seat   int         `json:"seat"`
	Secret game.Code   `json:"secret"`
	Turns  []game.Turn `json:"turns"`
}

// Look returns a room as a player sees it. Anyone who has its code may watch.
func (h *Hub) Look(code, player string) (sight Sight, err error) {
	err = h.with(code, func(s *slot) error {
		sight = Sight{
			Code:     s.Code,
			Kind:     s.Kind,
			Game:     s.Game,
			Rules:    s.Rules,
			Round:    s.Round.Number,
			Over:     s.Round.Over,
			KeepOpen: s.Round.KeepOpen,
			Seats:    s.currentStandings(),
			Edition:  s.edition,
			Outdated: s.changed,
		}
		s.showOwn(&sight, s.seatOf(player))
		if s.Round.Over {
			s.showBoards(&sight)
		}
		return nil
	})
	return sight, err
}

func (r *room) showOwn(sight *Sight, own *seat) {
	if own == nil || own.Removed {
		sight.Removed = own != nil
		return
	}
	sight.Seat = own.Number
	sight.Host = own.Number == hostSeat
	sight.Mine = own.Hidden
	e := r.entryOf(own)
	if e == nil {
		return
	}
	sight.Key = e.Key
	if r.Kind == Duel && r.Round.isOpen() {
		sight.Mine = r.rivalOf(e).Secret
	}
}

func (r *room) showBoards(sight *Sight) {
	sight.Secret = r.Round.Secret
	for _, e := range r.contenders() {
		sight.Boards = append(sight.Boards, Board{e.Seat, e.Secret, append([]game.Turn{}, e.turns...)})
	}
}

// ChangedSince returns the standings that differ from those in an earlier sight of the same edition.
func (s Sight) ChangedSince(earlier Sight) (changed []Standing) {
	for i, standing := range s.Seats {
		if standing != earlier.Seats[i] {
			changed = append(changed, standing)
		}
	}
	return changed
}
