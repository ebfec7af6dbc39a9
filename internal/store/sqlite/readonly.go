package sqlite

import (
	"crypto/rand"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"

	"github.com/moo/moo/internal/play"
)

// The files that SQLite keeps beside the database.
const (
	logSuffix   = "-wal"
	indexSuffix = "-shm"
)

// prepareFiles refuses a file that SQLite would mistreat, and mends what it has left behind.
func (s *Store) prepareFiles() error {
	if err := os.MkdirAll(filepath.Dir(s.path), 0o700); err != nil {
		return err
	}
	info, err := os.Stat(s.path)
	const headerSize = 100
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case info.Size() > 0 && info.Size() < headerSize: // SQLite would take it for empty, and write over it
		return errDamaged
	}
	// Given a read-only file, SQLite makes side files that stay read-only when the file no longer is.
	file, err := os.OpenFile(s.path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	for _, suffix := range []string{logSuffix, indexSuffix} {
		const ownerWrites = 0o200
		side, err := os.Stat(s.path + suffix)
		if err == nil && side.Mode()&ownerWrites == 0 {
			_ = os.Chmod(s.path+suffix, info.Mode()) // if this fails, so does the next write, with its cause
		}
	}
	return file.Close()
}

// readOnly returns a copy of the file in memory, which can be migrated as the file can't.
func (s *Store) readOnly(fault *play.Fault) (*sql.DB, error) {
	if _, err := os.Stat(s.path); err != nil {
		return nil, fault
	}
	s.connecting.Lock()
	defer s.connecting.Unlock()
	if s.snapshot != nil {
		return s.snapshot, nil
	}
	address := "file:/" + rand.Text() + "?vfs=memdb"
	snapshot, err := sql.Open("sqlite", address+"&_pragma=temp_store(MEMORY)")
	if err != nil {
		return nil, s.fail(err)
	}
	snapshot.SetMaxOpenConns(1) // it lasts as long as this connection
	err = snapshot.Ping()
	if err == nil {
		err = s.copyTo(address)
	}
	if err == nil {
		err = migrate(snapshot)
	}
	if err != nil {
		snapshot.Close()
		return nil, s.fail(err)
	}
	s.snapshot = snapshot
	return snapshot, nil
}

func (s *Store) copyTo(address string) error {
	options := "mode=ro&immutable=1"
	if log, err := os.Stat(s.path + logSuffix); err == nil && log.Size() > 0 {
		// The newest plays are in the log. With the file to itself, SQLite reads that with no index file.
		options = "mode=ro&vfs=" + locklessVFS() + "&_pragma=locking_mode(EXCLUSIVE)"
	}
	source, err := openFile(s.path, options)
	if err != nil {
		return err
	}
	defer source.Close()
	_, err = source.Exec("VACUUM INTO ?", address)
	return err
}

func locklessVFS() string {
	if runtime.GOOS == "windows" {
		return "win32-none"
	}
	return "unix-none"
}
