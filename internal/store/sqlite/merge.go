package sqlite

import (
	"cmp"
	"context"
	"database/sql"
	"iter"

	"github.com/moo/moo/internal/play"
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
	if _, err := conn.ExecContext(steady, "CREATE TEMP TABLE incoming ("+allColumns+")"); err != nil {
		return 0, s.fail(err)
	}
	defer conn.ExecContext(steady, "DROP TABLE incoming")
	if err := cmp.Or(s.stage(steady, conn, plays), ctx.Err()); err != nil {
		return 0, err
	}
	err = s.write(func(*sql.DB) error {
		tx, err := conn.BeginTx(steady, nil)
		if err != nil {
			return err
		}
		defer tx.Rollback()
		added, err = mergeStaged(tx)
		if err != nil {
			return err
		}
		return tx.Commit()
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
	for p, err := range plays {
		if err != nil {
			return err
		}
		if _, err := insert.Exec(values(&p)...); err != nil {
			return s.fail(err)
		}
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
	const rivals = `incoming WHERE rowid > ? AND EXISTS (
		SELECT 1 FROM plays WHERE player = incoming.player AND key = incoming.key AND finished = 0) ORDER BY rowid LIMIT ?`
	for last := int64(0); ; {
		batch, err := readRows(tx, rivals, last, largestBatch)
		if err != nil || len(batch) == 0 {
			return added, err
		}
		for _, r := range batch {
			last = r.id
			replaced, err := supersede(tx, r)
			if err != nil {
				return 0, err
			}
			if replaced {
				added++
			}
		}
	}
}

func supersede(tx *sql.Tx, incoming row) (replaced bool, err error) {
	p, err := incoming.play()
	if err != nil {
		return false, err
	}
	found, err := readRows(tx, "plays WHERE player = ? AND key = ?", p.Player, p.Key)
	if err != nil {
		return false, err
	}
	stored, err := found[0].play()
	if err != nil || !p.Supersedes(&stored) {
		return false, nil
	}
	p.Revision = stored.Revision + 1
	_, err = tx.Exec(replacePlay, append(values(&p), stored.Revision)...)
	return err == nil, err
}
