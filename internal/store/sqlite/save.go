package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"iter"
	"strings"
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
