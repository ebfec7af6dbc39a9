package store

import (
	"database/sql"
	"fmt"
	"strings"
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
`}

type querier interface {
	QueryRow(query string, args ...any) *sql.Row
}

// version refuses a file that this program must not write to.
func version(q querier) (int, error) {
	var application, version, tables int
	err := q.QueryRow(`SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
		FROM pragma_application_id, pragma_user_version`).Scan(&application, &version, &tables)
	switch {
	case err != nil:
		return 0, err
	case version > len(migrations):
		return 0, errNewer
	case version < 0 || application != applicationID && (tables > 0 || version > 0):
		return 0, errDamaged
	}
	return version, nil
}

func migrate(db *sql.DB) error {
	if current, err := version(db); err != nil || current == len(migrations) {
		return err
	}
	if _, err := db.Exec("PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback()
	// Another process may have done it while this one waited.
	current, err := version(tx)
	if err != nil {
		return err
	}
	steps := strings.Join(migrations[current:], "")
	if _, err := tx.Exec(fmt.Sprintf("%s PRAGMA application_id = %d; PRAGMA user_version = %d", steps, applicationID, len(migrations))); err != nil {
		return err
	}
	return tx.Commit()
}
