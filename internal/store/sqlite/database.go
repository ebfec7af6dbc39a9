package sqlite

import (
	"database/sql"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
)

// A database compiles each statement once, which takes longer than running it.
type database struct {
	*sql.DB
	statements sync.Map // a fixed few, by their text
}

// openFile touches no file: a failure comes with the first statement.
func openFile(path, options string) *database {
	if absolute, err := filepath.Abs(path); err == nil {
		path = "/" + strings.TrimPrefix(filepath.ToSlash(absolute), "/")
	}
	address := url.URL{Scheme: "file", Path: path, RawQuery: options}
	db, _ := sql.Open("sqlite", address.String()) // the driver is known
	return &database{DB: db}
}

func (db *database) Prepare(text string) (*sql.Stmt, error) {
	if known, found := db.statements.Load(text); found {
		return known.(*sql.Stmt), nil
	}
	statement, err := db.DB.Prepare(text)
	if err == nil {
		db.statements.Store(text, statement)
	}
	return statement, err
}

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

func rowsChanged(result sql.Result, err error) (int, error) {
	if err != nil {
		return 0, err
	}
	rows, err := result.RowsAffected()
	return int(rows), err
}

// transact commits a job's statements, unless it fails.
func (db *database) transact(job func(*sql.Tx) error) error {
	tx, err := db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if err := job(tx); err != nil {
		return err
	}
	return tx.Commit()
}
