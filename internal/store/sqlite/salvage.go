package sqlite

import (
	"database/sql"
	"maps"
	"slices"
	"strconv"
	"time"

	"github.com/moo/moo/internal/play"
)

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
