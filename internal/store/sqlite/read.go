package sqlite

import (
	"os"
	"runtime"
	"time"

	"github.com/moo/moo/internal/play"
)

// readColumn returns the results of a query for one column.
func readColumn[T any](s *Store, query string, args ...any) (values []T, err error) {
	var value T
	add := func() { values = append(values, value) }
	err = s.read(func(db *database) error {
		values = nil
		return eachRow(db, []any{&value}, add, query, args...)
	})
	return values, err
}

// readOne returns the result of a query, or zero if it has none.
func readOne[T any](s *Store, query string, args ...any) (value T, err error) {
	err = s.read(func(db *database) error {
		return eachRow(db, []any{&value}, func() {}, query, args...)
	})
	return value, err
}

// read runs a job that may be run again. It needs no space and no right to write.
func (s *Store) read(job func(*database) error) error {
	db, err := s.file()
	if err == nil {
		err = s.fail(whileBusy(time.Now().Add(s.wait), func() error { return job(db) }))
	}
	switch causeOf(err) {
	case play.ReadOnly, play.Full, play.Damaged:
		return s.fail(s.readOnly(job))
	}
	return err
}

// readOnly leaves the folder as it is. It takes no lock, so it opens the file for
// each job. One that is missing, damaged or old is read from a sound copy in memory.
func (s *Store) readOnly(job func(*database) error) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	// A writable schema lets a file be read that has been cut short.
	const options = "mode=ro&_pragma=temp_store(MEMORY)&_pragma=writable_schema(1)&"
	file := openFile(s.path, options+s.sharing())
	defer file.Close()
	version, err := versionOf(file)
	if _, absence := os.Stat(s.path); err != nil && !os.IsNotExist(absence) {
		return err
	}
	if version == latestVersion && s.LastingFault() == nil {
		if err := s.fail(job(file)); causeOf(err) != play.Damaged {
			return err
		}
	}
	if s.salvaged == nil {
		s.salvaged = openFile(s.path, "mode=memory&_pragma=temp_store(MEMORY)")
		s.salvaged.SetMaxOpenConns(1) // it lasts as long as this connection
		if err := s.salvaged.salvage(file, version); err != nil {
			s.dropSalvaged()
			return err
		}
	}
	return job(s.salvaged)
}

// sharing returns the options with which SQLite makes no file beside the store's.
func (s *Store) sharing() string {
	log, err := os.Stat(s.path + logSuffix)
	switch {
	case s.db != nil: // closing a file that has no locks would release those of s.db
		return ""
	case err != nil || log.Size() == 0:
		return "immutable=1"
	// The newest plays are in the log, which needs no index if the file is not shared.
	case runtime.GOOS == "windows":
		return "vfs=win32-none&_pragma=locking_mode(EXCLUSIVE)"
	}
	return "vfs=unix-none&_pragma=locking_mode(EXCLUSIVE)"
}

func (s *Store) dropSalvaged() {
	if s.salvaged != nil {
		s.salvaged.Close()
		s.salvaged = nil
	}
}
