//go:build js

package indexeddb

import (
	"encoding/json"
	"strings"
	"syscall/js"
	"time"

	"github.com/moo/moo/internal/play"
)

// A change of format needs a new version, an upgrade from each older one, and a fixture in testdata.
const version = 1

// The one object store. Its keys count up, which orders plays of one time by their adding.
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

// recordOf returns a play in the export's JSON, beside what the indexes and statistics need of it.
func recordOf(p play.Play) (map[string]any, error) {
	text, err := json.Marshal(p)
	if err != nil {
		return nil, err
	}
	record := map[string]any{
		"player":   p.Player,
		"key":      p.Key,
		"revision": p.Revision,
		"play":     string(text),
		"updated":  sortable(p.Updated),
		"stage":    stageNames[play.Unfinished],
		"secret":   string(p.Secret),
	}
	if p.Over() {
		record["stage"] = stageNames[play.Finished]
	}
	if day := p.Day(); day != "" {
		record["day"] = day
	}
	record["group"] = groupText(p)
	return record, nil
}

// groupText is empty for a play that can't be read.
func groupText(p play.Play) string {
	if p.Check() != nil {
		return ""
	}
	text, _ := json.Marshal(p.Group()) // its times have passed the check
	return string(text)
}

// groupOf returns a record's group. The first release did not note there that a puzzle from an id was known already.
func groupOf(record js.Value) string {
	text := record.Get("group").String()
	if strings.Contains(text, `"kind":"puzzle"`) && strings.Contains(text, `"mode":"practice"`) {
		p, _ := playOf(record)
		return groupText(p)
	}
	return text
}

var stageNames = map[play.Stage]string{play.Unfinished: "unfinished", play.Finished: "finished"}

// sortable gives a time as text, since JavaScript's numbers can't hold every microsecond.
func sortable(t time.Time) string { return t.UTC().Format("2006-01-02T15:04:05.000000Z") }

func playOf(record js.Value) (p play.Play, err error) {
	err = json.Unmarshal([]byte(record.Get("play").String()), &p)
	if err != nil || p.Check() != nil {
		return play.Play{}, play.ErrUnreadable
	}
	p.Player = record.Get("player").String()
	p.Revision = revisionOf(record)
	return p, nil
}

// revisionOf returns 0 for a record that is not there.
func revisionOf(record js.Value) int {
	if record.IsUndefined() || record.Get("revision").Type() != js.TypeNumber {
		return 0
	}
	return record.Get("revision").Int()
}
