package room

import (
	"cmp"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
)

// An Order is what a player says with an action, which reads the fields that it needs.
type Order struct {
	Kind Kind // of a new room: a race, if empty
	Name string
	Seat int

	Game string // if empty, the changes are to the rules that the room has
	setup.Changes
	Puzzle   bool
	Level    setup.Level // of the puzzle
	Secret   string      // that of a race, which the host then watches, or one's own in a duel
	Watch    bool        // the host watches a race even if its secret is drawn
	KeepOpen bool        `json:"keep_open"` // a race waits for more players, until the host ends it
}

// An Action changes a room, if its player has the role for it.
type Action struct {
	role role
	do   func(*room, *seat, Order) error
}

// The actions.
var (
	Join     = Action{anyone, (*room).join}
	Hide     = Action{anyone, (*room).hide}
	Rename   = Action{seated, (*room).rename}
	Leave    = Action{seated, (*room).leave}
	HandOver = Action{seated, (*room).handOver}
	Choose   = Action{hosting, (*room).choose}
	End      = Action{hosting, (*room).cutShort}
	Remove   = Action{hosting, (*room).remove}
	Readmit  = Action{hosting, (*room).readmit}
)

type role int

const (
	anyone role = iota
	seated
	hosting
)

func (r *room) checkRole(own *seat, needed role) error {
	switch {
	case needed == seated && own.Vacant:
		return refuse.NotSeated
	case needed == hosting && (own.Vacant || own.Number != r.Host):
		return refuse.NotHost
	}
	return nil
}

// Do carries out a player's action, and returns what they then see.
func (h *Hub) Do(code, player string, action Action, o Order) (sight Sight, err error) {
	err = h.with(code, player, func(r *room, own *seat) error {
		if err := r.checkRole(own, action.role); err != nil {
			return err
		}
		if err := action.do(r, own, o); err != nil {
			return err
		}
		r.commit()
		err := r.settle()
		sight = r.sight(own)
		return err
	})
	return sight, err
}

// join seats a player, who also enters a race that is open.
// One who comes back gets their seat with its totals.
func (r *room) join(own *seat, o Order) error {
	switch {
	case own.Removed:
		return refuse.Removed
	case !own.Vacant:
		return nil
	case len(r.seated()) >= r.capacity(), own.Number > r.capacity()+mostVacant:
		return refuse.RoomFull
	}
	if err := r.rename(own, o); err != nil {
		return err
	}
	if own.Number > len(r.Seats) {
		r.Seats = append(r.Seats, own)
	}
	own.Vacant = false
	r.keepHosted()
	switch e := r.entryOf(own.Number); {
	case r.Kind == Duel || !r.Round.isLive():
	case e == nil:
		return r.enter(own)
	default:
		e.Struck = false
	}
	return nil
}

func (r *room) capacity() int {
	if r.Kind == Duel {
		return 2
	}
	return raceSeats
}

// keepHosted passes a room whose host has left to the player who came first.
func (r *room) keepHosted() {
	if others := r.seated(); r.seat(r.Host).Vacant && len(others) > 0 {
		r.Host = others[0].Number
	}
}

// leave gives up an unfinished game, which stays sealed like the others.
func (r *room) leave(own *seat, _ Order) error {
	own.Vacant = true
	own.Hidden = ""
	r.keepHosted()
	if e := r.entryOf(own.Number); e != nil && r.Round.isLive() {
		return r.read(e)
	}
	return nil
}

// remove takes a guest's seat, and keeps them out. It takes no result from them:
// a race that they have finished counts, and a duel that goes on counts for nobody.
func (r *room) remove(host *seat, o Order) error {
	if !r.isGuest(o.Seat) {
		return refuse.NoSeat
	}
	guest := r.seat(o.Seat)
	guest.Removed = true
	switch e := r.entryOf(o.Seat); {
	case e == nil || !r.Round.isLive():
	case r.Kind == Duel:
		return cmp.Or(r.cutShort(host, o), r.leave(guest, o))
	case e.state.Result == game.Playing:
		e.Struck = true
	}
	return r.leave(guest, o)
}

func (r *room) isGuest(number int) bool {
	return number >= 1 && number <= len(r.Seats) && number != r.Host
}

func (r *room) readmit(_ *seat, o Order) error {
	if !r.isGuest(o.Seat) {
		return refuse.NoSeat
	}
	r.seat(o.Seat).Removed = false
	return nil
}

// handOver makes a seat the host's; 0 is the player's own.
// While the host is away, a guest may take the room.
func (r *room) handOver(own *seat, o Order) error {
	number := cmp.Or(o.Seat, own.Number)
	takesOver := number == own.Number && r.hostIsAway()
	switch {
	case own.Number != r.Host && !takesOver:
		return refuse.NotHost
	case number == r.Host:
		return nil
	case !r.isGuest(number) || r.seat(number).Vacant:
		return refuse.NoSeat
	}
	r.Host = number
	r.hostSeen = r.used
	return nil
}

func (r *room) hostIsAway() bool { return r.used.Sub(r.hostSeen) >= longestAway }
