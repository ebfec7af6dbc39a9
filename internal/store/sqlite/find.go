package sqlite

import (
	"iter"
	"sync"
	"time"

	"github.com/moo/moo/internal/play"
)

// selection returns the table and conditions of a query, and their arguments.
func selection(q play.Query) (from string, args []any) {
	var conditions string
	and := func(condition string, values ...any) {
		conditions += " AND " + condition
		args = append(args, values...)
	}
	args = []any{q.Player}
	// Each index that is chosen is narrower than the ones before it.
	table := "plays INDEXED BY newest"
	switch q.Stage {
	case play.Finished:
		and("finished = 1")
	case play.Unfinished:
		and("finished = 0")
		table = "plays INDEXED BY unfinished"
	}
	if q.Secret != "" {
		and("secret = ?", string(q.Secret))
		table = "plays INDEXED BY secrets"
	}
	if q.Day != "" {
		and("day = ? AND day != ''", q.Day)
		table = "plays INDEXED BY dailies"
	}
	if q.Key != "" {
		and("key = ?", q.Key)
		table = "plays"
	}
	if q.Revision != 0 {
		and("saves = ?", q.Revision)
	}
	if !q.After.IsZero() {
		and("updated > ?", q.After.UnixMicro())
	}
	if !q.Until.IsZero() {
		and("updated <= ?", q.Until.UnixMicro())
	}
	return table + " WHERE player = ?" + conditions, args
}

// Batches start small, as most callers want one play.
const firstBatchBytes, mostBatchBytes = 1 << 10, 256 << 10

// Find implements [play.Store]. It holds no connection between batches.
func (s *Store) Find(q play.Query) iter.Seq2[play.Play, error] {
	return func(yield func(play.Play, error) bool) {
		next := s.batchAfter(nil, q, firstBatchBytes)
		for bytes := int64(4 * firstBatchBytes); ; bytes = min(4*bytes, mostBatchBytes) {
			batch, err := next()
			if err != nil {
				yield(play.Play{}, err)
			}
			if err != nil || len(batch) == 0 {
				return
			}
			next = s.batchAfter(batch[len(batch)-1], q, bytes)
			if bytes == mostBatchBytes {
				go next() // so that an export has both cores
			}
			for _, r := range batch {
				if !yield(r.Play, r.Check()) {
					return
				}
			}
		}
	}
}

// batchAfter returns a function that reads about so many more bytes of rows, once.
func (s *Store) batchAfter(last *row, q play.Query, bytes int64) func() ([]*row, error) {
	beyond, order, start := "<", "DESC", &q.Until
	if q.OldestFirst {
		beyond, order, start = ">", "ASC", &q.After
	}
	if last != nil {
		*start = time.Time{} // or SQLite would walk from there again
		q.Skip = 0
	}
	from, args := selection(q)
	if last != nil {
		from += " AND (updated, rowid) " + beyond + " (?, ?)"
		args = append(args, last.Updated.UnixMicro(), last.id)
	}
	from += " ORDER BY updated " + order + ", rowid " + order + " LIMIT -1 OFFSET ?"
	return sync.OnceValues(func() (batch []*row, err error) {
		err = s.read(func(db *database) error {
			batch = nil
			var size int64
			for r, err := range rowsOf(db, from, append(args, q.Skip)...) {
				batch = append(batch, r)
				size += r.Size()
				if err != nil || size > bytes {
					return err
				}
			}
			return nil
		})
		return batch, err
	})
}

// The first outlines did not say that a puzzle was replayed, and an older moo
// still writes them. So for puzzles from seeds and ids, this looks in the rows.
const countGroups = `
	SELECT outline, count(*), sum(size), '', 0, 0, iif(outline GLOB '*"puzzle"*"practice"*', (
		SELECT count(*) FROM plays AS member INDEXED BY tallies
		WHERE player = ?1 AND day = '' AND member.outline = plays.outline
		AND instr(extras, '"replay":true')), 0)
	FROM plays INDEXED BY tallies WHERE player = ?1 AND day = '' GROUP BY outline
	UNION ALL
	SELECT outline, 1, size, date, started, updated, 0
	FROM plays INDEXED BY dailies WHERE player = ?1 AND day != ''`

// Count implements [play.Store], from the indexes.
func (s *Store) Count(player string) (groups []play.Group, err error) {
	var scanned play.Group
	var outline string
	var started, updated int64
	var replays int
	add := func() {
		g := scanned
		g.Outline = outlineIn(outline)
		if g.Game == "" {
			return // these rows can't be read
		}
		if g.Date != "" {
			g.Started = time.UnixMicro(started).UTC()
			g.Updated = time.UnixMicro(updated).UTC()
		}
		if replays > 0 && !g.Known {
			known := play.Group{Outline: g.Outline, Plays: replays}
			known.Known = true
			groups = append(groups, known)
			g.Plays -= replays
		}
		groups = append(groups, g)
	}
	columns := []any{
		&outline, &scanned.Plays, &scanned.Bytes,
		&scanned.Date, &started, &updated, &replays,
	}
	err = s.read(func(db *database) error {
		groups = nil
		return eachRow(db, columns, add, countGroups, player)
	})
	return groups, err
}
