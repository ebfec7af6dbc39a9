package store

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/moo/moo/game"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits of an import.
const (
	MaxImportBytes = 256 << 20
	maxLineBytes   = 4 << 20
)

const exportVersion = 1

// The reasons to refuse an import, besides a [FieldError].
var (
	ErrImportTooLarge = errors.New("the import is too large")
	ErrNotAnExport    = errors.New("not a line of an export")
	ErrNewerExport    = errors.New("exported by a later version")
)

// A LineError is the line that spoiled an import.
type LineError struct {
	Line int
	Err  error
}

func (e *LineError) Error() string { return fmt.Sprintf("line %d: %v", e.Line, e.Err) }
func (e *LineError) Unwrap() error { return e.Err }

type exportLine struct {
	Version int `json:"version"`
	Play
}

// Export writes the finished plays as JSON Lines, the oldest first. The others
// would give their secrets away.
func (s *Store) Export(ctx context.Context, player string, w io.Writer) error {
	out := bufio.NewWriter(w)
	encoder := json.NewEncoder(out)
	err := s.each(func(p Play) error {
		p.Guesses = append([]game.Code{}, p.Guesses...) // a list, even if empty
		return cmp.Or(encoder.Encode(exportLine{exportVersion, p}), ctx.Err())
	}, player, "AND result != 'playing' ORDER BY updated")
	return cmp.Or(err, out.Flush())
}

// Imported counts the plays of an import.
type Imported struct {
	Added int `json:"added"`
	Known int `json:"known"`
}

// Import adds the plays whose keys are new, and finishes those that were
// unfinished here. It adds all of them or none.
func (s *Store) Import(ctx context.Context, player string, r io.Reader) (counts Imported, err error) {
	err = s.use(func() error {
		conn, err := s.db.Conn(ctx)
		if err != nil {
			return err
		}
		defer conn.Close()
		// A temporary table takes no lock, so a slow or bad file holds up no game.
		if _, err := conn.ExecContext(ctx, "CREATE TEMP TABLE incoming ("+columns+")"); err != nil {
			return err
		}
		defer conn.ExecContext(context.WithoutCancel(ctx), "DROP TABLE incoming")
		lines, err := stage(ctx, conn, player, r)
		if err != nil {
			return err
		}
		s.writing.Lock()
		defer s.writing.Unlock()
		result, err := conn.ExecContext(ctx, `INSERT INTO plays (`+columns+`) SELECT * FROM incoming WHERE true
			ON CONFLICT DO UPDATE SET (secret, guesses, gave_up, help, notes, updated, revision) =
				(excluded.secret, excluded.guesses, excluded.gave_up, excluded.help, excluded.notes, excluded.updated, revision + 1)
			WHERE result = 'playing' AND rules = excluded.rules AND excluded.updated > updated
				AND json_array_length(excluded.guesses) >= turns`)
		if err != nil {
			return err
		}
		added, err := result.RowsAffected()
		counts = Imported{int(added), lines - int(added)}
		return err
	})
	return counts, err
}

// stage checks each line and copies it to the temporary table.
func stage(ctx context.Context, conn *sql.Conn, player string, r io.Reader) (plays int, err error) {
	if _, err := conn.ExecContext(ctx, "BEGIN DEFERRED"); err != nil {
		return 0, err
	}
	defer conn.ExecContext(context.WithoutCancel(ctx), "COMMIT")
	insert, err := conn.PrepareContext(ctx, "INSERT INTO incoming VALUES ("+parameters+")")
	if err != nil {
		return 0, err
	}
	defer insert.Close()

	limited := &io.LimitedReader{R: r, N: MaxImportBytes + 1}
	// PowerShell writes a redirected export as UTF-16.
	scanner := bufio.NewScanner(transform.NewReader(limited, unicode.BOMOverride(encoding.Nop.NewDecoder())))
	scanner.Buffer(nil, maxLineBytes)
	line := 1
	for ; scanner.Scan() && scanner.Err() == nil && limited.N > 0 && ctx.Err() == nil; line++ {
		if len(bytes.TrimSpace(scanner.Bytes())) == 0 {
			continue
		}
		p, err := readLine(scanner.Bytes())
		if err != nil {
			return 0, &LineError{line, err}
		}
		p.Player = player
		if _, err := insert.Exec(p.values()...); err != nil {
			return 0, err
		}
		plays++
	}
	switch {
	case limited.N == 0:
		return 0, ErrImportTooLarge
	case errors.Is(scanner.Err(), bufio.ErrTooLong):
		return 0, &LineError{line, ErrNotAnExport}
	}
	return plays, cmp.Or(scanner.Err(), ctx.Err())
}

func readLine(text []byte) (Play, error) {
	var line exportLine
	err := json.Unmarshal(text, &line)
	wrongType, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case line.Version > exportVersion:
		return Play{}, ErrNewerExport
	case line.Version == exportVersion && isWrongType:
		return Play{}, FieldError(wrongType.Field[strings.LastIndex(wrongType.Field, ".")+1:])
	case err != nil || line.Version != exportVersion:
		return Play{}, ErrNotAnExport
	}
	return line.Play, line.check()
}
