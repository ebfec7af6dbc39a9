package sqlite

import (
	"os"
	"time"
)

// A commit is not synced by itself, as a server's guesses would queue for the disk. It is on the disk this much later.
const syncDelay = time.Second

// write runs a job that writes, and that may be run again. The wait for its turn counts towards its deadline.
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
		return s.fail(errBusy)
	}
	err = whileBusy(deadline, func() error { return job(db) })
	if err != nil {
		return s.fail(err)
	}
	s.syncSoon()
	return nil
}

// exec runs one statement that writes, and returns the number of rows that it changed.
func (s *Store) exec(statement string, args ...any) (rows int64, err error) {
	err = s.write(func(db *database) error {
		result, err := db.Exec(statement, args...)
		if err == nil {
			rows, err = result.RowsAffected()
		}
		return err
	})
	return rows, err
}

func (s *Store) syncSoon() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.syncing == nil {
		s.syncing = time.AfterFunc(syncDelay, s.syncLog)
	}
}

// syncLog puts the commits so far on the disk. SQLite holds no lock on its log,
// so closing it here releases none, and on macOS Go's Sync is the full one.
func (s *Store) syncLog() {
	s.mutex.Lock()
	due := s.syncing
	s.syncing = nil
	s.mutex.Unlock()
	if due == nil {
		return
	}
	due.Stop()
	log, err := os.OpenFile(s.path+logSuffix, os.O_WRONLY, 0)
	if err != nil {
		return // it has been moved into the file, and synced there
	}
	defer log.Close()
	_ = s.fail(log.Sync())
}
