package sqlite

import (
	"cmp"
	"encoding/json"
	"errors"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

const (
	nameColumns    = "player, key"
	factColumns    = "game, rules, secret, mode, hard, date, guesses, gave_up, help, notes, started, updated, saves, extras"
	derivedColumns = "finished, day, outline, size"

	playColumns     = nameColumns + ", " + factColumns
	allColumns      = playColumns + ", " + derivedColumns
	changingColumns = factColumns + ", " + derivedColumns
)

// parametersFor returns a parameter for each of the columns, numbered from first.
func parametersFor(columns string, first int) string {
	return "?" + strconv.Itoa(first) + strings.Repeat(", ?", strings.Count(columns, ","))
}

// values returns a play as allColumns.
func values(p *play.Play) []any {
	return []any{
		p.Player, p.Key,
		p.Game, rulesText(p.Rules), string(p.Secret), string(p.Mode), p.Hard, p.Date,
		encode(p.Guesses, "null"), p.GaveUp, encode(p.Help, "null"), encode(p.Notes, "null"),
		p.Started.UnixMicro(), p.Updated.UnixMicro(), p.Revision, encode(p.Extras, "{}"),
		p.Over(), p.Day(), outlineText(p.Outline()), p.Size(),
	}
}

func asJSON[T any](value T) string {
	text, _ := json.Marshal(value) // plain data, which can't fail
	return string(text)
}

// fromJSON gives the zero value for a text that it can't read.
func fromJSON[T any](text string) (zero T) {
	var value T
	if json.Unmarshal([]byte(text), &value) != nil {
		return zero
	}
	return value
}

// encode spares the encoder the many columns that are empty, as its first use of a type is slow.
func encode(value any, ifZero string) string {
	if reflect.ValueOf(value).IsZero() {
		return ifZero
	}
	return asJSON(value)
}

// Most rows have the same few rules and outlines.
var (
	rulesText   = memoize(asJSON[game.Rules])
	rulesIn     = memoize(fromJSON[game.Rules])
	outlineText = memoize(asJSON[play.Outline])
	outlineIn   = memoize(fromJSON[play.Outline])
)

func memoize[K comparable, V any](f func(K) V) func(K) V {
	const most = 1000 // visitors can make up any number of rules
	var mutex sync.Mutex
	known := map[K]V{}
	return func(key K) V {
		mutex.Lock()
		defer mutex.Unlock()
		value, found := known[key]
		if !found {
			value = f(key)
		}
		if !found && len(known) < most {
			known[key] = value
		}
		return value
	}
}

// A row is a play's columns, in types that any row of the table can be scanned into.
type row struct {
	id                                    int64
	player, key, game, secret, mode, date string
	rules, guesses, help, notes, extras   string
	hard, gaveUp, started, updated, saves int64
}

// A batch of rows ends with the one that takes it past this many bytes.
const batchBytes = 1 << 20

// readRows reads one batch, given the query from its table on.
func readRows(q querier, from string, args ...any) (batch []*row, err error) {
	rows, err := q.Query("SELECT rowid, "+playColumns+" FROM "+from, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for size := 0; size < batchBytes && rows.Next(); {
		r := new(row)
		err := rows.Scan(&r.id, &r.player, &r.key, &r.game, &r.rules, &r.secret, &r.mode, &r.hard, &r.date, &r.guesses,
			&r.gaveUp, &r.help, &r.notes, &r.started, &r.updated, &r.saves, &r.extras)
		if err != nil {
			return nil, err
		}
		batch = append(batch, r)
		size += len(r.guesses) + len(r.help)
	}
	return batch, rows.Err()
}

// readPlay reads the play of one row.
func readPlay(q querier, from string, args ...any) (play.Play, error) {
	rows, err := readRows(q, from, args...)
	if len(rows) == 0 {
		return play.Play{}, cmp.Or(err, play.ErrNotFound)
	}
	return rows[0].play()
}

// eachPlay visits the plays that can be read, given a table and its WHERE. The visitor may change them.
func eachPlay(q querier, from string, visit func(*play.Play) error) error {
	for last := int64(-1); ; {
		batch, err := readRows(q, from+" AND rowid > ? ORDER BY rowid LIMIT ?", last, largestBatch)
		if err != nil || len(batch) == 0 {
			return err
		}
		for _, r := range batch {
			last = r.id
			p, unreadable := r.play()
			if unreadable != nil {
				continue
			}
			if err := visit(&p); err != nil {
				return err
			}
		}
	}
}

// play returns the row's play, or [play.ErrUnreadable].
func (r *row) play() (play.Play, error) {
	p := play.Play{
		Player:    r.player,
		Key:       r.key,
		Challenge: setup.Challenge{Game: r.game, Rules: rulesIn(r.rules), Secret: game.Code(r.secret)},
		Mode:      play.Mode(r.mode),
		Hard:      r.hard != 0,
		Date:      r.date,
		GaveUp:    r.gaveUp != 0,
		Started:   time.UnixMicro(r.started).UTC(),
		Updated:   time.UnixMicro(r.updated).UTC(),
		Revision:  int(r.saves),
	}
	err := errors.Join(
		decodeGuesses(r.guesses, &p.Guesses),
		decode(r.help, &p.Help),
		decode(r.notes, &p.Notes),
		decode(r.extras, &p.Extras),
	)
	if err != nil || p.Check() != nil {
		return play.Play{}, play.ErrUnreadable
	}
	return p, nil
}

// decode spares the decoder the many columns that are empty.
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
	count := strings.Count(inner, `","`) + 1
	if !opened || !closed || strings.Contains(inner, `\`) || count != strings.Count(inner, ",")+1 {
		return decode(column, guesses)
	}
	*guesses = make([]game.Code, 0, count)
	for guess := range strings.SplitSeq(inner, `","`) {
		*guesses = append(*guesses, game.Code(guess))
	}
	return nil
}
