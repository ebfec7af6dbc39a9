package sqlite

import (
	"database/sql"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
)

// A database compiles each statement once, which takes longer than running most of them.
type database struct {
	*sql.DB
	statements sync.Map // of a text to its *sql.Stmt. They are a fixed few, and close with the database
}

// openAddress touches no file: a failure comes with the first statement.
func openAddress(address string) *database {
	db, _ := sql.Open("sqlite", address) // it fails only for an unknown driver
	return &database{DB: db}
}

func openFile(path, options string) *database {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: options}
	return openAddress(address.String())
}

func (db *database) statement(text string) (*sql.Stmt, error) {
	if known, found := db.statements.Load(text); found {
		return known.(*sql.Stmt), nil
	}
	statement, err := db.Prepare(text)
	if err == nil {
		db.statements.Store(text, statement)
	}
	return statement, err
}

func (db *database) Query(text string, args ...any) (*sql.Rows, error) {
	statement, err := db.statement(text)
	if err != nil {
		return nil, err
	}
	return statement.Query(args...)
}

func (db *database) Exec(text string, args ...any) (sql.Result, error) {
	statement, err := db.statement(text)
	if err != nil {
		return nil, err
	}
	return statement.Exec(args...)
}

// A querier is a database or a transaction.
type querier interface {
	Query(query string, args ...any) (*sql.Rows, error)
	QueryRow(query string, args ...any) *sql.Row
}

// eachRow scans each result of a query into the columns, and then calls visit.
func eachRow(q querier, columns []any, visit func(), query string, args ...any) error {
	rows, err := q.Query(query, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := rows.Scan(columns...); err != nil {
			return err
		}
		visit()
	}
	return rows.Err()
}

// transact commits a job's statements, unless it fails.
func transact(begin func() (*sql.Tx, error), job func(*sql.Tx) error) error {
	tx, err := begin()
	if err != nil {
		return err
	}
	defer tx.Rollback()
	if err := job(tx); err != nil {
		return err
	}
	return tx.Commit()
}
