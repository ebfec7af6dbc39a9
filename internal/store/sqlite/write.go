package sqlite

import (
	"os"
	"time"

	"github.com/moo/moo/internal/play"
)

// A commit is synced later, or a server's guesses would queue for the disk.
const syncDelay = time.Second

// write runs a job that may be run again. Its deadline covers the wait for its turn.
func (s *Store) write(job func(*database) error) error {
	db, err := s.file()
	if err != nil {
		return err
	}
	s.checking.Do(func() { s.checkSoon(db) })
	deadline := time.Now().Add(s.wait)
	select {
	case s.writing <- struct{}{}:
		defer func() { <-s.writing }()
	case <-time.After(s.wait):
		return s.fail(play.Busy)
	}
	err = whileBusy(deadline, func() error { return job(db) })
	if err == nil && s.unsynced.CompareAndSwap(false, true) {
		time.AfterFunc(syncDelay, s.syncLog)
	}
	return s.fail(err)
}

// change runs a statement that writes, and returns how many rows it changed.
func (s *Store) change(text string, args ...any) (rows int, err error) {
	err = s.write(func(db *database) error {
		statement, err := db.Prepare(text)
		if err == nil {
			rows, err = rowsChanged(statement.Exec(args...))
		}
		return err
	})
	return rows, err
}

// exec is change without the count.
func (s *Store) exec(text string, args ...any) error {
	_, err := s.change(text, args...)
	return err
}

// syncLog puts the commits so far on the disk. SQLite holds no lock on its log,
// so closing it here releases none, and on macOS Go's Sync is the full one.
func (s *Store) syncLog() {
	if !s.unsynced.Swap(false) {
		return
	}
	log, err := os.OpenFile(s.path+logSuffix, os.O_WRONLY, 0)
	if err != nil {
		return // it has been moved into the file, and synced there
	}
	defer log.Close()
	_ = s.fail(log.Sync())
}
