//go:build js

package indexeddb

import (
	"context"
	"iter"
	"sync"
	"syscall/js"

	"github.com/moo/moo/internal/play"
)

// A Store is a [play.Store]. Its methods wait for the browser, so a callback from JavaScript must not call them itself.
type Store struct {
	name       string
	connecting sync.Mutex
	database   js.Value
}

// Open opens the database of a name, and makes it if need be. It gives a [*play.Fault] only
// if the browser refuses for good. After any other, the store tries again each time that it is used.
func Open(name string) (*Store, error) {
	s := &Store{name: name}
	_, err := s.connect()
	if cause := causeOf(err); cause == play.ReadOnly || cause == play.Newer {
		return nil, err
	}
	return s, nil
}

// recordFor returns the record under a play's key, or undefined.
func recordFor(records js.Value, p play.Play) js.Value {
	return await(records.Call("index", "key").Call("get", []any{p.Player, p.Key}))
}

// put writes a play in the place of a record, which may be undefined.
func (s *Store) put(records js.Value, p play.Play, replaced js.Value) error {
	record, err := recordOf(p)
	if err != nil {
		return s.fault(play.Other, err)
	}
	if replaced.Truthy() {
		record["id"] = replaced.Get("id")
	}
	records.Call("put", record)
	return nil
}

// Add implements [play.Store].
func (s *Store) Add(p play.Play, unless *play.Query) error {
	return s.write(func(records js.Value) error {
		if recordFor(records, p).Truthy() || unless != nil && hasAny(records, *unless) {
			return play.ErrConflict
		}
		return s.put(records, p, js.Undefined())
	})
}

func hasAny(records js.Value, q play.Query) bool {
	for _, id := range idsFor(records, q) {
		p, err := playOf(await(records.Call("get", id)))
		if err == nil && q.Matches(&p) {
			return true
		}
	}
	return false
}

// Replace implements [play.Store].
func (s *Store) Replace(p play.Play, revision int) error {
	return s.write(func(records js.Value) error {
		stored := recordFor(records, p)
		if !stored.Truthy() || revisionOf(stored) != revision {
			return play.ErrConflict
		}
		return s.put(records, p, stored)
	})
}

// Delete implements [play.Store].
func (s *Store) Delete(p play.Play) error {
	return s.write(func(records js.Value) error {
		stored := recordFor(records, p)
		if !stored.Truthy() || revisionOf(stored) != p.Revision {
			return play.ErrConflict
		}
		records.Call("delete", stored.Get("id"))
		return nil
	})
}

// Clear implements [play.Store].
func (s *Store) Clear(player string) (deleted int, err error) {
	err = s.write(func(records js.Value) error {
		deleted = 0
		for _, record := range getEach(records, idsFor(records, play.Query{Player: player})) {
			if p, _ := playOf(record); !p.Sealed {
				records.Call("delete", record.Get("id"))
				deleted++
			}
		}
		return nil
	})
	if err != nil {
		return 0, err
	}
	return deleted, nil
}

// Merge implements [play.Store].
func (s *Store) Merge(ctx context.Context, plays iter.Seq2[play.Play, error]) (added int, err error) {
	// A transaction would close while the sequence waits for its file.
	var incoming []play.Play
	for p, err := range plays {
		if err != nil {
			return 0, err
		}
		incoming = append(incoming, p)
	}
	err = s.write(func(records js.Value) error {
		added = 0
		for _, p := range incoming {
			stored := recordFor(records, p)
			if stored.Truthy() {
				earlier, err := playOf(stored)
				if err != nil || !p.Supersedes(&earlier) {
					continue
				}
				p.Revision = earlier.Revision + 1
			}
			if err := s.put(records, p, stored); err != nil {
				return err
			}
			added++
		}
		return ctx.Err()
	})
	if err != nil {
		return 0, err
	}
	return added, nil
}
