package store

import (
	"errors"
	"fmt"
	"io/fs"
	"syscall"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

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
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return ReadOnly
	case errors.Is(err, syscall.ENOSPC):
		return Full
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
