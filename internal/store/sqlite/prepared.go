package sqlite

import "database/sql"

// A prepared database compiles each statement once, which takes longer than running most of them.
// The statements are a fixed few, and are closed with the database.
type prepared struct {
	store *Store
	db    *sql.DB
}

type statementKey struct {
	db   *sql.DB
	text string
}

func (p prepared) statement(text string) (*sql.Stmt, error) {
	key := statementKey{p.db, text}
	if known, found := p.store.statements.Load(key); found {
		return known.(*sql.Stmt), nil
	}
	statement, err := p.db.Prepare(text)
	if err == nil {
		p.store.statements.Store(key, statement)
	}
	return statement, err
}

func (p prepared) Query(text string, args ...any) (*sql.Rows, error) {
	statement, err := p.statement(text)
	if err != nil {
		return nil, err
	}
	return statement.Query(args...)
}

func (p prepared) Exec(text string, args ...any) (sql.Result, error) {
	statement, err := p.statement(text)
	if err != nil {
		return nil, err
	}
	return statement.Exec(args...)
}
