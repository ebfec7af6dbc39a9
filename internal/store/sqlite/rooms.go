package sqlite

import (
	"database/sql"
	"time"
)

// Rooms returns when each room was last played in, by its code.
func (s *Store) Rooms() (touched map[string]time.Time, err error) {
	touched = map[string]time.Time{}
	add := func(rows *sql.Rows) error {
		var code string
		var at int64
		err := rows.Scan(&code, &at)
		touched[code] = time.UnixMicro(at)
		return err
	}
	err = s.read(func(db *sql.DB) error { return eachRow(db, add, "SELECT code, touched FROM rooms") })
	return touched, err
}

// Room returns a room, or nil if there is none.
func (s *Store) Room(code string) ([]byte, error) {
	return readOne[[]byte](s, "SELECT room FROM rooms WHERE code = ?", code)
}

// SaveRoom keeps a new or changed room.
func (s *Store) SaveRoom(code string, room []byte, touched time.Time) error {
	const save = "INSERT INTO rooms VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET touched = ?2, room = ?3"
	_, err := s.exec(save, code, touched.UnixMicro(), string(room))
	return err
}

// Rounds returns a room's results, the oldest first.
func (s *Store) Rounds(code string) ([][]byte, error) {
	return readColumn[[]byte](s, "SELECT results FROM rounds WHERE code = ? ORDER BY number", code)
}

// SaveRound keeps the results of one round.
func (s *Store) SaveRound(code string, number int, results []byte) error {
	_, err := s.exec("INSERT OR REPLACE INTO rounds VALUES (?, ?, ?)", code, number, string(results))
	return err
}

// DeleteRoom removes a room with its rounds.
func (s *Store) DeleteRoom(code string) error {
	_, err := s.exec("DELETE FROM rounds WHERE code = ?", code)
	if err == nil {
		_, err = s.exec("DELETE FROM rooms WHERE code = ?", code)
	}
	return err
}
