package sqlite

import (
	"iter"
	"time"

	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

// Most callers want one play, so batches start small.
const firstBatch, largestBatch = 2, 512

// selection returns the table and conditions of a query, and their arguments.
func selection(q play.Query) (from string, args []any) {
	index, conditions := " INDEXED BY newest", ""
	and := func(condition string, values ...any) {
		conditions += " AND " + condition
		args = append(args, values...)
	}
	args = []any{q.Player}
	// Each index that is chosen is narrower than the ones before it.
	switch q.Stage {
	case play.Finished:
		and("finished = 1")
	case play.Unfinished:
		and("finished = 0")
		index = " INDEXED BY unfinished"
	}
	if c := q.Challenge; c != (setup.Challenge{}) {
		and("secret = ? AND game = ? AND rules = ?", string(c.Secret), c.Game, rulesText(c.Rules))
		index = " INDEXED BY secrets"
	}
	if q.Day != "" {
		and("day = ? AND day != ''", q.Day)
		index = " INDEXED BY dailies"
	}
	if q.Key != "" {
		and("key = ?", q.Key)
		index = ""
	}
	if !q.After.IsZero() {
		and("updated > ?", q.After.UnixMicro())
	}
	if !q.Until.IsZero() {
		and("updated <= ?", q.Until.UnixMicro())
	}
	return "plays" + index + " WHERE player = ?" + conditions, args
}

// Find implements [play.Store]. It reads in batches, and holds no connection between them.
func (s *Store) Find(q play.Query) iter.Seq2[play.Play, error] {
	return func(yield func(play.Play, error) bool) {
		var last *row
		for size := firstBatch; ; size = min(4*size, largestBatch) {
			batch, err := s.batch(q, last, size)
			if err != nil {
				yield(play.Play{}, err)
			}
			if err != nil || len(batch) == 0 {
				return
			}
			for _, last = range batch {
				if !yield(last.play()) {
					return
				}
			}
		}
	}
}

func (s *Store) batch(q play.Query, last *row, size int) (batch []*row, err error) {
	beyond := " AND (updated, rowid) < (?, ?)"
	order := " ORDER BY updated DESC, rowid DESC LIMIT ? OFFSET ?"
	if q.OldestFirst {
		beyond = " AND (updated, rowid) > (?, ?)"
		order = " ORDER BY updated, rowid LIMIT ? OFFSET ?"
	}
	from, args := selection(q)
	if last != nil {
		from += beyond
		args = append(args, last.updated, last.id)
		q.Skip = 0
	}
	args = append(args, size, q.Skip)
	err = s.read(func(db *database) (err error) {
		batch, err = readRows(db, from+order, args...)
		return err
	})
	return batch, err
}

// The first outlines did not say that a puzzle was replayed, and a moo that writes them may still use the file.
// So for a group of puzzles from seeds and ids, this looks in the rows.
const replaysInGroup = `iif(outline GLOB '*"puzzle"*"practice"*', (
	SELECT count(*) FROM plays AS member INDEXED BY tallies
	WHERE player = ?1 AND day = '' AND member.outline = plays.outline AND instr(extras, '"replay":true')), 0)`

// Count implements [play.Store], from the indexes.
func (s *Store) Count(player string) (groups []play.Group, err error) {
	const query = `
		SELECT outline, count(*), sum(size), '', 0, 0, ` + replaysInGroup + `
		FROM plays INDEXED BY tallies WHERE player = ?1 AND day = '' GROUP BY outline
		UNION ALL
		SELECT outline, 1, size, date, started, updated, 0
		FROM plays INDEXED BY dailies WHERE player = ?1 AND day != ''`
	var scanned play.Group
	var outline string
	var started, updated int64
	var replays int
	add := func() {
		g := scanned
		g.Outline = outlineIn(outline)
		if g.Game == "" {
			return // these rows can't be read
		}
		if g.Date != "" {
			g.Started = time.UnixMicro(started).UTC()
			g.Updated = time.UnixMicro(updated).UTC()
		}
		if replays > 0 && !g.Known {
			known := play.Group{Outline: g.Outline, Plays: replays}
			known.Known = true
			groups = append(groups, known)
			g.Plays -= replays
		}
		groups = append(groups, g)
	}
	columns := []any{&outline, &scanned.Plays, &scanned.Bytes, &scanned.Date, &started, &updated, &replays}
	err = s.read(func(db *database) error {
		groups = nil
		return eachRow(db, columns, add, query, player)
	})
	return groups, err
}
