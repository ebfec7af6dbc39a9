package sqlite

import (
	"errors"
	"io/fs"
	"syscall"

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
	if err == nil {
		return nil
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

// lasts reports whether a fault forbids any more use of the file, which must not be written over.
func lasts(fault *play.Fault) bool {
	return fault != nil && (fault.Cause == play.Damaged || fault.Cause == play.Newer)
}

func (s *Store) lastingFault() *play.Fault {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if lasts(s.fault) {
		return s.fault
	}
	return nil
}
