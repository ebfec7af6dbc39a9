//go:build js

package indexeddb

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"iter"
	"slices"
	"sync"
	"syscall/js"

	"github.com/moo/moo/internal/play"
)

// A Store is a [play.Store]. Its methods wait for the browser,
// so a callback from JavaScript must not call them itself.
type Store struct {
	name       string
	connecting sync.Mutex
	database   js.Value
}

// Open opens the database of a name, and makes it if need be. It fails only
// if the browser refuses for good. After any other fault, each use tries again.
func Open(name string) (*Store, error) {
	s := &Store{name: name}
	err := s.try(func() { s.connect() })
	if errors.Is(err, play.ReadOnly) || errors.Is(err, play.Newer) {
		return nil, err
	}
	return s, nil
}

// Save implements [play.Store].
func (s *Store) Save(p play.Play, revision int) error {
	var conflict error
	err := s.transact("readwrite", func(records js.Value) {
		conflict = nil
		record := recordOf(p)
		stored := look(records, "get", p.ByKey())
		switch {
		case stored.Truthy() && stored.Get("revision").Equal(js.ValueOf(revision)):
			record["id"] = stored.Get("id")
		case stored.Truthy(), revision == 0 && p.Date != "" && look(records, "get", p.ByDay()).Truthy():
			conflict = play.ErrConflict
			return
		}
		records.Call("put", record)
	})
	return cmp.Or(err, conflict)
}

// Add implements [play.Store].
func (s *Store) Add(ctx context.Context, _ string, plays iter.Seq[play.Play]) (added int, err error) {
	incoming := slices.Collect(plays) // a transaction would close while they are awaited
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	err = s.transact("readwrite", func(records js.Value) {
		added = 0
		for _, p := range incoming {
			if !look(records, "getKey", p.ByKey()).Truthy() {
				records.Call("put", recordOf(p))
				added++
			}
		}
	})
	return added, err
}

// Delete implements [play.Store].
func (s *Store) Delete(q play.Query) (deleted int, err error) {
	err = s.transact("readwrite", func(records js.Value) {
		deleted = 0
		for _, record := range elements(look(records, "getAll", q)) {
			if p, _ := playOf(record); q.Matches(&p) && !p.Sealed {
				records.Call("delete", record.Get("id"))
				deleted++
			}
		}
	})
	return deleted, err
}

// Find implements [play.Store]. It holds no transaction while the caller has a play.
func (s *Store) Find(q play.Query) iter.Seq2[play.Play, error] {
	return func(yield func(play.Play, error) bool) {
		var ids []js.Value
		err := s.transact("readonly", func(records js.Value) {
			ids = elements(look(records, "getAllKeys", q))
		})
		if !q.OldestFirst {
			slices.Reverse(ids)
		}
		for batch := range slices.Chunk(ids[min(q.Skip, len(ids)):], batchSize) {
			var found []js.Value
			err = s.transact("readonly", func(records js.Value) { found = getEach(records, batch) })
			if err != nil {
				break
			}
			for _, record := range found {
				p, unreadable := playOf(record)
				wanted := unreadable != nil || q.Matches(&p)
				if wanted && !yield(p, unreadable) {
					return
				}
			}
		}
		if err != nil {
			yield(play.Play{}, err)
		}
	}
}

const batchSize = 32

// getEach returns the records that are still there.
func getEach(records js.Value, ids []js.Value) (found []js.Value) {
	requests := make([]js.Value, len(ids))
	for i, id := range ids {
		requests[i] = records.Call("get", id)
	}
	await(requests[len(requests)-1]) // they finish in order
	for _, request := range requests {
		if record := request.Get("result"); record.Truthy() {
			found = append(found, record)
		}
	}
	return found
}

// Count implements [play.Store].
func (s *Store) Count(player string) (groups []play.Group, err error) {
	var all []js.Value
	err = s.transact("readonly", func(records js.Value) {
		all = elements(look(records, "getAll", play.Query{Player: player}))
	})
	alike := map[string]int{}
	for _, record := range all {
		alike[groupOf(record)]++
	}
	for text, plays := range alike {
		var g play.Group
		if json.Unmarshal([]byte(text), &g) == nil { // a play that can't be read has none
			g.Plays *= plays
			g.Bytes *= int64(plays)
			groups = append(groups, g)
		}
	}
	return groups, err
}

func elements(array js.Value) []js.Value {
	all := make([]js.Value, array.Length())
	for i := range all {
		all[i] = array.Index(i)
	}
	return all
}
