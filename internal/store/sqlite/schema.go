package sqlite

import (
	"database/sql"
	"fmt"

	"github.com/moo/moo/internal/play"
)

const (
	applicationID = 0x6d6f6f21 // "moo!"
	latestVersion = 2
)

// upgrades[v] takes a file from version v to the latest. An empty file has version 0.
var upgrades = [latestVersion]string{`
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT;
` + playsTable + indexesAndOtherTables, `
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

// versionOf refuses a file that this program must not write to.
func versionOf(q querier) (int, error) {
	const query = `
		SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`
	var application, version, tables int
	err := q.QueryRow(query).Scan(&application, &version, &tables)
	foreign := application != applicationID && (tables > 0 || version > 0)
	switch {
	case err != nil:
		return 0, err
	case version > latestVersion:
		return 0, play.Newer
	case version < 0 || foreign:
		return 0, play.Damaged
	}
	return version, nil
}

// migrate is one transaction, so a kill leaves the old version whole.
func (db *database) migrate() error {
	version, err := versionOf(db)
	if err == nil {
		_, err = db.Exec("PRAGMA journal_mode = WAL") // VACUUM INTO loses it
	}
	if err != nil || version == latestVersion {
		return err
	}
	return db.transact(upgrade)
}

func upgrade(tx *sql.Tx) error {
	// Another process may have done it while this one waited.
	version, err := versionOf(tx)
	if err != nil || version == latestVersion {
		return err
	}
	const stamp = "PRAGMA application_id = %d; PRAGMA user_version = %d"
	_, err = tx.Exec(upgrades[version] + fmt.Sprintf(stamp, applicationID, latestVersion))
	if err != nil {
		return err
	}
	derive, err := tx.Prepare(`
		UPDATE plays SET (finished, day, outline, size) = (?17, ?18, ?19, ?20)
		WHERE player = ?1 AND key = ?2`)
	if err != nil {
		return err
	}
	// A row that can't be read is kept as it is.
	for r, err := range rowsOf(tx, "plays ORDER BY rowid") {
		if err == nil && r.Check() == nil {
			_, err = derive.Exec(values(&r.Play)...)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
