package store

import (
	"database/sql"
	"errors"

	"github.com/moo/moo/internal/setup"
)

// ErrNotFound says that the player has no such play.
var ErrNotFound = errors.New("no such game")

func (s *Store) each(visit func(Play) error, player, condition string, args ...any) error {
	return s.query(func(rows *sql.Rows) error {
		p, err := scanPlay(rows)
		if err != nil {
			return err
		}
		return visit(p)
	}, "SELECT "+columns+" FROM plays WHERE player = ? "+condition, append([]any{player}, args...)...)
}

func (s *Store) first(player, condition string, args ...any) (found Play, err error) {
	err = s.each(func(p Play) error { found = p; return nil }, player, condition+" LIMIT 1", args...)
	if err == nil && found.Key == "" {
		err = ErrNotFound
	}
	return found, err
}

// Load returns the play with the given key.
func (s *Store) Load(player, key string) (Play, error) {
	s.mutex.Lock()
	p, ok := s.unsaved[playID{player, key}]
	s.mutex.Unlock()
	if ok {
		return p, nil
	}
	return s.first(player, "AND key = ?", key)
}

// Unfinished returns the unfinished play that was touched last.
func (s *Store) Unfinished(player string) (Play, error) {
	return s.first(player, "AND result = 'playing' ORDER BY updated DESC")
}

// Finished returns the play that ended last.
func (s *Store) Finished(player string) (Play, error) {
	return s.first(player, "AND result != 'playing' ORDER BY updated DESC")
}

// FinishedPuzzle returns the play of a puzzle that ended last.
func (s *Store) FinishedPuzzle(player string, p setup.Challenge) (Play, error) {
	return s.first(player, "AND game = ? AND rules = ? AND secret = ? AND mode != 'evil' AND result != 'playing' ORDER BY updated DESC",
		p.Game, asJSON(p.Rules), string(p.Secret))
}

// Daily returns the attempt at a daily puzzle: the first, if an import brought another.
func (s *Store) Daily(player, name, date string) (Play, error) {
	return s.first(player, "AND game = ? AND date = ? AND date != '' ORDER BY started", name, date)
}

// History visits up to limit plays, the newest first. A limit of 0 is none.
func (s *Store) History(player string, limit int, visit func(Play) error) error {
	if limit == 0 {
		limit = -1
	}
	return s.each(visit, player, "ORDER BY updated DESC LIMIT ?", limit)
}
