package sqlite

import (
	"time"

	"github.com/moo/moo/internal/play"
)

// OwnRooms reports whether the rooms are this process's, from now until it ends.
// A server holds them in memory, so a second would write over its seats.
// The lock is a transaction on an empty file.
func (s *Store) OwnRooms() bool {
	lock := openFile(s.path+"-rooms", "_txlock=exclusive&_pragma=busy_timeout(200)&_pragma=journal_mode(OFF)")
	_, err := lock.Begin()
	return causeOf(err) != play.Busy // where no lock can be made, no room can be saved
}

// Rooms returns when each room was last played in, by its code.
func (s *Store) Rooms() (map[string]time.Time, error) {
	touched := map[string]time.Time{}
	var code string
	var at int64
	add := func() { touched[code] = time.UnixMicro(at) }
	return touched, s.read(func(db *database) error {
		return eachRow(db, []any{&code, &at}, add, "SELECT code, touched FROM rooms")
	})
}

// Room returns a room, or nil if there is none.
func (s *Store) Room(code string) ([]byte, error) {
	return readOne[[]byte](s, "SELECT room FROM rooms WHERE code = ?", code)
}

// SaveRoom keeps a new or changed room.
func (s *Store) SaveRoom(code string, room []byte, touched time.Time) error {
	const save = "INSERT INTO rooms VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET touched = ?2, room = ?3"
	return s.exec(save, code, touched.UnixMicro(), string(room))
}

// Rounds returns a room's results, the oldest first.
func (s *Store) Rounds(code string) ([][]byte, error) {
	return readColumn[[]byte](s, "SELECT results FROM rounds WHERE code = ? ORDER BY number", code)
}

// SaveRound keeps the results of one round.
func (s *Store) SaveRound(code string, number int, results []byte) error {
	return s.exec("REPLACE INTO rounds VALUES (?, ?, ?)", code, number, string(results))
}

// DeleteRoom removes a room with its rounds.
func (s *Store) DeleteRoom(code string) error {
	return s.exec("DELETE FROM rounds WHERE code = ?1; DELETE FROM rooms WHERE code = ?1", code)
}

const saveSetting = "REPLACE INTO settings VALUES (?, ?)"

// Setting returns a remembered choice, or "".
func (s *Store) Setting(name string) string {
	value, _ := readOne[string](s, "SELECT value FROM settings WHERE name = ?", name)
	return value
}

// Remember keeps a choice if it can.
func (s *Store) Remember(name, value string) { _ = s.exec(saveSetting, name, value) }
