package sqlite

import (
	"context"
	"errors"
	"io/fs"
	"syscall"
	"time"

	"github.com/moo/moo/internal/play"
	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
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
	switch cause, isCause := errors.AsType[play.Cause](err); {
	case isCause:
		return cause
	case errors.Is(err, fs.ErrPermission), errors.Is(err, syscall.EROFS):
		return play.ReadOnly
	case errors.Is(err, syscall.ENOSPC):
		return play.Full
	}
	return play.Other
}

// fail notes a failure of the file, if there is one, and returns it as a fault.
func (s *Store) fail(err error) error {
	_, noted := err.(*play.Fault)
	abandoned := err == context.Canceled || err == context.DeadlineExceeded
	if err == nil || noted || abandoned {
		return err
	}
	cause := causeOf(err)
	fault := &play.Fault{Cause: cause, Path: s.path, Err: err}
	if cause == play.Damaged || cause == play.Newer {
		s.lasting.CompareAndSwap(nil, fault)
	}
	if last := s.lastCause.Swap(cause); last != cause && s.OnFault != nil {
		s.OnFault(fault)
	}
	return fault
}

// LastingFault returns the fault that forbids any more writing, or nil:
// the file is damaged, or from a later version.
func (s *Store) LastingFault() *play.Fault { return s.lasting.Load() }

// whileBusy repeats a job that another process's lock refuses.
func whileBusy(deadline time.Time, job func() error) error {
	for {
		err := job()
		if causeOf(err) != play.Busy || time.Now().After(deadline) {
			return err
		}
		time.Sleep(5 * time.Millisecond)
	}
}

// Looking for damage takes 2 ms for 1,000 games. So a larger file than this is
// looked through only after the first write, while its player thinks.
const largestCheckedAtOnce = 4 << 20

func (s *Store) checkSoon(db *database) {
	time.AfterFunc(200*time.Millisecond, func() {
		if err := db.findDamage(); causeOf(err) == play.Damaged {
			_ = s.fail(err)
		}
	})
}

func (db *database) findDamage() error {
	var verdict string
	err := db.QueryRow("PRAGMA quick_check(1)").Scan(&verdict)
	if err == nil && verdict != "ok" {
		return play.Damaged
	}
	return err
}
