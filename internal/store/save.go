package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

// ErrConflict refuses to save a play that has changed in the file since it was
// read, or a second attempt at a daily puzzle.
var ErrConflict = errors.New("the play has moved on")

const (
	columns     = "player, key, game, rules, secret, mode, hard, date, guesses, gave_up, help, notes, started, updated, revision"
	parameters  = "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15"
	mostUnsaved = 10_000
)

type playID struct{ player, key string }

// values returns the play's columns, as they are in its next revision.
func (p *Play) values() []any {
	return []any{
		p.Player, p.Key, p.Game, asJSON(p.Rules), string(p.Secret), string(p.Mode), p.Hard, p.Date, asJSON(p.Guesses),
		p.GaveUp, asJSON(p.Help), asJSON(p.Notes), p.Started.UnixMicro(), p.Updated.UnixMicro(), p.revision + 1,
	}
}

func asJSON(value any) string {
	text, _ := json.Marshal(value) // plain data, which can't fail
	return string(text)
}

func scanPlay(rows *sql.Rows) (Play, error) {
	var p Play
	var rules, guesses, help, notes []byte
	var started, updated int64
	err := errors.Join(
		rows.Scan(&p.Player, &p.Key, &p.Game, &rules, &p.Secret, &p.Mode, &p.Hard, &p.Date, &guesses,
			&p.GaveUp, &help, &notes, &started, &updated, &p.revision),
		json.Unmarshal(rules, &p.Rules), json.Unmarshal(guesses, &p.Guesses),
		json.Unmarshal(help, &p.Help), json.Unmarshal(notes, &p.Notes))
	p.Started, p.Updated = time.UnixMicro(started).UTC(), time.UnixMicro(updated).UTC()
	if err == nil {
		err = p.check()
	}
	if err != nil {
		return p, fmt.Errorf("%w: %v", errDamaged, err)
	}
	return p, nil
}

// Save writes a new or changed play. Its only error is [ErrConflict]: if the
// file fails, the play stays in memory, and the next Save tries again.
func (s *Store) Save(p *Play) error {
	statement := `UPDATE plays SET secret = ?5, guesses = ?9, gave_up = ?10, help = ?11, notes = ?12, updated = ?14, revision = ?15
		WHERE player = ?1 AND key = ?2 AND revision = ?15 - 1`
	if p.revision == 0 {
		statement = `INSERT OR IGNORE INTO plays (` + columns + `) SELECT ` + parameters + `
			WHERE NOT EXISTS (SELECT 1 FROM plays WHERE player = ?1 AND game = ?3 AND date = ?8 AND date != '')`
	}
	rows, err := s.exec(statement, p.values()...)

	s.mutex.Lock()
	defer s.mutex.Unlock()
	delete(s.unsaved, playID{p.Player, p.Key})
	switch {
	case err != nil || s.db == nil:
		s.hold(*p)
	case rows == 0:
		return ErrConflict
	default:
		p.revision++
	}
	return nil
}

func (s *Store) hold(p Play) {
	if s.unsaved == nil {
		s.unsaved = map[playID]Play{}
	}
	for id := range s.unsaved {
		if len(s.unsaved) < mostUnsaved {
			break
		}
		delete(s.unsaved, id)
	}
	s.unsaved[playID{p.Player, p.Key}] = p
}

// Setting returns a remembered choice, or "".
func (s *Store) Setting(name string) (value string) {
	_ = s.query(func(rows *sql.Rows) error { return rows.Scan(&value) }, "SELECT value FROM settings WHERE name = ?", name)
	return value
}

// Remember keeps a choice. A failure shows in [Store.Warning].
func (s *Store) Remember(name, value string) {
	_, _ = s.exec("INSERT OR REPLACE INTO settings VALUES (?, ?)", name, value)
}

// Saving reports whether every play has reached the file.
func (s *Store) Saving() bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.db != nil && len(s.unsaved) == 0
}
