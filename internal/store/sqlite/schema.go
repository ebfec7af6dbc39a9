package sqlite

import (
	"database/sql"
	"fmt"
	"strings"

	"github.com/moo/moo/internal/play"
)

const applicationID = 0x6d6f6f21 // "moo!"

// migrations[i] takes a file from version i to i+1. Released ones never change.
var migrations = []string{`
CREATE TABLE plays (
	player   TEXT NOT NULL,
	key      TEXT NOT NULL,
	game     TEXT NOT NULL,
	rules    TEXT NOT NULL, -- JSON, as are guesses, help and notes
	secret   TEXT NOT NULL,
	mode     TEXT NOT NULL,
	hard     INTEGER NOT NULL,
	date     TEXT NOT NULL,
	guesses  TEXT NOT NULL,
	gave_up  INTEGER NOT NULL,
	help     TEXT NOT NULL,
	notes    TEXT NOT NULL,
	started  INTEGER NOT NULL, -- Unix microseconds
	updated  INTEGER NOT NULL,
	revision INTEGER NOT NULL,
	turns    INTEGER AS (json_array_length(guesses)) STORED,
	assisted INTEGER AS (json_array_length(help) > 0) STORED,
	result   TEXT AS (CASE
		WHEN guesses ->> '$[#-1]' = secret THEN 'won'
		WHEN gave_up OR turns > 0 AND turns = rules ->> 'tries' THEN 'lost'
		ELSE 'playing' END) STORED,
	UNIQUE (player, key)
) STRICT;
CREATE INDEX newest ON plays (player, updated);
CREATE INDEX unfinished ON plays (player, updated) WHERE result = 'playing';
CREATE INDEX dailies ON plays (player, game, date, started, mode, result, updated) WHERE date != '';
CREATE INDEX tallies ON plays (player, game, rules, mode, hard, assisted, result, turns);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
`, `
CREATE TABLE upgraded (
	player   TEXT NOT NULL,
	key      TEXT NOT NULL,
	game     TEXT NOT NULL,
	rules    TEXT NOT NULL, -- JSON, as are guesses, help, notes, extras and outline
	secret   TEXT NOT NULL,
	mode     TEXT NOT NULL,
	hard     INTEGER NOT NULL,
	date     TEXT NOT NULL,
	guesses  TEXT NOT NULL,
	gave_up  INTEGER NOT NULL,
	help     TEXT NOT NULL,
	notes    TEXT NOT NULL,
	started  INTEGER NOT NULL, -- Unix microseconds
	updated  INTEGER NOT NULL,
	saves    INTEGER NOT NULL, -- the revision, renamed so that a moo of version 1 that is still running can't write
	extras   TEXT NOT NULL,
	finished INTEGER NOT NULL, -- this and the rest are derived by package play, for the indexes
	day      TEXT NOT NULL,
	outline  TEXT NOT NULL,
	size     INTEGER NOT NULL,
	UNIQUE (player, key)
) STRICT;
INSERT INTO upgraded SELECT player, key, game, rules, secret, mode, hard, date, guesses, gave_up, help, notes,
	started, updated, revision, '{}', result != 'playing', '', '', 0 FROM plays ORDER BY rowid;
DROP TABLE plays;
ALTER TABLE upgraded RENAME TO plays;
CREATE INDEX newest ON plays (player, updated);
CREATE INDEX unfinished ON plays (player, updated) WHERE finished = 0;
CREATE INDEX secrets ON plays (player, secret, updated);
CREATE INDEX dailies ON plays (player, day, date, outline, size, started, updated) WHERE day != '';
CREATE INDEX tallies ON plays (player, outline, size, day) WHERE day = '';
CREATE TABLE imports (player TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT; -- each player's last
CREATE TABLE rooms (code TEXT PRIMARY KEY, touched INTEGER NOT NULL, room TEXT NOT NULL) STRICT; -- room and results are JSON
CREATE TABLE rounds (code TEXT NOT NULL, number INTEGER NOT NULL, results TEXT NOT NULL, PRIMARY KEY (code, number)) STRICT;
`}

type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
}

type rowQuerier interface {
	QueryRow(query string, args ...any) *sql.Row
}

// version refuses a file that this program must not write to.
func version(q rowQuerier) (int, error) {
	var application, version, tables int
	err := q.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&application, &version, &tables)
	foreign := application != applicationID && (tables > 0 || version > 0)
	switch {
	case err != nil:
		return 0, err
	case version > len(migrations):
		return 0, errNewer
	case version < 0 || foreign:
		return 0, errDamaged
	}
	return version, nil
}

// migrate is one transaction, so a process that is killed in it leaves the old version whole.
func migrate(db *sql.DB) error {
	current, err := version(db)
	if err != nil || current == len(migrations) {
		return err
	}
	if _, err := db.Exec("PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	return transact(db, func(tx *sql.Tx) error {
		// Another process may have done it while this one waited.
		current, err := version(tx)
		if err != nil || current == len(migrations) {
			return err
		}
		steps := strings.Join(migrations[current:], "")
		stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, len(migrations))
		if _, err := tx.Exec(steps + stamp); err != nil {
			return err
		}
		return derive(tx)
	})
}

// derive fills the derived columns anew. A row that can't be read is kept as it is.
func derive(tx *sql.Tx) error {
	update, err := tx.Prepare("UPDATE plays SET (" + derivedColumns + ") = (?, ?, ?, ?) WHERE rowid = ?")
	if err != nil {
		return err
	}
	defer update.Close()
	for last := int64(-1); ; {
		rows, err := readRows(tx, "plays WHERE rowid > ? ORDER BY rowid LIMIT ?", last, largestBatch)
		if err != nil || len(rows) == 0 {
			return err
		}
		for _, r := range rows {
			last = r.id
			p, err := r.play()
			if err == play.ErrUnreadable {
				continue
			}
			if _, err := update.Exec(append(derived(&p), r.id)...); err != nil {
				return err
			}
		}
	}
}
