package store

import (
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"modernc.org/sqlite"
)

// FileName is the store's file in the data folder.
const FileName = "moo.db"

const longestWait = 15 * time.Second // for another process to finish writing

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

// Close closes the file.
func (s *Store) Close() error {
	if s.db == nil {
		return nil
	}
	return s.db.Close()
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
