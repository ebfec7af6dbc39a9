//go:build js

package indexeddb

import (
	"encoding/json"
	"strings"
	"syscall/js"
	"time"

	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
)

// A new format needs a new version, an upgrade from each older one, and a fixture.
const version = 1

// The one object store. Its keys count up, which orders the plays of one time.
const plays = "plays"

// The indexes, and the fields of each.
var indexes = map[string][]any{
	"key":    {"player", "key"},
	"time":   {"player", "updated"},
	"stage":  {"player", "stage", "updated"},
	"day":    {"player", "day", "updated"},
	"secret": {"player", "secret", "updated"},
}

func create(database js.Value) {
	records := database.Call("createObjectStore", plays, map[string]any{"keyPath": "id", "autoIncrement": true})
	for name, fields := range indexes {
		records.Call("createIndex", name, fields, map[string]any{"unique": name == "key"})
	}
}

// look calls a method of the narrowest index for a query, on the keys that it may choose.
func look(records js.Value, method string, q play.Query) js.Value {
	index, keys := rangeFor(q)
	return await(records.Call("index", index).Call(method, keys))
}

func rangeFor(q play.Query) (index string, keys any) {
	switch {
	case q.Key != "":
		return "key", []any{q.Player, q.Key}
	case q.Day != "":
		return "day", timesOf(q, q.Player, q.Day)
	case q.Secret != "":
		return "secret", timesOf(q, q.Player, string(q.Secret))
	case q.Stage != "":
		return "stage", timesOf(q, q.Player, string(q.Stage))
	}
	return "time", timesOf(q, q.Player)
}

// timesOf returns the keys that start with a prefix and end in one of the query's times.
func timesOf(q play.Query, prefix ...any) js.Value {
	first := ""
	if !q.After.IsZero() {
		first = sortable(q.After)
	}
	last := "~" // after every digit
	if !q.Until.IsZero() {
		last = max(sortable(q.Until), first)
	}
	key := func(at string) js.Value { return js.ValueOf(append(prefix, at)) }
	return js.Global().Get("IDBKeyRange").Call("bound", key(first), key(last))
}

// sortable gives a time as text, as JavaScript's numbers can't hold every microsecond.
func sortable(t time.Time) string { return t.UTC().Format("2006-01-02T15:04:05.000000Z") }

// recordOf returns a play in the export's JSON, beside what the indexes and statistics need.
func recordOf(p play.Play) map[string]any {
	text, _ := json.Marshal(p) // only a time past 9999 fails, which can't be read anyway
	record := map[string]any{
		"player":   p.Player,
		"key":      p.Key,
		"revision": p.Revision,
		"play":     string(text),
		"updated":  sortable(p.Updated),
		"stage":    string(p.Stage()),
		"secret":   string(p.Secret),
		"group":    groupText(p),
	}
	if day := p.Day(); day != "" {
		record["day"] = day
	}
	return record
}

// groupText is empty for a play that can't be read.
func groupText(p play.Play) string {
	if p.Check() != nil {
		return ""
	}
	text, _ := json.Marshal(p.Group()) // its times have passed the check
	return string(text)
}

// groupOf mends the groups of the first release, which did not say that a puzzle was replayed.
func groupOf(record js.Value) string {
	text := record.Get("group").String()
	if strings.Contains(text, `"kind":"puzzle"`) && strings.Contains(text, `"mode":"practice"`) {
		p, _ := playOf(record)
		return groupText(p)
	}
	return text
}

func playOf(record js.Value) (p play.Play, err error) {
	p.Player = record.Get("player").String()
	err = json.Unmarshal([]byte(record.Get("play").String()), &p)
	revision := record.Get("revision")
	if err != nil || revision.Type() != js.TypeNumber {
		return p, refuse.Unreadable
	}
	p.Revision = revision.Int()
	return p, p.Check()
}
