package sqlite

import (
	"encoding/json"
	"errors"
	"iter"
	"reflect"
	"strings"
	"sync"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
)

const (
	factColumns = `game, rules, secret, mode, hard, date,
		guesses, gave_up, help, notes, started, updated, saves, extras`
	changingColumns = factColumns + ", finished, day, outline, size"
	allColumns      = "player, key, " + changingColumns
)

// parameters has one for each of allColumns.
var parameters = "?" + strings.Repeat(", ?", strings.Count(allColumns, ","))

// values returns a play as allColumns.
func values(p *play.Play) []any {
	return []any{
		p.Player, p.Key,
		p.Game, rulesText(p.Rules), string(p.Secret),
		string(p.Mode), p.Hard, p.Date,
		encode(p.Guesses, "null"), p.GaveUp,
		encode(p.Help, "null"), encode(p.Notes, "null"),
		p.Started.UnixMicro(), p.Updated.UnixMicro(),
		p.Revision, encode(p.Extras, "{}"),
		p.Over(), p.Day(), outlineText(p.Outline()), p.Size(),
	}
}

// A row is a stored play.
type row struct {
	play.Play
	id int64
}

// rowsOf reads plays, given a query from its table on.
func rowsOf(q querier, from string, args ...any) iter.Seq2[*row, error] {
	return func(yield func(*row, error) bool) {
		var scanned row
		var rules, secret, mode, guesses, help, notes, extras string
		var hard, gaveUp, started, updated, saves int64
		columns := []any{
			&scanned.id, &scanned.Player, &scanned.Key,
			&scanned.Game, &rules, &secret, &mode, &hard, &scanned.Date,
			&guesses, &gaveUp, &help, &notes, &started, &updated, &saves, &extras,
		}
		query := "SELECT rowid, player, key, " + factColumns + " FROM " + from
		err := scan(q, columns, query, args, func() bool {
			r := scanned
			r.Rules = rulesIn(rules)
			r.Secret = game.Code(secret)
			r.Mode = play.Mode(mode)
			r.Hard = hard != 0
			r.GaveUp = gaveUp != 0
			r.Started = time.UnixMicro(started).UTC()
			r.Updated = time.UnixMicro(updated).UTC()
			r.Revision = int(saves)
			err := errors.Join(
				decodeGuesses(guesses, &r.Guesses),
				decode(help, &r.Help),
				decode(notes, &r.Notes),
				decode(extras, &r.Extras),
			)
			if err != nil {
				r.Key = "" // which fails its check
			}
			return yield(&r, nil)
		})
		if err != nil {
			yield(new(row), err)
		}
	}
}

// encode spares the encoder the many columns that are empty.
func encode(value any, ifZero string) string {
	if reflect.ValueOf(value).IsZero() {
		return ifZero
	}
	text, _ := json.Marshal(value) // plain data, which can't fail
	return string(text)
}

// decode spares the decoder the same.
func decode(column string, value any) error {
	if column == "null" || column == "{}" {
		return nil
	}
	return json.Unmarshal([]byte(column), value)
}

// decodeGuesses spares it a list that has no escapes, and so only needs cutting up.
func decodeGuesses(column string, guesses *[]game.Code) error {
	inner, opened := strings.CutPrefix(column, `["`)
	inner, closed := strings.CutSuffix(inner, `"]`)
	if !opened || !closed || strings.ContainsAny(inner, `\ `) {
		return decode(column, guesses)
	}
	*guesses = make([]game.Code, 0, strings.Count(inner, ",")+1)
	for guess := range strings.SplitSeq(inner, `","`) {
		*guesses = append(*guesses, game.Code(guess))
	}
	return nil
}

// Most rows have the same few rules and outlines.
var (
	rulesText   = memoize(func(rules game.Rules) string { return encode(rules, "{}") })
	outlineText = memoize(func(o play.Outline) string { return encode(o, "{}") })
	rulesIn     = memoize(decoded[game.Rules])
	outlineIn   = memoize(decoded[play.Outline])
)

// decoded gives the zero value for a column that it can't read.
func decoded[T any](column string) (zero T) {
	var value T
	if decode(column, &value) != nil {
		return zero
	}
	return value
}

func memoize[K comparable, V any](f func(K) V) func(K) V {
	const most = 1000 // visitors can make up any number of rules
	var mutex sync.Mutex
	known := map[K]V{}
	return func(key K) V {
		mutex.Lock()
		defer mutex.Unlock()
		if value, found := known[key]; found {
			return value
		}
		if len(known) == most {
			clear(known)
		}
		known[key] = f(key)
		return known[key]
	}
}
