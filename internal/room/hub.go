package room

import (
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/moo/moo/internal/match"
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

// A Hub is all the rooms of a server. Any number of goroutines may use it, but only one hub may use a store.
type Hub struct {
	store Store
	host  match.Host // of no player, and with no referee

	mutex sync.Mutex       // no slot in the map is waited for while this is held
	slots map[string]*slot // nil until the store has been read
}

// A slot is a room's place in memory. Its mutex guards the room too.
type slot struct {
	mutex sync.Mutex
	*room // nil while it is only in the store

	touched  time.Time // by a change
	used     time.Time // by a change or a look
	hostSeen time.Time // or the server's start, as no host is to blame for its absence
	unsaved  bool
	unfiled  []round // that are over, and whose results wait for the store
	expired  bool

	standings []Standing    // nil until someone looks after a change; never written to
	edition   int           // counts the changes that are more than a move
	changed   chan struct{} // closed and replaced at each change
}

// NewHub returns the rooms in a store, whose games are in the host's history.
func NewHub(store Store, host match.Host) *Hub { return &Hub{store: store, host: host} }

// list learns from the store which rooms there are, unless it has. It needs the mutex.
func (h *Hub) list() error {
	if h.slots != nil {
		return nil
	}
	stored, err := h.store.Rooms()
	if err != nil {
		return err
	}
	h.slots = map[string]*slot{}
	for code, touched := range stored {
		h.slots[code] = h.newSlot(touched)
	}
	return nil
}

func (h *Hub) newSlot(touched time.Time) *slot {
	return &slot{touched: touched, used: touched, hostSeen: h.host.Now(), changed: make(chan struct{})}
}

// with runs a player's job, which has the room to itself.
func (h *Hub) with(typed, player string, job func(*slot) error) error {
	code := cleanCode(typed)
	h.mutex.Lock()
	err := h.list()
	s := h.slots[code]
	h.mutex.Unlock()
	if err != nil {
		return err
	}
	if s == nil {
		return ErrNotFound
	}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.expired || h.isIdle(s) {
		return ErrNotFound
	}
	if err := h.load(code, s); err != nil {
		return err
	}
	s.used = h.host.Now()
	if s.seat(s.Host).Player == player {
		s.hostSeen = s.used
	}
	return job(s)
}

// change is [Hub.with] for a job that changes the room, unless it fails.
func (h *Hub) change(code, player string, job func(*slot) error) error {
	return h.with(code, player, func(s *slot) error {
		if err := job(s); err != nil {
			return err
		}
		h.commit(s)
		return h.settle(s)
	})
}

func (h *Hub) isIdle(s *slot) bool { return h.host.Now().Sub(s.touched) > longestIdle }

// load reads a room and its games, and finishes whatever a kill cut short.
func (h *Hub) load(code string, s *slot) error {
	if s.room != nil {
		return nil
	}
	stored, err := h.store.Room(code)
	if err != nil {
		return err
	}
	r := new(room)
	if json.Unmarshal(stored, r) != nil {
		return ErrNotFound
	}
	if r.Host == 0 {
		r.upgrade()
	}
	reopen := h.begin
	if r.Round.Ending {
		reopen = h.unseal
	}
	if err := r.read(reopen, r.Round.Entries...); err != nil {
		return err
	}
	s.room = r
	return h.settle(s)
}

// announce tells those who watch a room of a change, and leaves the saving to [Hub.Tend].
func (h *Hub) announce(s *slot) {
	s.touched = h.host.Now()
	s.unsaved = true
	s.standings = nil
	close(s.changed)
	s.changed = make(chan struct{})
}

// commit saves a change that is more than a move, and tells of it.
func (h *Hub) commit(s *slot) {
	s.edition++
	h.announce(s)
	_ = h.save(s)
}

// save leaves a room to wait in memory if the store has a fault, as a play does.
func (h *Hub) save(s *slot) error {
	s.unsaved = true
	for ; len(s.unfiled) > 0; s.unfiled = s.unfiled[1:] {
		over := s.unfiled[0]
		if err := h.store.SaveRound(s.Code, over.Number, over.results()); err != nil {
			return err
		}
	}
	err := h.store.SaveRoom(s.Code, sure(json.Marshal(s.room)), s.touched)
	s.unsaved = err != nil
	return err
}

// Tend saves the rooms that wait for it, and drops the idle ones. A server calls it
// every few seconds, and when it stops. It returns the fault that keeps a room unsaved.
func (h *Hub) Tend() (fault error) {
	h.mutex.Lock()
	_ = h.list() // after a fault, the next call tries again
	slots := maps.Clone(h.slots)
	h.mutex.Unlock()
	for code, s := range slots {
		fault = cmp.Or(h.tend(code, s), fault)
	}
	return fault
}

func (h *Hub) tend(code string, s *slot) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	switch {
	case s.expired:
	case h.isIdle(s):
		h.expire(code, s)
	case s.room == nil:
	case s.Round.Ending && !s.Round.Over:
		return h.end(s)
	case s.unsaved:
		return h.save(s)
	case h.host.Now().Sub(s.used) > longestUnused:
		s.room = nil
		s.standings = nil
	}
	return nil
}

// expire ends a room's round first, so that its players get to see the secret. After a fault it is called again.
func (h *Hub) expire(code string, s *slot) {
	err := h.load(code, s)
	if err == nil {
		err = h.cutShort(s)
	}
	if err != nil && !errors.Is(err, ErrNotFound) || h.store.DeleteRoom(code) != nil {
		return
	}
	s.expired = true
	close(s.changed)
	h.mutex.Lock()
	defer h.mutex.Unlock()
	delete(h.slots, code)
}
