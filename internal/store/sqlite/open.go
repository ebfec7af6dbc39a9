// Package sqlite keeps plays, rooms and settings in one SQLite file.
//
//	open.go      connecting, and connecting again once a fault has passed
//	readonly.go  files that can be read but not written
//	fault.go     the causes of failures
//	schema.go    the tables, and upgrades from earlier versions
//	row.go       a play as columns
//	prepared.go  statements that are compiled once
//	write.go     taking turns to write, and reaching the disk
//	save.go      the statements that write and delete plays
//	find.go      the statements that read
//	merge.go     imports
//	settings.go  remembered choices
//	rooms.go     rooms, and the results of their rounds
package sqlite

import (
	"database/sql"
	"errors"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/moo/moo/internal/play"
)

// FileName is the store's file in the data folder.
const FileName = "moo.db"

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
	db         *sql.DB
	snapshot   *sql.DB // of a file that can't be written
	tried      bool
	closed     bool

	mutex   sync.Mutex
	fault   *play.Fault // the last
	syncing *time.Timer // nil unless a write has yet to reach the disk

	statements sync.Map // of a statementKey to its *sql.Stmt
}

// Open returns the store in a folder.
func Open(folder string) *Store {
	growStack(0) // in a terminal, this goroutine is the one that saves
	return &Store{path: filepath.Join(folder, FileName), wait: writeWait, writing: make(chan struct{}, 1)}
}

// growStack makes room for SQLite's deep calls beforehand. To move a stack, Go reads the tables of
// every function on it, and those of SQLite would bring some 2 MB more of the program into memory.
//
//go:noinline
func growStack(at int) byte {
	var frame [32 << 10]byte
	return frame[at] // an index that is not known keeps the frame from being optimized away
}

// Check returns the fault that keeps the file from being opened for writing, or nil.
func (s *Store) Check() error {
	_, err := s.file()
	return err
}

// file returns the open file. It tries again after any fault that can pass.
func (s *Store) file() (*sql.DB, error) {
	if fault := s.lastingFault(); fault != nil {
		return nil, fault
	}
	s.connecting.Lock()
	defer s.connecting.Unlock()
	switch {
	case s.closed:
		return nil, &play.Fault{Cause: play.Other, Path: s.path, Err: os.ErrClosed}
	case s.db != nil:
		return s.db, nil
	}
	wait := openWait
	if s.tried {
		wait = 0
	}
	s.tried = true
	db, err := s.connect(wait)
	s.db = db
	return db, s.fail(err)
}

func (s *Store) connect(wait time.Duration) (*sql.DB, error) {
	if err := s.prepareFiles(); err != nil {
		return nil, err
	}
	db, err := openFile(s.path, writeOptions)
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(8)
	db.SetMaxIdleConns(8)
	err = whileBusy(time.Now().Add(wait), func() error { return migrate(db) })
	if err != nil {
		db.Close()
		return nil, err
	}
	return db, nil
}

func openFile(path, options string) (*sql.DB, error) {
	path, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	return sql.Open("sqlite", address.String())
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

// read runs a job that only reads, and that may be run again.
func (s *Store) read(job func(*sql.DB) error) error {
	db, err := s.file()
	if fault, ok := errors.AsType[*play.Fault](err); ok && fault.Cause == play.ReadOnly {
		db, err = s.readOnly(fault)
	}
	if err != nil {
		return err
	}
	return s.fail(whileBusy(time.Now().Add(s.wait), func() error { return job(db) }))
}

// Close closes the file, with all that was written on the disk.
func (s *Store) Close() (err error) {
	s.connecting.Lock()
	defer s.connecting.Unlock()
	s.closed = true
	for _, db := range []*sql.DB{s.db, s.snapshot} {
		if db != nil {
			err = errors.Join(err, db.Close())
		}
	}
	s.syncLog() // which is gone by now, unless another process has the file open
	return err
}
