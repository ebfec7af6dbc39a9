package play

import (
	"iter"
	"slices"
	"time"

	"github.com/moo/moo/internal/refuse"
)

// Find is [Store.Find], with the waiting plays in their places.
func (h *History) Find(q Query) iter.Seq2[Play, error] {
	return func(yield func(Play, error) bool) {
		waiting, outdated := h.waitingFor(q)
		for p, err := range h.store.Find(q) {
			if err == refuse.Unreadable {
				h.metUnreadable.Store(true)
			}
			for len(waiting) > 0 && (err != nil || q.compare(waiting[0], p) <= 0) {
				if !yield(waiting[0], nil) {
					return
				}
				waiting = waiting[1:]
			}
			if !outdated[p.Key] && !yield(p, err) {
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

func (q Query) compare(a, b Play) int {
	if q.OldestFirst {
		return a.Updated.Compare(b.Updated)
	}
	return b.Updated.Compare(a.Updated)
}

// waitingFor returns the waiting plays that a query chooses, and all of its player's keys.
func (h *History) waitingFor(q Query) (chosen []Play, keys map[string]bool) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	keys = map[string]bool{}
	for _, w := range h.waiting {
		if w.Player == q.Player {
			keys[w.Key] = true
		}
		if q.Matches(&w.Play) {
			chosen = append(chosen, w.Play)
		}
	}
	slices.SortFunc(chosen, q.compare)
	return chosen, keys
}

// readable leaves out the plays that can't be read.
func readable(plays iter.Seq2[Play, error]) iter.Seq2[Play, error] {
	return func(yield func(Play, error) bool) {
		plays(func(p Play, err error) bool { return err == refuse.Unreadable || yield(p, err) })
	}
}

// first returns the first play that passes a test, or of all if that is nil.
func first(plays iter.Seq2[Play, error], passes func(*Play) bool) (Play, error) {
	for p, err := range readable(plays) {
		if err != nil || passes == nil || passes(&p) {
			return p, err
		}
	}
	return Play{}, refuse.NotFound
}

// Load returns the play with the given key.
func (h *History) Load(player, key string) (Play, error) {
	if key == "" {
		return Play{}, refuse.NotFound
	}
	return first(h.Find(Query{Player: player, Key: key}), nil)
}

// Knows reports whether a player has any play.
func (h *History) Knows(player string) bool {
	for _, err := range h.Find(Query{Player: player}) {
		return err == nil || err == refuse.Unreadable
	}
	return false
}

// Newest returns the newest play that passes a test, which may be nil.
func (h *History) Newest(q Query, now time.Time, passes func(*Play) bool) (Play, error) {
	return first(h.NewestFirst(q, now), passes)
}

// NewestFirst is Find, but plays from a clock that was set to the future come last,
// or they would stay the newest for years. Skip counts only plays that can be read.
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

// storeCanSkip reports whether plays have the same places here as in the store.
// One that can't be read has none here, but whoever turns pages in order has met it.
func (h *History) storeCanSkip(future Query) bool {
	_, waiting := h.waitingFor(future)
	_, err := first(h.Find(future), nil)
	return len(waiting) == 0 && err == refuse.NotFound && !h.metUnreadable.Load()
}
