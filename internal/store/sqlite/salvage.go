package sqlite

import (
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
	insert := "INSERT OR IGNORE INTO plays (rowid, " + allColumns + ") VALUES (?, " + parametersFor(allColumns, 2) + ")"
	for id, p := range placeholders(from) {
		rows, _ := readRows(from, table+" WHERE rowid = ?", id)
		if len(rows) > 0 {
			if whole, err := rows[0].play(); err == nil {
				p = whole
			}
		}
		if _, err := to.Exec(insert, append([]any{id}, values(&p)...)...); err != nil {
			return err
		}
	}
	return nil
}

// placeholders returns for each row a finished play that can't be read, so that if the row is lost, its player is told.
// The table and two indexes each list the rows, and together they get round bad pages.
func placeholders(db *database) map[int64]play.Play {
	plays := map[int64]play.Play{}
	var id, updated int64
	var player string
	add := func() {
		plays[id] = play.Play{Player: player, Key: strconv.FormatInt(id, 10), Updated: time.UnixMicro(updated), GaveUp: true}
	}
	for _, way := range []string{"INDEXED BY newest", "INDEXED BY secrets", "ORDER BY rowid", "ORDER BY rowid DESC"} {
		_ = eachRow(db, []any{&id, &player, &updated}, add, "SELECT rowid, player, updated FROM plays "+way)
	}
	return plays
}
