package room

import (
	"encoding/json"
	"errors"
	"maps"
	"sync"
	"time"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// A room that nobody has looked at for this long leaves memory, until someone does.
const longestUnused = 10 * time.Minute

// A Store keeps rooms, and the results of their earlier rounds, as JSON.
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

	mutex sync.Mutex
	slots map[string]*slot // nil until the store has been read
}

// A slot is a room's place in memory. Its mutex guards the room too.
type slot struct {
	mutex sync.Mutex
	*room // nil while it is only in the store

	touched time.Time // by a change
	used    time.Time // by a change or a look
	unsaved bool
	expired bool

	standings []Standing    // nil until someone looks after a change; never written to
	edition   int           // see [Sight.Edition]
	changed   chan struct{} // closed and replaced at each change
}

// NewHub returns the rooms in a store, whose games are in the host's history.
func NewHub(store Store, host match.Host) *Hub { return &Hub{store: store, host: host} }

func (h *Hub) hostOf(s *seat) match.Host {
	host := h.host
	host.Player = s.Player
	return host
}

// withSlots runs a job with the mutex held, once the store has said which rooms there are.
func (h *Hub) withSlots(job func() error) error {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if h.slots == nil {
		stored, err := h.store.Rooms()
		if err != nil {
			return err
		}
		h.slots = map[string]*slot{}
		for code, touched := range stored {
			h.slots[code] = newSlot(touched)
		}
	}
	return job()
}

func newSlot(touched time.Time) *slot { return &slot{touched: touched, changed: make(chan struct{})} }

// with runs a job that has a room to itself.
func (h *Hub) with(typed string, job func(*slot) error) error {
	code := cleanCode(typed)
	var s *slot
	err := h.withSlots(func() error {
		s = h.slots[code]
		return nil
	})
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
	return job(s)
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
	for _, e := range r.Round.Entries {
		m, err := h.reopen(r, e)
		if err := r.read(e, m, err); err != nil {
			return err
		}
	}
	s.room = r
	return h.settle(s)
}

// reopen opens an entry's game, which a kill may have left sealed, or not begun.
func (h *Hub) reopen(r *room, e *entry) (*match.Match, error) {
	host := h.hostOf(r.seat(e.Seat))
	if r.Round.Over {
		return host.Unseal(e.Key, "")
	}
	m, err := host.Open(e.Key)
	if errors.Is(err, play.ErrNotFound) {
		return h.begin(r, e)
	}
	return m, err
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
	h.save(s)
}

// save leaves a room to wait in memory if the store has a fault, as a play does.
func (h *Hub) save(s *slot) {
	stored, _ := json.Marshal(s.room) // plain data, which can't fail
	s.unsaved = h.store.SaveRoom(s.Code, stored, s.touched) != nil
}

// Tend saves the rooms that wait for it, and drops the idle ones. A server calls it every few seconds, and when it stops.
func (h *Hub) Tend() {
	var slots map[string]*slot
	_ = h.withSlots(func() error { // after a fault, the next call tries again
		slots = maps.Clone(h.slots)
		return nil
	})
	for code, s := range slots {
		expired := h.tend(code, s)
		if expired {
			h.mutex.Lock()
			delete(h.slots, code)
			h.mutex.Unlock()
		}
	}
}

func (h *Hub) tend(code string, s *slot) (expired bool) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	switch {
	case s.expired:
	case h.isIdle(s):
		_ = h.expire(code, s)
	case s.room == nil:
	case s.Round.ending && !s.Round.Over:
		_ = h.end(s)
	case s.unsaved:
		h.save(s)
	case h.host.Now().Sub(s.used) > longestUnused:
		s.room = nil
		s.standings = nil
	}
	return s.expired
}

// expire unseals a room's games first, so that their players get to see the secret.
func (h *Hub) expire(code string, s *slot) error {
	err := h.load(code, s)
	if err == nil {
		err = h.unseal(s.room)
	}
	if err != nil && !errors.Is(err, ErrNotFound) {
		return err
	}
	if err := h.store.DeleteRoom(code); err != nil {
		return err
	}
	s.expired = true
	close(s.changed)
	return nil
}
