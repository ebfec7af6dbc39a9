package sqlite

import (
	"database/sql"
	"fmt"
	"strings"

	"github.com/moo/moo/internal/play"
)

const applicationID = 0x6d6f6f21 // "moo!"

// The statements below are released, and never change. A later format adds an upgrade.

// newFile makes a file of version 2 at once, which is far quicker than by way of version 1.
const newFile = `
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
` + playsTable + indexesAndOtherTables

// upgrades[i] takes a file from version i+1 to the next.
var upgrades = []string{`
ALTER TABLE plays RENAME TO old;
` + playsTable + `
INSERT INTO plays SELECT player, key, game, rules, secret, mode, hard, date, guesses, gave_up, help, notes,
	started, updated, revision, '{}', result != 'playing', '', '', 0 FROM old ORDER BY rowid;
DROP TABLE old;
` + indexesAndOtherTables,
}

const playsTable = `
CREATE TABLE plays (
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
`

const indexesAndOtherTables = `
CREATE INDEX newest ON plays (player, updated);
CREATE INDEX unfinished ON plays (player, updated) WHERE finished = 0;
CREATE INDEX secrets ON plays (player, secret, updated);
CREATE INDEX dailies ON plays (player, day, date, outline, size, started, updated) WHERE day != '';
CREATE INDEX tallies ON plays (player, outline, size, day) WHERE day = '';
CREATE TABLE imports (player TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT; -- each player's last
CREATE TABLE rooms (code TEXT PRIMARY KEY, touched INTEGER NOT NULL, room TEXT NOT NULL) STRICT; -- room and results are JSON
CREATE TABLE rounds (code TEXT NOT NULL, number INTEGER NOT NULL, results TEXT NOT NULL, PRIMARY KEY (code, number)) STRICT;
`

func latestVersion() int { return len(upgrades) + 1 }

// stepsFrom returns the statements that bring a file up to date. An empty one has version 0.
func stepsFrom(version int) string {
	if version == 0 {
		return newFile + stepsFrom(2)
	}
	return strings.Join(upgrades[version-1:], "")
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
	case version > latestVersion():
		return 0, errNewer
	case version < 0 || foreign:
		return 0, errDamaged
	}
	return version, nil
}

// migrate is one transaction, so a process that is killed in it leaves the old version whole.
func migrate(db *sql.DB) error {
	current, err := version(db)
	if err != nil || current == latestVersion() {
		return err
	}
	if _, err := db.Exec("PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	return transact(db, func(tx *sql.Tx) error {
		// Another process may have done it while this one waited.
		current, err := version(tx)
		if err != nil || current == latestVersion() {
			return err
		}
		stamp := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d", applicationID, latestVersion())
		if _, err := tx.Exec(stepsFrom(current) + stamp); err != nil {
			return err
		}
		if current == 0 {
			return nil // it has no plays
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
