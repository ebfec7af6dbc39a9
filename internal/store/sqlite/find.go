package sqlite

import (
	"database/sql"
	"encoding/json"
	"iter"
	"slices"
	"time"

	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

// Most callers want one play, so batches start small.
const firstBatch, largestBatch = 2, 512

// selection returns the table and conditions of a query, and their arguments.
func selection(q play.Query) (from string, args []any) {
	index, conditions := " INDEXED BY newest", ""
	and := func(condition string, values ...any) {
		conditions += " AND " + condition
		args = append(args, values...)
	}
	args = []any{q.Player}
	// Each index that is chosen is narrower than the ones before it.
	switch q.Stage {
	case play.Finished:
		and("finished = 1")
	case play.Unfinished:
		and("finished = 0")
		index = " INDEXED BY unfinished"
	}
	if c := q.Challenge; c != (setup.Challenge{}) {
		and("secret = ? AND game = ? AND rules = ?", string(c.Secret), c.Game, asJSON(c.Rules))
		index = " INDEXED BY secrets"
	}
	if q.Day != "" {
		and("day = ? AND day != ''", q.Day)
		index = " INDEXED BY dailies"
	}
	if q.Key != "" {
		and("key = ?", q.Key)
		index = ""
	}
	if !q.After.IsZero() {
		and("updated > ?", q.After.UnixMicro())
	}
	if !q.Until.IsZero() {
		and("updated <= ?", q.Until.UnixMicro())
	}
	return "plays" + index + " WHERE player = ?" + conditions, args
}

// Find implements [play.Store]. It reads in batches, and holds no connection between them.
func (s *Store) Find(q play.Query) iter.Seq2[play.Play, error] {
	return func(yield func(play.Play, error) bool) {
		var last *row
		for size := firstBatch; ; size = min(4*size, largestBatch) {
			batch, err := s.batch(q, last, size)
			if err != nil {
				yield(play.Play{}, err)
				return
			}
			for i := range batch {
				last = &batch[i]
				if !yield(last.play()) {
					return
				}
			}
			if len(batch) == 0 {
				return
			}
		}
	}
}

func (s *Store) batch(q play.Query, last *row, size int) (batch []row, err error) {
	beyond := " AND (updated, rowid) < (?, ?)"
	order := " ORDER BY updated DESC, rowid DESC LIMIT ?"
	if q.OldestFirst {
		beyond = " AND (updated, rowid) > (?, ?)"
		order = " ORDER BY updated, rowid LIMIT ?"
	}
	from, args := selection(q)
	if last != nil {
		from += beyond
		args = append(args, last.updated, last.id)
	}
	err = s.read(func(db *sql.DB) (err error) {
		batch, err = readRows(prepared{s, db}, from+order, slices.Concat(args, []any{size})...)
		return err
	})
	return batch, err
}

// Count implements [play.Store], from the indexes alone.
func (s *Store) Count(player string) (groups []play.Group, err error) {
	outlines := map[string]play.Outline{}
	add := func(rows *sql.Rows) error {
		var g play.Group
		var text string
		var started, updated int64
		if err := rows.Scan(&text, &g.Plays, &g.Bytes, &g.Date, &started, &updated); err != nil {
			return err
		}
		outline, known := outlines[text]
		if !known {
			if err := json.Unmarshal([]byte(text), &outline); err != nil {
				return nil // these rows can't be read
			}
			outlines[text] = outline
		}
		g.Outline = outline
		if g.Date != "" {
			g.Started = time.UnixMicro(started).UTC()
			g.Updated = time.UnixMicro(updated).UTC()
		}
		groups = append(groups, g)
		return nil
	}
	err = s.read(func(db *sql.DB) error {
		groups = nil
		return eachRow(prepared{s, db}, add, `
			SELECT outline, count(*), sum(size), '', 0, 0 FROM plays INDEXED BY tallies WHERE player = ?1 AND day = '' GROUP BY outline
			UNION ALL
			SELECT outline, 1, size, date, started, updated FROM plays INDEXED BY dailies WHERE player = ?1 AND day != ''`, player)
	})
	return groups, err
}

type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

func eachRow(q querier, visit func(*sql.Rows) error, query string, args ...any) error {
	rows, err := q.Query(query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// readColumn returns the results of a query for one column.
func readColumn[T any](s *Store, query string, args ...any) (values []T, err error) {
	add := func(rows *sql.Rows) error {
		var value T
		err := rows.Scan(&value)
		values = append(values, value)
		return err
	}
	err = s.read(func(db *sql.DB) error {
		values = nil
		return eachRow(db, add, query, args...)
	})
	return values, err
}

// readOne returns the result of a query for one value, which is zero if there is no such row.
func readOne[T any](s *Store, query string, args ...any) (value T, err error) {
	values, err := readColumn[T](s, query, args...)
	if len(values) > 0 {
		value = values[0]
	}
	return value, err
}
