package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"iter"
	"strings"
	"sync"
	"time"

	"github.com/moo/moo/internal/play"
	"golang.org/x/sync/errgroup"
)

// savePlay takes a play's values, and then the revision to write over.
var savePlay = `
	INSERT INTO plays SELECT ` + parameters + `
	WHERE ?21 != 0 OR NOT EXISTS (
		SELECT 1 FROM plays INDEXED BY dailies
		WHERE player = ?1 AND day = ?18 AND day != '')
	ON CONFLICT DO UPDATE SET (` + changingColumns + `) =
		(?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20)
	WHERE saves = ?21`

// Save implements [play.Store].
func (s *Store) Save(p play.Play, revision int) error {
	rows, err := s.change(savePlay, append(values(&p), revision)...)
	if err == nil && rows == 0 {
		return play.ErrConflict
	}
	return err
}

// Add implements [play.Store]. No other game is saved until the plays have ended.
func (s *Store) Add(ctx context.Context, player string, plays iter.Seq[play.Play]) (added int, err error) {
	taken := false
	add := func(tx *sql.Tx) (err error) {
		if taken {
			return play.Busy // at the commit, and the plays can't be had again
		}
		taken = true
		// With room for the indexes, each of their pages is written once.
		_, _ = tx.Exec("PRAGMA cache_size = -16000")
		defer tx.Exec("PRAGMA cache_size = -2000")
		if added, err = insertAll(tx, plays); err != nil {
			return err
		}
		// The plays may be old, but their player is not idle.
		_, err = tx.Exec("REPLACE INTO imports VALUES (?, ?)", player, time.Now().UnixMicro())
		return cmp.Or(err, ctx.Err())
	}
	err = s.write(func(db *database) error { return db.transact(add) })
	return added, err
}

// insertAll writes each batch of plays on one core while the other reads the next.
func insertAll(tx *sql.Tx, plays iter.Seq[play.Play]) (added int, err error) {
	const batchSize = 128
	rows := strings.Repeat(", ("+parameters+")", batchSize)
	insert, err := tx.Prepare("INSERT OR IGNORE INTO plays VALUES" + rows[1:])
	if err != nil {
		return 0, err
	}
	next, stop := iter.Pull(plays)
	defer stop()
	var writer errgroup.Group
	for {
		var batch, row []any
		for range batchSize {
			if p, ok := next(); ok {
				row = values(&p)
			}
			batch = append(batch, row...) // repeats fill the last batch, and are ignored
		}
		if err := writer.Wait(); err != nil || batch == nil {
			return added, err
		}
		writer.Go(func() error {
			inserted, err := rowsChanged(insert.Exec(batch...))
			added += inserted
			return err
		})
	}
}

// Delete implements [play.Store]. It writes zeros over the plays, in the log too.
func (s *Store) Delete(q play.Query) (int, error) {
	from, args := selection(q)
	const unsealed = ` AND NOT instr(extras, '"sealed":true')`
	deleted, err := s.change("PRAGMA secure_delete = ON; DELETE FROM "+from+unsealed, args...)
	if err == nil && q.Key == "" { // one game is not worth holding up a server
		_ = s.exec("PRAGMA wal_checkpoint(TRUNCATE)") // or else a later one does
	}
	return deleted, err
}

// DropIdle deletes the plays of each visitor who has neither touched nor imported
// one between two times. The local player is never dropped.
func (s *Store) DropIdle(since, now time.Time) error {
	const (
		isIdle = `
			NOT EXISTS (SELECT 1 FROM plays WHERE player = visitor AND updated BETWEEN ?1 AND ?2)
			AND NOT EXISTS (SELECT 1 FROM imports WHERE player = visitor AND at BETWEEN ?1 AND ?2)`
		listIdle = `
			SELECT visitor FROM (SELECT DISTINCT player AS visitor FROM plays)
			WHERE visitor != '' AND` + isIdle
		dropIfIdle = `
			DELETE FROM plays
			WHERE player = (SELECT visitor FROM (SELECT ?3 AS visitor) WHERE` + isIdle + ")"
	)
	from := since.UnixMicro()
	to := now.UnixMicro()
	idle, err := readColumn[string](s, listIdle, from, to)
	if err != nil {
		return err
	}
	// One at a time keeps the lock short, and spares one who has just come back.
	for _, player := range idle {
		if err := s.exec(dropIfIdle, from, to, player); err != nil {
			return err
		}
	}
	return s.exec("DELETE FROM imports WHERE at < ?", from)
}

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
