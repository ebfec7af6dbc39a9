package sqlite

import (
	"errors"
	"io/fs"
	"syscall"
	"time"

	"github.com/moo/moo/internal/play"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

var (
	errNewer   = errors.New("written by a later version")
	errDamaged = errors.New("not what moo wrote")
	errBusy    = errors.New("other writes are waiting for the lock")
)

func causeOf(err error) play.Cause {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		switch failure.Code() & 0xFF {
		case sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM:
			return play.ReadOnly
		case sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR:
			return play.Full
		case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
			return play.Damaged
		case sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED:
			return play.Busy
		}
	}
	switch {
	case errors.Is(err, errNewer):
		return play.Newer
	case errors.Is(err, errDamaged):
		return play.Damaged
	case errors.Is(err, errBusy):
		return play.Busy
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return play.ReadOnly
	case errors.Is(err, syscall.ENOSPC):
		return play.Full
	}
	return play.Other
}

// fail notes a failure of the file, and returns it as a fault. No error gives none.
func (s *Store) fail(err error) error {
	if _, noted := err.(*play.Fault); noted || err == nil {
		return err
	}
	fault := &play.Fault{Cause: causeOf(err), Path: s.path, Err: err}
	s.mutex.Lock()
	isNews := s.fault == nil || s.fault.Cause != fault.Cause
	if !lasts(s.fault) {
		s.fault = fault
	}
	s.mutex.Unlock()
	if isNews && s.OnFault != nil {
		s.OnFault(fault)
	}
	return fault
}

// lasts reports whether a fault forbids any more writing to the file.
func lasts(fault *play.Fault) bool {
	return fault != nil && (fault.Cause == play.Damaged || fault.Cause == play.Newer)
}

// LastingFault returns the fault of a file that has been found to be damaged or from a later version, or else nil.
func (s *Store) LastingFault() *play.Fault {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if lasts(s.fault) {
		return s.fault
	}
	return nil
}

// A file is looked through for damage before anything is written to it. That takes 2 ms for 1,000
// games, so a larger one than this is looked through after the first write, while its player thinks.
const largestCheckedAtOnce = 4 << 20

func (s *Store) checkSoon(db *database) {
	time.AfterFunc(200*time.Millisecond, func() {
		if err := findDamage(db); causeOf(err) == play.Damaged {
			_ = s.fail(err)
		}
	})
}

func findDamage(db *database) error {
	var verdict string
	err := db.QueryRow("PRAGMA quick_check(1)").Scan(&verdict)
	if err == nil && verdict != "ok" {
		return errDamaged
	}
	return err
}
