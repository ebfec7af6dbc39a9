package sqlite

import (
	"errors"
	"io/fs"
	"os"
	"runtime"
	"time"

	"github.com/moo/moo/internal/play"
)

var errNotLatest = errors.New("the file would have to be made or upgraded")

// read runs a job that only reads, and that may be run again. It needs no space and no right to write.
func (s *Store) read(job func(*database) error) error {
	db, err := s.file()
	switch cause := causeOf(err); {
	case err == nil:
		err = whileBusy(time.Now().Add(s.wait), func() error { return job(db) })
	case cause == play.ReadOnly, cause == play.Full:
		err = s.readOnly(func(db *database, version int) error {
			if version != latestVersion {
				return errNotLatest
			}
			return job(db)
		})
	}
	if err == errNotLatest || causeOf(s.fail(err)) == play.Damaged {
		err = s.readSalvaged(job)
	}
	return s.fail(err)
}

// readOnly runs a job on a connection that leaves the folder as it is. As that takes no lock, it lasts for one job only.
func (s *Store) readOnly(job func(db *database, version int) error) error {
	s.connecting.Lock()
	defer s.connecting.Unlock()
	if _, err := os.Stat(s.path); errors.Is(err, fs.ErrNotExist) {
		return job(nil, 0)
	}
	// A writable schema lets a file be read that has been cut short.
	db := openFile(s.path, "mode=ro&_pragma=temp_store(MEMORY)&"+s.sharing()+"&_pragma=writable_schema(1)")
	defer db.Close()
	version, err := versionOf(db)
	if err != nil {
		return err
	}
	return job(db, version)
}

// sharing returns the options with which SQLite reads the file and makes none beside it.
func (s *Store) sharing() string {
	log, err := os.Stat(s.path + logSuffix)
	switch {
	case s.db != nil: // they are there already, and to close a file that has no locks would release those of s.db
		return ""
	case err != nil || log.Size() == 0:
		return "immutable=1"
	// The newest plays are in the log. With the file to itself, SQLite reads that with no index file.
	case runtime.GOOS == "windows":
		return "vfs=win32-none&_pragma=locking_mode(EXCLUSIVE)"
	}
	return "vfs=unix-none&_pragma=locking_mode(EXCLUSIVE)"
}

// readColumn returns the results of a query for one column.
func readColumn[T any](s *Store, query string, args ...any) (values []T, err error) {
	var value T
	err = s.read(func(db *database) error {
		values = nil
		return eachRow(db, []any{&value}, func() { values = append(values, value) }, query, args...)
	})
	return values, err
}

// readOne returns the result of a query for one value, which is zero if there is no such row.
func readOne[T any](s *Store, query string, args ...any) (value T, err error) {
	err = s.read(func(db *database) error { return eachRow(db, []any{&value}, func() {}, query, args...) })
	return value, err
}
