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
	"iter"
	"os"
	"slices"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/moo/moo/internal/refuse"
)

// The limits of an import.
const (
	MaxImportBytes = 256 << 20
	maxLineBytes   = 4 << 20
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
// unfinished here. If it refuses one, it takes none.
func (h *History) Import(ctx context.Context, player string, r io.Reader, quota Quota) (Imported, error) {
	r = &cappedReader{Reader: r}
	// No game is saved while the store takes the plays, so they must be at hand.
	// The few that fit a quota wait in memory, and others in a file, if there can be one.
	if quota != (Quota{}) {
		return h.merge(ctx, player, r, quota)
	}
	file, err := os.CreateTemp("", "moo-import")
	if err != nil {
		return h.merge(ctx, player, r, quota)
	}
	os.Remove(file.Name()) // so that a kill leaves nothing, though Windows refuses
	defer os.Remove(file.Name())
	defer file.Close()
	size, err := io.Copy(file, r)
	if err != nil {
		return Imported{}, err
	}
	return h.merge(ctx, player, io.NewSectionReader(file, 0, size), quota)
}

// A cappedReader fails past the limit, where an [io.LimitedReader] would pass a part off as the whole.
type cappedReader struct {
	io.Reader
	size int
}

func (r *cappedReader) Read(buffer []byte) (int, error) {
	n, err := r.Reader.Read(buffer)
	r.size += n
	if r.size > MaxImportBytes {
		return 0, refuse.ImportTooLarge
	}
	return n, err
}

func (h *History) merge(ctx context.Context, player string, r io.Reader, quota Quota) (Imported, error) {
	used, err := h.used(player, quota)
	unfinished := map[string]bool{}
	for p, fault := range readable(h.Find(Query{Player: player, Stage: Unfinished})) {
		unfinished[p.Key] = true
		err = cmp.Or(err, fault)
	}
	if err != nil {
		return Imported{}, err
	}
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	limited := quota != (Quota{})
	all := 0
	var rivals []Play
	plays := func(yield func(Play) bool) {
		for line, p := range playsIn(ctx, r, stop) {
			all++
			p.Player = player
			p.Revision = 1
			if limited && h.holds(p) {
				continue // it takes no more room
			}
			used += p.Group().charge()
			if err := quota.check(p, used); err != nil {
				stop(&LineError{line, err})
			}
			if unfinished[p.Key] {
				rivals = append(rivals, *p)
			} else if !p.Over() {
				unfinished[p.Key] = true
			}
			if !yield(*p) {
				return
			}
		}
	}
	if limited {
		plays = slices.Values(slices.Collect(plays))
	}
	added, err := h.store.Add(ctx, player, plays)
	if err != nil {
		return Imported{}, cmp.Or(context.Cause(ctx), err)
	}
	for _, p := range rivals {
		if h.supersede(p) {
			added++
		}
	}
	return Imported{Added: added, Known: all - added}, nil
}

// holds reports whether a play is stored as finished, and so will stay as it is.
func (h *History) holds(p *Play) bool {
	stored, err := h.Load(p.Player, p.Key)
	return err == nil && stored.Over()
}

// supersede saves a play if it is a later stage of the stored one.
func (h *History) supersede(p Play) bool {
	stored, err := h.Load(p.Player, p.Key)
	open := err == nil && !stored.Over() && !stored.Sealed
	further := p.Updated.After(stored.Updated) && len(p.Guesses) >= len(stored.Guesses)
	p.Revision = stored.Revision
	return open && further && p.Rules == stored.Rules && h.Save(&p) == nil
}

// playsIn gives an export's plays by their lines, and calls stop at a bad one.
func playsIn(ctx context.Context, r io.Reader, stop func(error)) iter.Seq2[int, *Play] {
	return func(yield func(int, *Play) bool) {
		// PowerShell writes a redirected export as UTF-16.
		decoder := unicode.BOMOverride(encoding.Nop.NewDecoder())
		scanner := bufio.NewScanner(transform.NewReader(r, decoder))
		scanner.Buffer(make([]byte, 64<<10), maxLineBytes)
		line := 1
		for ; ctx.Err() == nil && scanner.Scan() && scanner.Err() == nil; line++ {
			// Files that were joined each bring their own byte order mark.
			text := bytes.Trim(scanner.Bytes(), " \t\r\uFEFF")
			if len(text) == 0 {
				continue
			}
			if p, err := readLine(text); err != nil {
				stop(&LineError{line, err})
			} else if !yield(line, p) {
				return
			}
		}
		if err := scanner.Err(); err == bufio.ErrTooLong {
			stop(&LineError{line, refuse.NotAnExport})
		} else if err != nil {
			stop(err)
		}
	}
}

func readLine(text []byte) (*Play, error) {
	var line exportLine
	err := json.Unmarshal(text, &line)
	wrongType, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case line.Version > versionFor(len(games)):
		return nil, refuse.NewerExport
	case line.Version < 1:
		return nil, refuse.NotAnExport
	case isWrongType:
		path := strings.Split(wrongType.Field, ".")
		return nil, refuse.BadField.With("field", path[len(path)-1])
	case err != nil:
		return nil, refuse.NotAnExport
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
	if field := p.badImportField(); field != "" {
		return nil, refuse.BadField.With("field", field)
	}
	return p, nil
}
