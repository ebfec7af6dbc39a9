package sqlite

import (
	"database/sql"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/moo/moo/internal/play"
)

// readSalvaged runs a job on a copy in memory. That is sound and of the latest version, whatever the file is.
func (s *Store) readSalvaged(job func(*database) error) error {
	return s.readOnly(func(file *database, version int) error {
		if s.salvaged == nil {
			salvaged := openAddress(":memory:?_pragma=temp_store(MEMORY)")
			salvaged.SetMaxOpenConns(1) // it lasts as long as this connection
			if err := salvage(file, version, salvaged); err != nil {
				salvaged.Close()
				return err
			}
			s.salvaged = salvaged
		}
		return job(s.salvaged)
	})
}

func (s *Store) dropSalvaged() {
	if s.salvaged != nil {
		s.salvaged.Close()
		s.salvaged = nil
	}
}

// salvage copies the settings and the plays. It reads these one by one, as a statement ends at the first bad page.
func salvage(from *database, version int, to *database) error {
	if err := migrate(to); err != nil || version == 0 {
		return err
	}
	var name, value string
	remember := func() { _, _ = to.Exec(saveSetting, name, value) }
	_ = eachRow(from, []any{&name, &value}, remember, "SELECT name, value FROM settings")

	table := "plays"
	if version == 1 {
		table = "(SELECT rowid, *, revision AS saves, '{}' AS extras FROM plays)"
	}
	return transact(to.Begin, func(tx *sql.Tx) error {
		insert, err := tx.Prepare("INSERT OR IGNORE INTO plays (" + allColumns + ", rowid) VALUES (" + parametersFor(allColumns, 1) + ", ?)")
		if err != nil {
			return err
		}
		listed := listRows(from)
		for _, id := range slices.Sorted(maps.Keys(listed)) {
			p, err := readPlay(from, table+" WHERE rowid = ?", id)
			switch {
			case err == play.ErrNotFound:
				continue
			case err != nil:
				p = listed[id].placeholder(id)
			}
			if _, err := insert.Exec(append(values(&p), id)...); err != nil {
				return err
			}
		}
		return nil
	})
}

// A listing is what an index knows of a row.
type listing struct {
	player  string
	updated int64
}

// placeholder stands in for a lost play with a finished one that can't be read, so that its player is told.
func (l listing) placeholder(id int64) play.Play {
	return play.Play{Player: l.player, Key: strconv.FormatInt(id, 10), Updated: time.UnixMicro(l.updated), GaveUp: true}
}

// listRows returns the rows by id, from the table or an index that is whole. If none is, any earlier id may be the local player's.
func listRows(db *database) map[int64]listing {
	const mostGuessed = 1 << 20 // a damaged id may be any number
	rows := map[int64]listing{}
	var id, last int64
	var l listing
	add := func() {
		rows[id] = l
		last = max(last, id)
	}
	for _, way := range []string{"INDEXED BY newest", "INDEXED BY secrets", "ORDER BY rowid", "ORDER BY rowid DESC"} {
		if eachRow(db, []any{&id, &l.player, &l.updated}, add, "SELECT rowid, player, updated FROM plays "+way) == nil {
			return rows
		}
	}
	for id := range min(last, mostGuessed) {
		if _, listed := rows[id+1]; !listed {
			rows[id+1] = listing{updated: time.Now().UnixMicro()} // so that an export under way has yet to meet it
		}
	}
	return rows
}
