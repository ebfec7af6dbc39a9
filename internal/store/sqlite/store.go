// Package sqlite keeps plays, rooms and settings in one SQLite file.
//
//	store.go     connecting, and connecting again once a fault has passed
//	database.go  running statements
//	fault.go     the causes of failures, and finding damage
//	schema.go    the tables, and the upgrade from the first version
//	row.go       a play as columns
//	read.go      reading, even from a file that can't be written
//	salvage.go   a copy of all that can be read of a file
//	write.go     taking turns to write, and reaching the disk
//	find.go      the statements that read plays
//	save.go      those that write and delete them
//	rooms.go     rooms, their rounds, and remembered choices
package sqlite

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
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

// How long another process may take to write, or to upgrade the file.
const (
	writeWait = 5 * time.Second
	openWait  = 15 * time.Second
)

// A transaction takes its lock at its start, and a commit is synced later.
const writeOptions = "_txlock=immediate&_pragma=busy_timeout(200)" +
	"&_pragma=synchronous(NORMAL)&_pragma=checkpoint_fullfsync(1)"

// A Store is a [play.Store]. It makes its folder and file at their first use.
type Store struct {
	// OnFault, if set before the first use, is told of each new kind of fault.
	OnFault func(*play.Fault)

	path      string
	wait      time.Duration
	waitUntil time.Time     // for an upgrade
	writing   chan struct{} // a queue, as SQLite waits for its lock by sleeping
	unsynced  atomic.Bool
	checking  sync.Once // for damage
	lastCause atomic.Value
	lasting   atomic.Pointer[play.Fault]

	mutex    sync.Mutex
	db       *database
	salvaged *database
	closed   bool
}

// Open returns the store in a folder.
func Open(folder string) *Store {
	return &Store{
		path:      filepath.Join(folder, FileName),
		wait:      writeWait,
		waitUntil: time.Now().Add(openWait),
		writing:   make(chan struct{}, 1),
	}
}

// Check returns why the file can't be opened for writing, or nil.
func (s *Store) Check() error {
	_, err := s.file()
	return err
}

// file opens the file for writing, unless a fault lasts.
func (s *Store) file() (db *database, err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	switch {
	case s.LastingFault() != nil:
		return nil, s.LastingFault()
	case s.closed:
		return nil, &play.Fault{Cause: play.Other, Path: s.path, Err: os.ErrClosed}
	case s.db == nil:
		s.db, err = s.connect()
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
		s.checking.Do(func() {})
		err = whileBusy(s.waitUntil, db.findDamage)
	}
	if err == nil {
		err = whileBusy(s.waitUntil, db.migrate)
	}
	if err != nil {
		db.Close()
		return nil, err
	}
	s.dropSalvaged() // as the file will move on
	return db, nil
}

// prepareFiles refuses a file that SQLite would mistreat, and mends its others.
func (s *Store) prepareFiles() (size int64, err error) {
	const headerSize = 100 // SQLite would write over a shorter file
	info, err := os.Stat(s.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return 0, os.MkdirAll(filepath.Dir(s.path), 0o700)
	case err != nil:
		return 0, err
	case info.Size() > 0 && info.Size() < headerSize:
		return 0, play.Damaged
	}
	// Beside a read-only file, SQLite makes files that stay read-only for good.
	file, err := os.OpenFile(s.path, os.O_RDWR, 0)
	if err != nil {
		return 0, err
	}
	for _, suffix := range []string{logSuffix, indexSuffix} {
		_ = os.Chmod(s.path+suffix, info.Mode()) // or else a write tells the cause
	}
	return info.Size(), file.Close()
}

// Close closes the file, with all that was written on the disk.
func (s *Store) Close() (err error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.closed = true
	s.dropSalvaged()
	if s.db != nil {
		err = s.db.Close()
	}
	s.syncLog() // which is still there if another process has the file open
	return err
}
