package room

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/store/memory"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// A shelf keeps rooms in memory, and saves nothing while it is full.
type shelf struct {
	touched map[string]time.Time
	rooms   map[string][]byte
	rounds  map[string][][]byte
	full    bool
}

var errFull = errors.New("the disk is full")

func (s *shelf) Rooms() (map[string]time.Time, error) { return maps.Clone(s.touched), nil }
func (s *shelf) Room(code string) ([]byte, error)     { return s.rooms[code], nil }
func (s *shelf) Rounds(code string) ([][]byte, error) { return slices.Clone(s.rounds[code]), nil }

func (s *shelf) SaveRoom(code string, room []byte, touched time.Time) error {
	if s.full {
		return errFull
	}
	s.rooms[code], s.touched[code] = room, touched
	return nil
}

func (s *shelf) SaveRound(code string, number int, results []byte) error {
	if s.full {
		return errFull
	}
	s.rounds[code] = append(s.rounds[code][:number-1], results)
	return nil
}

func (s *shelf) DeleteRoom(code string) error {
	delete(s.touched, code)
	return nil
}

// A table is one room, whose players go by their names. The first is its host.
type table struct {
	*testing.T
	*Hub
	file *shelf
	code string
	now  time.Time
}

func newTable(t *testing.T, kind Kind, names ...string) *table {
	file := &shelf{touched: map[string]time.Time{}, rooms: map[string][]byte{}, rounds: map[string][][]byte{}}
	tb := &table{T: t, file: file, now: time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)}
	tb.Hub = NewHub(tb.file, match.Host{
		History: play.NewHistory(new(memory.Store)),
		Now:     func() time.Time { return tb.now },
		Random:  rand.NewChaCha8([32]byte{}),
	})
	tb.code = must(tb.Make(names[0], Order{Kind: kind, Name: names[0]})).Code
	for _, name := range names[1:] {
		must(0, tb.join(name))
	}
	return tb
}

// kill forgets all that is not stored.
func (tb *table) kill() { tb.Hub = NewHub(tb.file, tb.host) }

func (tb *table) do(name string, action Action, o Order) error {
	_, err := tb.Do(tb.code, name, action, o)
	return err
}

func (tb *table) join(name string) error { return tb.do(name, Join, Order{Name: name}) }

func (tb *table) start(name string, o Order) error {
	_, err := tb.Start(tb.Context(), tb.code, tb.hostOf(name), o)
	return err
}

func (tb *table) hostOf(name string) match.Host {
	host := tb.host
	host.Player = name
	return host
}

// results lists the rounds that are over.
func (tb *table) results(host string) string {
	var results []string
	for _, p := range must(tb.Results(tb.code, host)) {
		results = append(results, fmt.Sprintf("%d %s %s %s %v", p.Round, p.Secret, p.Name, p.Result, p.Total))
	}
	return strings.Join(results, ", ")
}

func (tb *table) look(name string) Sight { return must(tb.Look(tb.code, name)) }

func (tb *table) game(name string) *match.Match {
	host := tb.hostOf(name)
	host.Referee = tb.Hub
	return must(host.Open(tb.look(name).Key))
}

// unrefereed opens a game whose moves the room does not hear of.
func (tb *table) unrefereed(name, key string) *match.Match {
	return must(tb.hostOf(name).Open(key))
}

// try types a line in a player's game, a moment later, and returns why it was refused.
func (tb *table) try(name, line string) error {
	tb.now = tb.now.Add(time.Millisecond)
	_, err := tb.game(name).DoAndWait(tb.Context(), match.Line{Text: line})
	return err
}

// play takes moves such as "ann:1234", and pauses such as "5s".
func (tb *table) play(moves string) {
	tb.Helper()
	for move := range strings.FieldsSeq(moves) {
		name, line, isMove := strings.Cut(move, ":")
		if isMove {
			tb.gives(nil, tb.try(name, line))
		} else {
			tb.now = tb.now.Add(must(time.ParseDuration(move)))
		}
	}
}

func (tb *table) gives(want, got error) {
	tb.Helper()
	if !errors.Is(got, want) {
		tb.Fatalf("got %v, want %v", got, want)
	}
}

// stands checks the round, and then each seat's result, guesses and rank.
func (tb *table) stands(want string) {
	tb.Helper()
	sight := tb.look("stranger")
	parts := []string{"open"}
	if sight.Over {
		parts[0] = "over"
	}
	for _, s := range sight.Seats {
		parts = append(parts, fmt.Sprintf("%s %s %d #%d", s.Name, s.Result, s.Guesses, s.Rank))
	}
	if got := strings.Join(parts, ", "); got != want {
		tb.Errorf("got  %s\nwant %s", got, want)
	}
}
