package store

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// FileName is the store's file in the data folder.
const FileName = "moo.db"

const (
	applicationID = 0x6d6f6f21 // "moo!"
	longestWait   = 15 * time.Second
)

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

// A Cause is the kind of a [Fault].
type Cause string

// The causes.
const (
	ReadOnly Cause = "read_only"
	Full     Cause = "full"
	Damaged  Cause = "damaged"
	Newer    Cause = "newer"
	Busy     Cause = "busy"
	Other    Cause = "other"
)

// A Fault is a failure of the file.
type Fault struct {
	Cause Cause
	Path  string
	Err   error
}

func (f *Fault) Error() string { return fmt.Sprintf("%s: %s: %v", f.Path, f.Cause, f.Err) }
func (f *Fault) Unwrap() error { return f.Err }

var (
	errNewer   = errors.New("written by a later version")
	errDamaged = errors.New("not what moo wrote")
)

// A Store is the plays of any number of players. The zero Store has no file,
// and keeps plays in memory alone. Any number of goroutines may use one.
type Store struct {
	path string
	db   *sql.DB
	// SQLite waits for its lock by sleeping, so this process queues up here instead.
	writing sync.Mutex

	mutex   sync.Mutex
	fault   *Fault // the first, or one that forbids writing
	warned  bool
	unsaved map[playID]Play
}

// Open opens the store in a folder, and makes both if need be. If that fails,
// the store still takes plays, and [Store.Warning] says why they won't last.
func Open(folder string) *Store {
	s := &Store{path: filepath.Join(folder, FileName)}
	err := os.MkdirAll(folder, 0o700)
	if err == nil {
		err = s.connect("")
	}
	if err != nil && s.fail(err).Cause == ReadOnly {
		// What is there can still be read, and exported.
		_ = s.connect("&mode=ro&immutable=1")
	}
	return s
}

func (s *Store) connect(options string) error {
	path, err := filepath.Abs(s.path)
	if err != nil {
		return err
	}
	// SQLite would take a stub too short for its header for an empty file, and write over it.
	const headerSize = 100
	if info, err := os.Stat(path); err == nil && info.Size() > 0 && info.Size() < headerSize {
		return errDamaged
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}
	address.RawQuery = fmt.Sprintf("_txlock=immediate&_pragma=busy_timeout(%d)&_pragma=synchronous(NORMAL)%s", longestWait.Milliseconds(), options)
	db, err := sql.Open("sqlite", address.String())
	if err != nil {
		return err
	}
	db.SetMaxOpenConns(8)
	db.SetMaxIdleConns(8)
	// The switch to WAL does not wait for other processes by itself.
	for deadline := time.Now().Add(longestWait); ; time.Sleep(5 * time.Millisecond) {
		if err = migrate(db); err == nil {
			s.db = db
			return nil
		}
		if causeOf(err) != Busy || time.Now().After(deadline) {
			db.Close()
			return err
		}
	}
}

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

// Close closes the file.
func (s *Store) Close() error {
	if s.db == nil {
		return nil
	}
	return s.db.Close()
}

func causeOf(err error) Cause {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		switch failure.Code() & 0xFF {
		case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM:
			return ReadOnly
		case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
			return Full
		case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
			return Damaged
		case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
			return Busy
		}
	}
	switch {
	case errors.Is(err, errNewer):
		return Newer
	case errors.Is(err, errDamaged):
		return Damaged
	case errors.Is(err, fs.ErrPermission):
		return ReadOnly
	}
	return Other
}

// fail records a failure of the file, and returns it as a Fault.
func (s *Store) fail(err error) *Fault {
	fault := &Fault{causeOf(err), s.path, err}
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.fault == nil || fault.Cause == Damaged {
		s.fault = fault
	}
	return fault
}

// Warning returns the first fault, once, and nil before and after.
func (s *Store) Warning() error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.fault == nil || s.warned {
		return nil
	}
	s.warned = true
	return s.fault
}

// use runs a job on the file, unless that is known to be unusable. The zero
// Store skips the job, and so reads as an empty file would.
func (s *Store) use(job func() error) error {
	s.mutex.Lock()
	fault := s.fault
	s.mutex.Unlock()
	switch {
	case fault != nil && (s.db == nil || fault.Cause == Damaged):
		return fault
	case s.db == nil:
		return nil
	}
	err := job()
	if _, ours := errors.AsType[*sqlite.Error](err); ours || errors.Is(err, errDamaged) {
		return s.fail(err)
	}
	return err
}

// exec runs one statement that writes, and returns the number of rows that it changed.
func (s *Store) exec(statement string, args ...any) (rows int64, err error) {
	err = s.use(func() error {
		s.writing.Lock()
		defer s.writing.Unlock()
		result, err := s.db.Exec(statement, args...)
		if err == nil {
			rows, err = result.RowsAffected()
		}
		return err
	})
	return rows, err
}

// query calls visit for each row.
func (s *Store) query(visit func(*sql.Rows) error, query string, args ...any) error {
	return s.use(func() error {
		rows, err := s.db.Query(query, args...)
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
	})
}
