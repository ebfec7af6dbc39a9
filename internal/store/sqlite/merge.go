package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"iter"

	"github.com/moo/moo/internal/play"
	"golang.org/x/sync/errgroup"
)

// Merge implements [play.Store]. The plays first go to a temporary table, which
// takes no lock, so that a slow or bad file holds up no game.
func (s *Store) Merge(ctx context.Context, plays iter.Seq2[play.Play, error]) (added int, err error) {
	db, err := s.file()
	if err != nil {
		return 0, err
	}
	// Statements are not cancelled, as that would be taken for a fault of the file.
	steady := context.WithoutCancel(ctx)
	conn, err := db.Conn(steady)
	if err != nil {
		return 0, s.fail(err)
	}
	defer conn.Close()
	// With room for the indexes in the cache, each of their pages is written once.
	if _, err := conn.ExecContext(steady, "PRAGMA cache_size = -16000; CREATE TEMP TABLE incoming ("+allColumns+")"); err != nil {
		return 0, s.fail(err)
	}
	defer conn.ExecContext(steady, "PRAGMA cache_size = -2000; DROP TABLE incoming")
	if err := cmp.Or(s.stage(steady, conn, plays), ctx.Err()); err != nil {
		return 0, err
	}
	begin := func() (*sql.Tx, error) { return conn.BeginTx(steady, nil) }
	err = s.write(func(*database) error {
		return transact(begin, func(tx *sql.Tx) (err error) {
			added, err = mergeStaged(tx)
			return err
		})
	})
	return added, err
}

func (s *Store) stage(ctx context.Context, conn *sql.Conn, plays iter.Seq2[play.Play, error]) error {
	if _, err := conn.ExecContext(ctx, "BEGIN DEFERRED"); err != nil {
		return s.fail(err)
	}
	defer conn.ExecContext(ctx, "ROLLBACK")
	insert, err := conn.PrepareContext(ctx, "INSERT INTO incoming VALUES ("+parametersFor(allColumns, 1)+")")
	if err != nil {
		return s.fail(err)
	}
	defer insert.Close()
	// One core reads the plays while another writes them.
	const batchSize = 256
	var writer errgroup.Group
	writer.SetLimit(1)
	defer writer.Wait()
	var batch []play.Play
	flush := func(plays []play.Play) {
		writer.Go(func() error {
			for i := range plays {
				if _, err := insert.Exec(values(&plays[i])...); err != nil {
					return s.fail(err)
				}
			}
			return nil
		})
	}
	for p, err := range plays {
		if err != nil {
			return err
		}
		batch = append(batch, p)
		if len(batch) == batchSize {
			flush(batch)
			batch = make([]play.Play, 0, batchSize)
		}
	}
	flush(batch)
	if err := writer.Wait(); err != nil {
		return err
	}
	_, err = conn.ExecContext(ctx, "COMMIT")
	return s.fail(err)
}

func mergeStaged(tx *sql.Tx) (int, error) {
	result, err := tx.Exec("INSERT OR IGNORE INTO plays (" + allColumns + ") SELECT * FROM incoming ORDER BY rowid")
	if err != nil {
		return 0, err
	}
	inserted, _ := result.RowsAffected()
	// The plays may be old, but their player is not idle.
	if _, err := tx.Exec("INSERT OR REPLACE INTO imports SELECT DISTINCT player, unixepoch() * 1000000 FROM incoming"); err != nil {
		return 0, err
	}
	added := int(inserted)
	// Nothing supersedes a finished play, so those need not be read.
	const rivals = `incoming WHERE (player, key) IN (
		SELECT player, key FROM plays INDEXED BY unfinished WHERE finished = 0 AND player IN (SELECT player FROM imports))`
	err = eachPlay(tx, rivals, func(p *play.Play) error {
		stored, err := readPlay(tx, "plays WHERE player = ? AND key = ?", p.Player, p.Key)
		switch {
		case err != nil && err != play.ErrUnreadable:
			return err
		case err != nil, !p.Supersedes(&stored):
			return nil
		}
		added++
		p.Revision = stored.Revision + 1
		_, err = tx.Exec(replacePlay, append(values(p), stored.Revision)...)
		return err
	})
	return added, err
}
