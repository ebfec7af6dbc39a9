//go:build js

package indexeddb

import (
	"encoding/json"
	"iter"
	"slices"
	"syscall/js"

	"github.com/moo/moo/internal/play"
)

// Most callers want one play, and some want all, so batches start small and grow.
const largestBatch = 64

// Find implements [play.Store]. It holds no transaction while the caller has a play.
func (s *Store) Find(q play.Query) iter.Seq2[play.Play, error] {
	return func(yield func(play.Play, error) bool) {
		var ids []int
		for done, size := 0, 1; done == 0 || done < len(ids); done, size = done+size, min(4*size, largestBatch) {
			var found []js.Value
			err := s.read(func(records js.Value) error {
				if done == 0 {
					ids = idsFor(records, q)
					ids = ids[min(q.Skip, len(ids)):]
				}
				found = getEach(records, ids[done:min(done+size, len(ids))])
				return nil
			})
			if err != nil {
				yield(play.Play{}, err)
				return
			}
			for _, record := range found {
				p, unreadable := playOf(record)
				wanted := unreadable != nil || q.Matches(&p)
				if wanted && !yield(p, unreadable) {
					return
				}
			}
		}
	}
}

// idsFor returns the records that the narrowest index has for a query, in the query's order.
func idsFor(records js.Value, q play.Query) []int {
	index, keys := rangeFor(q)
	found := await(records.Call("index", index).Call("getAllKeys", keys))
	ids := make([]int, found.Length())
	for i := range ids {
		ids[i] = found.Index(i).Int()
	}
	if !q.OldestFirst {
		slices.Reverse(ids)
	}
	return ids
}

func rangeFor(q play.Query) (index string, keys any) {
	switch {
	case q.Key != "":
		return "key", []any{q.Player, q.Key}
	case q.Day != "":
		return "day", timesOf(q, q.Player, q.Day)
	case q.Challenge.Secret != "":
		return "secret", timesOf(q, q.Player, string(q.Challenge.Secret))
	case q.Stage != play.AnyStage:
		return "stage", timesOf(q, q.Player, stageNames[q.Stage])
	}
	return "time", timesOf(q, q.Player)
}

// timesOf returns the range of keys that start with a prefix and end in one of the query's times.
func timesOf(q play.Query, prefix ...any) js.Value {
	first := ""
	if !q.After.IsZero() {
		first = sortable(q.After)
	}
	last := "~" // after every digit
	if !q.Until.IsZero() {
		last = max(sortable(q.Until), first)
	}
	return js.Global().Get("IDBKeyRange").Call("bound", slices.Concat(prefix, []any{first}), slices.Concat(prefix, []any{last}))
}

// getEach returns the records that are still there.
func getEach(records js.Value, ids []int) (found []js.Value) {
	if len(ids) == 0 {
		return nil
	}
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
	var alike map[string]int
	err = s.read(func(records js.Value) error {
		alike = map[string]int{}
		index, keys := rangeFor(play.Query{Player: player})
		all := await(records.Call("index", index).Call("getAll", keys))
		for i := range all.Length() {
			alike[groupOf(all.Index(i))]++
		}
		return nil
	})
	for text, plays := range alike {
		var g play.Group
		if err := json.Unmarshal([]byte(text), &g); err != nil {
			continue // a play that can't be read has no group
		}
		g.Plays *= plays
		g.Bytes *= int64(plays)
		groups = append(groups, g)
	}
	return groups, err
}
