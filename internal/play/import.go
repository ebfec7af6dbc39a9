package play

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// The limits of an import.
const (
	MaxImportBytes = 256 << 20
	maxLineBytes   = 4 << 20
)

// The reasons to refuse an import, besides a [FieldError] and a [Quota].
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

// Imported counts the plays of an import.
type Imported struct {
	Added int `json:"added"`
	Known int `json:"known"`
}

// Import adds the plays whose keys are new, and finishes those that were
// unfinished here. It adds all of them or none.
func (h *History) Import(ctx context.Context, player string, r io.Reader, quota Quota) (Imported, error) {
	allowance, err := h.Allowance(player, quota)
	if err != nil {
		return Imported{}, err
	}
	plays := 0
	admit := func(p *Play) error {
		plays++
		p.Player = player
		p.Revision = 1
		if quota != (Quota{}) && h.holds(p) { // then it takes no more room
			return nil
		}
		return allowance.Take(p)
	}
	added, err := h.store.Merge(ctx, func(yield func(Play, error) bool) {
		if err := readLines(ctx, r, admit, func(p Play) bool { return yield(p, nil) }); err != nil {
			yield(Play{}, err)
		}
	})
	if err != nil {
		return Imported{}, err
	}
	return Imported{Added: added, Known: plays - added}, nil
}

// holds reports whether a play is stored as finished, so that a merge leaves it as it is.
func (h *History) holds(p *Play) bool {
	stored, err := h.Load(p.Player, p.Key)
	return err == nil && stored.Over()
}

// readLines yields the play of each line that is not blank, once it has been admitted.
func readLines(ctx context.Context, r io.Reader, admit func(*Play) error, yield func(Play) bool) error {
	limited := &io.LimitedReader{R: r, N: MaxImportBytes + 1}
	// PowerShell writes a redirected export as UTF-16.
	scanner := bufio.NewScanner(transform.NewReader(limited, unicode.BOMOverride(encoding.Nop.NewDecoder())))
	scanner.Buffer(make([]byte, 64<<10), maxLineBytes)
	line := 1
	for ; ctx.Err() == nil && scanner.Scan(); line++ {
		if scanner.Err() != nil || limited.N == 0 {
			break // the line is cut, through no fault of its own
		}
		// Files that were joined each bring their own byte order mark.
		text := bytes.Trim(scanner.Bytes(), " \t\r\uFEFF")
		if len(text) == 0 {
			continue
		}
		p, err := readLine(text)
		if err == nil {
			err = admit(p)
		}
		if err != nil {
			return &LineError{line, err}
		}
		if !yield(*p) {
			return nil
		}
	}
	switch {
	case limited.N == 0:
		return ErrImportTooLarge
	case errors.Is(scanner.Err(), bufio.ErrTooLong):
		return &LineError{line, ErrNotAnExport}
	}
	return cmp.Or(scanner.Err(), ctx.Err())
}

func readLine(text []byte) (*Play, error) {
	var line exportLine
	err := json.Unmarshal(text, &line)
	wrongType, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case line.Version > exportVersion:
		return nil, ErrNewerExport
	case line.Version < 1:
		return nil, ErrNotAnExport
	case isWrongType:
		return nil, FieldError(wrongType.Field[strings.LastIndex(wrongType.Field, ".")+1:])
	case err != nil:
		return nil, ErrNotAnExport
	}
	// It is checked in the form that will be read back.
	p := &line.Play
	p.Started = asStored(p.Started)
	p.Updated = asStored(p.Updated)
	for i, help := range p.Help {
		if help.Answer != nil {
			p.Help[i].Answer, _ = json.Marshal(help.Answer)
		}
	}
	if err := p.Check(); err != nil {
		return p, err
	}
	return p, p.check(importChecks)
}
