package sqlite

import (
	"time"

	"github.com/moo/moo/internal/play"
)

// These take a play's values. Replacing leaves the player and key alone, and so their index.
var (
	insertPlay  = "INSERT INTO plays (" + allColumns + ") SELECT " + parametersFor(allColumns, 1)
	replacePlay = "UPDATE plays SET (" + changingColumns + ") = (" + parametersFor(changingColumns, 3) + ")" +
		" WHERE player = ?1 AND key = ?2 AND saves = ?"
)

// change runs a statement that changes one row, or else has met a conflict.
func (s *Store) change(statement string, args ...any) error {
	rows, err := s.exec(statement, args...)
	if err == nil && rows == 0 {
		return play.ErrConflict
	}
	return err
}

// Add implements [play.Store].
func (s *Store) Add(p play.Play, unless *play.Query) error {
	condition := "true"
	args := values(&p)
	if unless != nil {
		from, chosen := selection(*unless)
		condition = "NOT EXISTS (SELECT 1 FROM " + from + ")"
		args = append(args, chosen...)
	}
	return s.change(insertPlay+" WHERE "+condition+" ON CONFLICT DO NOTHING", args...)
}

// Replace implements [play.Store].
func (s *Store) Replace(p play.Play, revision int) error {
	return s.change(replacePlay, append(values(&p), revision)...)
}

// Delete implements [play.Store].
func (s *Store) Delete(p play.Play) error {
	return s.change("DELETE FROM plays WHERE player = ? AND key = ? AND saves = ?", p.Player, p.Key, p.Revision)
}

// Clear implements [play.Store]. It writes zeros over the plays, as whoever deletes them wants them gone.
func (s *Store) Clear(player string) (int, error) {
	deleted, err := s.exec(`PRAGMA secure_delete = ON; DELETE FROM plays WHERE player = ? AND NOT instr(extras, '"sealed":true')`, player)
	if err == nil {
		_, _ = s.exec("PRAGMA wal_checkpoint(TRUNCATE)") // or else a later one does
	}
	return int(deleted), err
}

// DropIdle deletes the plays of each visitor who has neither touched nor imported one between two times.
// The local player is never dropped.
func (s *Store) DropIdle(since, now time.Time) error {
	const (
		isIdle = `NOT EXISTS (SELECT 1 FROM plays WHERE player = visitor.player AND updated BETWEEN ?1 AND ?2)
			AND NOT EXISTS (SELECT 1 FROM imports WHERE player = visitor.player AND at BETWEEN ?1 AND ?2)`
		listIdle   = "SELECT player FROM (SELECT DISTINCT player FROM plays WHERE player != '') AS visitor WHERE " + isIdle
		dropIfIdle = "DELETE FROM plays WHERE player = (SELECT player FROM (SELECT ?3 AS player) AS visitor WHERE " + isIdle + ")"
	)
	from := since.UnixMicro()
	to := now.UnixMicro()
	idle, err := readColumn[string](s, listIdle, from, to)
	if err != nil {
		return err
	}
	// One player at a time keeps the lock short, and spares one who has just come back.
	for _, player := range idle {
		if _, err := s.exec(dropIfIdle, from, to, player); err != nil {
			return err
		}
	}
	_, err = s.exec("DELETE FROM imports WHERE at < ?", from)
	return err
}
