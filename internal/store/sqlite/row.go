package sqlite

import (
	"encoding/json"
	"errors"
	"reflect"
	"strconv"
	"strings"
	"time"

	"github.com/moo/moo/internal/play"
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
	own := []any{
		p.Player, p.Key,
		p.Game, asJSON(p.Rules), string(p.Secret), string(p.Mode), p.Hard, p.Date,
		encode(p.Guesses, "null"), p.GaveUp, encode(p.Help, "null"), encode(p.Notes, "null"),
		p.Started.UnixMicro(), p.Updated.UnixMicro(), p.Revision, encode(p.Extras, "{}"),
	}
	return append(own, derived(p)...)
}

func derived(p *play.Play) []any {
	return []any{p.Over(), p.Day(), asJSON(p.Outline()), p.Size()}
}

func asJSON(value any) string {
	text, _ := json.Marshal(value) // plain data, which can't fail
	return string(text)
}

// encode spares the encoder the many columns that are empty, as its first use of a type is slow.
func encode(value any, ifZero string) string {
	if reflect.ValueOf(value).IsZero() {
		return ifZero
	}
	return asJSON(value)
}

// A row is a play's columns, in types that any row of the table can be scanned into.
type row struct {
	id                                    int64
	texts                                 play.Play
	rules, guesses, help, notes, extras   []byte
	hard, gaveUp, started, updated, saves int64
}

// A batch of rows ends with the one that takes it past this many bytes.
const batchBytes = 1 << 20

// readRows reads one batch, given the query from its table on.
func readRows(q querier, from string, args ...any) (batch []row, err error) {
	rows, err := q.Query("SELECT rowid, "+playColumns+" FROM "+from, args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for size := 0; size < batchBytes && rows.Next(); {
		var r row
		p := &r.texts
		err := rows.Scan(&r.id, &p.Player, &p.Key, &p.Game, &r.rules, &p.Secret, &p.Mode, &r.hard, &p.Date, &r.guesses,
			&r.gaveUp, &r.help, &r.notes, &r.started, &r.updated, &r.saves, &r.extras)
		if err != nil {
			return nil, err
		}
		batch = append(batch, r)
		size += len(r.guesses) + len(r.help)
	}
	return batch, rows.Err()
}

// play returns the row's play, or [play.ErrUnreadable].
func (r *row) play() (play.Play, error) {
	p := r.texts
	p.Hard = r.hard != 0
	p.GaveUp = r.gaveUp != 0
	p.Started = time.UnixMicro(r.started).UTC()
	p.Updated = time.UnixMicro(r.updated).UTC()
	p.Revision = int(r.saves)
	err := errors.Join(
		decode(r.rules, &p.Rules),
		decode(r.guesses, &p.Guesses),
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
func decode(column []byte, value any) error {
	if string(column) == "null" || string(column) == "{}" {
		return nil
	}
	return json.Unmarshal(column, value)
}
