package play

import (
	"errors"
	"iter"
	"slices"
	"time"
)

// ErrNotFound says that the player has no such play.
var ErrNotFound = errors.New("no such game")

// Find is [Store.Find], with the waiting plays in their places.
func (h *History) Find(q Query) iter.Seq2[Play, error] {
	return func(yield func(Play, error) bool) {
		waiting, outdated := h.waitingFor(q)
		for p, err := range h.store.Find(q) {
			if err == ErrUnreadable {
				h.metUnreadable.Store(true)
			}
			if err == nil && outdated[p.Key] {
				continue
			}
			for len(waiting) > 0 && (err != nil || q.Compare(waiting[0], p) <= 0) {
				if !yield(waiting[0], nil) {
					return
				}
				waiting = waiting[1:]
			}
			if !yield(p, err) {
				return
			}
		}
		for _, p := range waiting {
			if !yield(p, nil) {
				return
			}
		}
	}
}

// waitingFor returns the waiting plays that a query chooses, and the keys of all that its player has waiting.
func (h *History) waitingFor(q Query) (chosen []Play, keys map[string]bool) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	keys = map[string]bool{}
	for id, w := range h.waiting {
		if id.player == q.Player {
			keys[id.key] = true
		}
		if q.Matches(&w.Play) {
			chosen = append(chosen, w.Play)
		}
	}
	slices.SortFunc(chosen, q.Compare)
	return chosen, keys
}

// first returns the first play that can be read.
func first(plays iter.Seq2[Play, error]) (Play, error) {
	for p, err := range plays {
		if !errors.Is(err, ErrUnreadable) {
			return p, err
		}
	}
	return Play{}, ErrNotFound
}

// Load returns the play with the given key.
func (h *History) Load(player, key string) (Play, error) {
	if key == "" {
		return Play{}, ErrNotFound
	}
	return first(h.Find(Query{Player: player, Key: key}))
}

// Knows reports whether a player has any play.
func (h *History) Knows(player string) bool {
	for _, err := range h.Find(Query{Player: player}) {
		return err == nil || errors.Is(err, ErrUnreadable)
	}
	return false
}

// NewestFirst gives the plays that a query chooses. Those from a clock that was set to the future come
// last, or they would stay the newest for years. Its Skip counts only plays that can be read.
func (h *History) NewestFirst(q Query, now time.Time) iter.Seq2[Play, error] {
	const usualClockError = 5 * time.Minute
	return func(yield func(Play, error) bool) {
		past, future := q, q
		past.Until = now.Add(usualClockError)
		future.After = past.Until
		future.Skip = 0
		toRead := 0
		if q.Skip > 0 && !h.storeCanSkip(future) {
			toRead, past.Skip = q.Skip, 0
		}
		for _, q := range []Query{past, future} {
			for p, err := range h.Find(q) {
				if err == nil && toRead > 0 {
					toRead--
				} else if !yield(p, err) {
					return
				}
			}
		}
	}
}

// storeCanSkip reports whether plays have the same places here as in the store. One that can't be
// read has none here, and whoever turns the pages in order has met it before it is to be skipped.
func (h *History) storeCanSkip(future Query) bool {
	_, waiting := h.waitingFor(future)
	_, err := first(h.Find(future))
	return len(waiting) == 0 && err == ErrNotFound && !h.metUnreadable.Load()
}

// Newest returns the first of [History.NewestFirst] that passes a test, or of all if that is nil.
func (h *History) Newest(q Query, now time.Time, passes func(*Play) bool) (Play, error) {
	for p, err := range h.NewestFirst(q, now) {
		switch {
		case errors.Is(err, ErrUnreadable):
		case err != nil, passes == nil, passes(&p):
			return p, err
		}
	}
	return Play{}, ErrNotFound
}
