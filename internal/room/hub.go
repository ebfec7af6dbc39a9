package room

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
)

// A room that nobody has looked at for this long leaves memory, until someone does.
const longestUnused = 10 * time.Minute

// A Store keeps rooms, and the results of their rounds, as JSON.
type Store interface {
	// Rooms returns when each room was last played in, by its code.
	Rooms() (map[string]time.Time, error)
	// Room returns a room, or nil if there is none.
	Room(code string) ([]byte, error)
	SaveRoom(code string, room []byte, touched time.Time) error
	// Rounds returns a room's results, the oldest first.
	Rounds(code string) ([][]byte, error)
	SaveRound(code string, number int, results []byte) error
	// DeleteRoom removes a room with its rounds.
	DeleteRoom(code string) error
}

// A Hub is all the rooms of a server.
// Any number of goroutines may use it, but only one hub may use a store.
type Hub struct {
	store Store
	host  match.Host // of no player, and with no referee

	mutex sync.Mutex       // no room in the map is waited for while this is held
	rooms map[string]*room // nil until the store has been read
}

// A room is used by whoever holds its mutex.
type room struct {
	hub     *Hub
	mutex   sync.Mutex
	*record // nil while it is only in the store

	touched  time.Time // by a change
	used     time.Time // by a change or a look
	hostSeen time.Time // or the server's start, as no host is to blame for its absence
	unsaved  bool
	unfiled  []round // that are over, and whose results wait for the store

	standings []Standing    // nil until someone looks after a change; never written to
	edition   int           // counts the changes that are more than a move
	changed   chan struct{} // closed and replaced at each change
}

// NewHub returns the rooms in a store, whose games are in the host's history.
func NewHub(store Store, host match.Host) *Hub { return &Hub{store: store, host: host} }

func (h *Hub) newRoom(touched time.Time) *room {
	return &room{
		hub:      h,
		touched:  touched,
		used:     touched,
		hostSeen: h.host.Now(),
		changed:  make(chan struct{}),
	}
}

// withRooms runs a job that has the map to itself, once the store has said which rooms there are.
func (h *Hub) withRooms(job func()) error {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.rooms == nil {
		stored, err := h.store.Rooms()
		if err != nil {
			return err
		}
		h.rooms = map[string]*room{}
		for code, touched := range stored {
			h.rooms[code] = h.newRoom(touched)
		}
	}
	job()
	return nil
}

// Make makes a room with the player as its host.
func (h *Hub) Make(player string, o Order) (Sight, error) {
	r := h.newRoom(h.host.Now())
	r.record = &record{Kind: cmp.Or(o.Kind, Race), Host: 1}
	if r.Kind != Race && r.Kind != Duel {
		return Sight{}, refuse.BadKind
	}
	o.Game = cmp.Or(o.Game, setup.DefaultGame)
	host := r.seatOf(player)
	if err := cmp.Or(r.choose(host, o), r.join(host, o)); err != nil {
		return Sight{}, err
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	err := h.withRooms(func() {
		for r.Code == "" && len(h.rooms) < mostRooms {
			if code := randomText(codeSymbols, codeLength); h.rooms[code] == nil {
				r.Code = code
				h.rooms[code] = r
			}
		}
	})
	if r.Code == "" {
		return Sight{}, cmp.Or[error](err, refuse.TooManyRooms)
	}
	r.commit()
	return r.sight(host), nil
}

// with runs a job that has a room to itself, and is given the player's seat.
func (h *Hub) with(typed, player string, job func(*room, *seat) error) error {
	code := cleanCode(typed)
	var r *room
	if err := h.withRooms(func() { r = h.rooms[code] }); r == nil {
		return cmp.Or[error](err, refuse.NoRoom)
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.isIdle() {
		return refuse.NoRoom
	}
	if err := r.load(code); err != nil {
		return err
	}
	own := r.seatOf(player)
	r.used = h.host.Now()
	if own.Number == r.Host {
		r.hostSeen = r.used
	}
	return job(r, own)
}

func (r *room) isIdle() bool { return r.hub.host.Now().Sub(r.touched) > longestIdle }

// load reads a room and its games, and finishes whatever a kill cut short.
func (r *room) load(code string) error {
	if r.record != nil {
		return nil
	}
	stored, err := r.hub.store.Room(code)
	if err != nil || json.Unmarshal(stored, &r.record) != nil {
		r.record = nil
		return cmp.Or[error](err, refuse.NoRoom)
	}
	if r.Host == 0 {
		r.upgrade()
	}
	if err := r.read(r.Round.Entries...); err != nil {
		r.record = nil
		return err
	}
	return r.settle()
}

// announce tells those who watch a room of a change, and leaves the saving to [Hub.Tend].
func (r *room) announce() {
	r.touched = r.hub.host.Now()
	r.unsaved = true
	r.standings = nil
	close(r.changed)
	r.changed = make(chan struct{})
}

// commit saves a change that is more than a move, and tells of it.
func (r *room) commit() {
	r.edition++
	r.announce()
	_ = r.save()
}

// save leaves a room to wait in memory if the store has a fault, as a play does.
func (r *room) save() error {
	r.unsaved = true
	for ; len(r.unfiled) > 0; r.unfiled = r.unfiled[1:] {
		over := r.unfiled[0]
		if err := r.hub.store.SaveRound(r.Code, over.Number, over.results()); err != nil {
			return err
		}
	}
	stored, _ := json.Marshal(r.record) // plain data, which can't fail
	err := r.hub.store.SaveRoom(r.Code, stored, r.touched)
	r.unsaved = err != nil
	return err
}

// Tend saves the rooms that wait for it, and drops the idle ones. A server calls it
// every few seconds, and when it stops. It returns the fault that keeps a room unsaved.
func (h *Hub) Tend() (fault error) {
	var rooms map[string]*room
	// After a fault, the next call tries again.
	_ = h.withRooms(func() { rooms = maps.Clone(h.rooms) })
	for code, r := range rooms {
		fault = cmp.Or(r.tend(code), fault)
	}
	return fault
}

func (r *room) tend(code string) error {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	switch {
	case r.isIdle():
		r.expire(code)
	case r.record == nil:
	case r.Round.Ending && !r.Round.Over:
		return r.settle()
	case r.unsaved:
		return r.save()
	case r.hub.host.Now().Sub(r.used) > longestUnused:
		r.record = nil
		r.standings = nil
	}
	return nil
}

// expire ends a room's round first, so that its players get to see the secret.
// After a fault it is called again.
func (r *room) expire(code string) {
	err := r.load(code)
	if err == nil {
		err = r.cutShort(nil, Order{})
	}
	r.announce()
	r.touched = time.Time{} // it stays idle for whoever waits for the mutex
	isEnded := err == nil || errors.Is(err, refuse.NoRoom)
	if isEnded && r.hub.store.DeleteRoom(code) == nil {
		_ = r.hub.withRooms(func() { delete(r.hub.rooms, code) })
	}
}
