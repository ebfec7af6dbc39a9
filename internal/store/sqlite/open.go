// Package sqlite keeps plays, rooms and settings in one SQLite file.
//
//	open.go      connecting, and connecting again once a fault has passed
//	database.go  running statements
//	fault.go     the causes of failures, and finding damage
//	schema.go    the tables, and the upgrade from the first version
//	row.go       a play as columns
//	read.go      reading, even from a file that can't be written
//	salvage.go   a copy in memory of all that can be read of a file
//	write.go     taking turns to write, and reaching the disk
//	find.go      the statements that read plays
//	save.go      those that write and delete them
//	merge.go     imports
//	rooms.go     rooms, the results of their rounds, and remembered choices
package sqlite

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/moo/moo/internal/play"
)

// FileName is the store's file in the data folder.
const FileName = "moo.db"

// The files that SQLite keeps beside it.
const (
	logSuffix   = "-wal"
	indexSuffix = "-shm"
)

// How long to wait for another process: to finish a write, or an upgrade of the file.
const (
	writeWait = 5 * time.Second
	openWait  = 15 * time.Second
)

// A transaction takes its lock at its start, and a commit is synced later: see write.go.
const writeOptions = "_txlock=immediate&_pragma=busy_timeout(200)&_pragma=synchronous(NORMAL)&_pragma=checkpoint_fullfsync(1)"

// A Store is a [play.Store]. It makes its folder and file at their first use.
type Store struct {
	// OnFault, if set before the first use, is told of each fault that differs from the last.
	OnFault func(*play.Fault)

	path    string
	wait    time.Duration
	writing chan struct{} // SQLite waits for its lock by sleeping, so this process queues up here instead

	connecting sync.Mutex
	db         *database
	salvaged   *database
	waitUntil  time.Time // for another process's upgrade
	closed     bool
	checking   sync.Once // for damage

	mutex   sync.Mutex
	fault   *play.Fault // the last
	syncing *time.Timer // nil unless a write has yet to reach the disk
}

// Open returns the store in a folder.
func Open(folder string) *Store {
	return &Store{
		path:      filepath.Join(folder, FileName),
		wait:      writeWait,
		writing:   make(chan struct{}, 1),
		waitUntil: time.Now().Add(openWait),
	}
}

// Check returns the fault that keeps the file from being opened for writing, or nil.
func (s *Store) Check() error {
	_, err := s.file()
	return err
}

// file returns the file, open for writing. It tries again after any fault that can pass.
func (s *Store) file() (db *database, err error) {
	if fault := s.LastingFault(); fault != nil {
		return nil, fault
	}
	s.connecting.Lock()
	defer s.connecting.Unlock()
	switch {
	case s.closed:
		return nil, &play.Fault{Cause: play.Other, Path: s.path, Err: os.ErrClosed}
	case s.db == nil:
		s.db, err = s.connect()
		if err == nil {
			s.dropSalvaged() // as the file will move on
		}
	}
	return s.db, s.fail(err)
}

func (s *Store) connect() (*database, error) {
	size, err := s.prepareFiles()
	if err != nil {
		return nil, err
	}
	db := openFile(s.path, writeOptions)
	db.SetMaxOpenConns(8)
	db.SetMaxIdleConns(8)
	if size <= largestCheckedAtOnce {
		err = whileBusy(s.waitUntil, func() error { return findDamage(db) })
		s.checking.Do(func() {})
	}
	if err == nil {
		err = whileBusy(s.waitUntil, func() error { return migrate(db) })
	}
	if err != nil {
		db.Close()
		return nil, err
	}
	return db, nil
}

// prepareFiles refuses a file that SQLite would mistreat, and mends what it has left behind.
func (s *Store) prepareFiles() (size int64, err error) {
	const headerSize = 100
	info, err := os.Stat(s.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return 0, os.MkdirAll(filepath.Dir(s.path), 0o700)
	case err != nil:
		return 0, err
	case info.Size() > 0 && info.Size() < headerSize: // SQLite would take it for empty, and write over it
		return 0, errDamaged
	}
	// Given a read-only file, SQLite makes side files that stay read-only when the file no longer is.
	file, err := os.OpenFile(s.path, os.O_RDWR, 0)
	if err != nil {
		return 0, err
	}
	for _, suffix := range []string{logSuffix, indexSuffix} {
		_ = os.Chmod(s.path+suffix, info.Mode()) // if this matters, the next write fails with the cause
	}
	return info.Size(), file.Close()
}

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

// Close closes the file, with all that was written on the disk.
func (s *Store) Close() (err error) {
	s.connecting.Lock()
	defer s.connecting.Unlock()
	s.closed = true
	s.dropSalvaged()
	if s.db != nil {
		err = s.db.Close()
	}
	s.syncLog() // which is gone by now, unless another process has the file open
	return err
}
