package sqlite

import (
	"database/sql"
	"maps"
	"os"
	"runtime"
	"slices"
	"strconv"
	"time"

	"github.com/moo/moo/internal/play"
)

// A querier is a database or a transaction.
type querier interface {
	Prepare(query string) (*sql.Stmt, error)
	QueryRow(query string, args ...any) *sql.Row
}

// scan fills the columns with each result of a query, and then yields.
func scan(q querier, columns []any, query string, args []any, yield func() bool) error {
	statement, err := q.Prepare(query)
	if err != nil {
		return err
	}
	rows, err := statement.Query(args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(columns...); err != nil || !yield() {
			return err
		}
	}
	return rows.Err()
}

// eachRow is a scan to the end.
func eachRow(q querier, columns []any, visit func(), query string, args ...any) error {
	return scan(q, columns, query, args, func() bool {
		visit()
		return true
	})
}

// readColumn returns the results of a query for one column.
func readColumn[T any](s *Store, query string, args ...any) (values []T, err error) {
	var value T
	add := func() { values = append(values, value) }
	err = s.read(func(db *database) error {
		values = nil
		return eachRow(db, []any{&value}, add, query, args...)
	})
	return values, err
}

// readOne returns the result of a query, or zero if it has none.
func readOne[T any](s *Store, query string, args ...any) (value T, err error) {
	err = s.read(func(db *database) error {
		return eachRow(db, []any{&value}, func() {}, query, args...)
	})
	return value, err
}

// read runs a job that may be run again. It needs no space and no right to write.
func (s *Store) read(job func(*database) error) error {
	db, err := s.file()
	if err == nil {
		err = s.fail(whileBusy(time.Now().Add(s.wait), func() error { return job(db) }))
	}
	switch causeOf(err) {
	case play.ReadOnly, play.Full, play.Damaged:
		return s.fail(s.readOnly(job))
	}
	return err
}

// readOnly leaves the folder as it is. It takes no lock, so it opens the file for
// each job. One that is missing, damaged or old is read from a sound copy in memory.
func (s *Store) readOnly(job func(*database) error) error {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	// A writable schema lets a file be read that has been cut short.
	const options = "mode=ro&_pragma=temp_store(MEMORY)&_pragma=writable_schema(1)&"
	file := openFile(s.path, options+s.sharing())
	defer file.Close()
	version, err := versionOf(file)
	if _, absence := os.Stat(s.path); err != nil && !os.IsNotExist(absence) {
		return err
	}
	if version == latestVersion && s.LastingFault() == nil {
		if err := s.fail(job(file)); causeOf(err) != play.Damaged {
			return err
		}
	}
	if s.salvaged == nil {
		s.salvaged = openFile(s.path, "mode=memory&_pragma=temp_store(MEMORY)")
		s.salvaged.SetMaxOpenConns(1) // it lasts as long as this connection
		if err := s.salvaged.salvage(file, version); err != nil {
			s.dropSalvaged()
			return err
		}
	}
	return job(s.salvaged)
}

// sharing returns the options with which SQLite makes no file beside the store's.
func (s *Store) sharing() string {
	log, err := os.Stat(s.path + logSuffix)
	switch {
	case s.db != nil: // closing a file that has no locks would release those of s.db
		return ""
	case err != nil || log.Size() == 0:
		return "immutable=1"
	// The newest plays are in the log, which needs no index if the file is not shared.
	case runtime.GOOS == "windows":
		return "vfs=win32-none&_pragma=locking_mode(EXCLUSIVE)"
	}
	return "vfs=unix-none&_pragma=locking_mode(EXCLUSIVE)"
}

func (s *Store) dropSalvaged() {
	if s.salvaged != nil {
		s.salvaged.Close()
		s.salvaged = nil
	}
}

// salvage copies all that can be read of a file's settings and plays.
func (db *database) salvage(file *database, version int) error {
	if err := db.migrate(); err != nil || version == 0 {
		return err
	}
	var name, value string
	remember := func() { _, _ = db.Exec(saveSetting, name, value) }
	_ = eachRow(file, []any{&name, &value}, remember, "SELECT name, value FROM settings")
	return db.transact(func(tx *sql.Tx) error { return copyPlays(tx, file, version) })
}

// copyPlays reads one at a time, as a statement ends at the first bad page.
func copyPlays(tx *sql.Tx, file *database, version int) error {
	table := "plays"
	if version == 1 {
		table = "(SELECT rowid, *, revision AS saves, '{}' AS extras FROM plays)"
	}
	insert, err := tx.Prepare("INSERT OR IGNORE INTO plays (" + allColumns + ", rowid)" +
		" VALUES (" + parameters + ", ?)")
	if err != nil {
		return err
	}
	standIns := standInsFor(file)
	for _, id := range slices.Sorted(maps.Keys(standIns)) {
		for r, err := range rowsOf(file, table+" WHERE rowid = ?", id) {
			if err != nil || r.Check() != nil {
				r.Play = standIns[id]
			}
			if _, err := insert.Exec(append(values(&r.Play), id)...); err != nil {
				return err
			}
		}
	}
	return nil
}

// standInsFor lists a file's rows by id, each as a finished play that can't be read.
// That takes the place of a lost one, so that its player is told.
func standInsFor(file *database) map[int64]play.Play {
	const mostGuessed = 1 << 20 // a damaged id may be any number
	standIns := map[int64]play.Play{}
	var id, last, updated int64
	var player string
	add := func() {
		key := strconv.FormatInt(id, 10)
		standIns[id] = play.Play{Player: player, Key: key, Updated: time.UnixMicro(updated), GaveUp: true}
		last = max(last, id)
	}
	ways := []string{"INDEXED BY newest", "INDEXED BY secrets", "ORDER BY rowid", "ORDER BY rowid DESC"}
	for _, way := range ways {
		query := "SELECT rowid, player, updated FROM plays " + way
		if eachRow(file, []any{&id, &player, &updated}, add, query) == nil {
			return standIns
		}
	}
	// With no list whole, any earlier id may be the local player's.
	player = ""
	updated = time.Now().UnixMicro() // so that an export under way has yet to meet it
	for id = min(last, mostGuessed); id > 0; id-- {
		if _, listed := standIns[id]; !listed {
			add()
		}
	}
	return standIns
}
