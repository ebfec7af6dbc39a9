// Package storetest is the conformance test that every back end of [play.Store] must pass.
package storetest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/iotest"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
)

// Epoch is when the play of number 0 was played.
var Epoch = time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC)

// Play returns a game of digits whose secret is 7408, with a key and a time that follow from its number.
func Play(number int, guesses ...game.Code) play.Play {
	rules, _ := game.Named("digits")
	at := Epoch.Add(time.Duration(number) * time.Second)
	return play.Play{
		Key:       fmt.Sprint("k", number),
		Challenge: setup.Challenge{Game: "digits", Rules: rules, Secret: "7408"},
		Mode:      play.Random,
		Guesses:   guesses,
		Started:   at,
		Updated:   at,
	}
}

// Run tests a back end, given a way to make an empty one.
func Run(t *testing.T, open func(*testing.T) play.Store) {
	for name, test := range map[string]func(store){
		"a play comes back whole":       comesBackWhole,
		"a change needs the revision":   needsTheRevision,
		"one of many writers wins":      oneWriterWins,
		"queries choose and order":      queriesChoose,
		"a bad play hides no other":     badPlayHidesNoOther,
		"clearing is for one player":    clearingIsForOnePlayer,
		"a late daily is not lost":      lateDailyIsKept,
		"groups count every play":       groupsCount,
		"a merge is whole or not there": mergeIsWhole,
	} {
		t.Run(name, func(t *testing.T) { test(store{open(t), t}) })
	}
}

type store struct {
	play.Store
	*testing.T
}

func (s store) expect(got, want error) {
	s.Helper()
	if !errors.Is(got, want) {
		s.Fatalf("got %v, want %v", got, want)
	}
}

func (s store) add(plays ...play.Play) {
	s.Helper()
	for _, p := range plays {
		p.Revision = max(p.Revision, 1)
		s.expect(s.Save(p, 0), nil)
	}
}

// remove deletes a play at its revision, and checks how many that is.
func (s store) remove(p play.Play, want int) {
	s.Helper()
	deleted, err := s.Delete(play.Query{Player: p.Player, Key: p.Key, Revision: p.Revision})
	if s.expect(err, nil); deleted != want {
		s.Fatalf("deleted %d, want %d", deleted, want)
	}
}

// keys returns what a query finds, with a ? for a play that can't be read.
func (s store) keys(q play.Query) string {
	s.Helper()
	var keys []string
	for p, err := range s.Find(q) {
		if errors.Is(err, refuse.Unreadable) {
			keys = append(keys, "?")
			continue
		}
		s.expect(err, nil)
		keys = append(keys, p.Key)
	}
	return strings.Join(keys, " ")
}

func (s store) load(player, key string) play.Play {
	s.Helper()
	for p, err := range s.Find(play.Query{Player: player, Key: key}) {
		s.expect(err, nil)
		return p
	}
	s.Fatalf("%s is not there", key)
	return play.Play{}
}

func daily(number int, date string, guesses ...game.Code) play.Play {
	p := Play(number, guesses...)
	p.Mode = play.Daily
	p.Date = date
	return p
}

func comesBackWhole(s store) {
	p := daily(1, "2026-01-01", "1234", "5678")
	p.Player = "someone"
	p.Revision = 7
	p.Hard, p.GaveUp, p.FromID, p.Replayed = true, true, true, true
	p.Updated = p.Started.Add(time.Microsecond)
	p.AddHelp(play.Help{After: 1, Kind: play.Deduce, Fact: "in 4 0", Answer: json.RawMessage(`{"says":"金"}`)})
	p.AddNote(play.Note{Symbol: "1", Mark: play.Out})
	p.AddNote(play.Note{Symbol: "4", Position: 2, Mark: play.In})
	s.add(p)
	if got := s.load("someone", "k1"); !reflect.DeepEqual(got, p) {
		s.Errorf("got  %+v\nwant %+v", got, p)
	}
}

func needsTheRevision(s store) {
	p := Play(1)
	p.Revision = 1
	s.expect(s.Save(p, 3), nil) // as after another window has deleted the history
	s.add(Play(2))
	s.expect(s.Save(p, 0), play.ErrConflict)

	next := Play(1, "7408")
	next.Revision = 5
	s.expect(s.Save(next, 4), play.ErrConflict)
	s.expect(s.Save(next, 1), nil)
	s.expect(s.Save(next, 1), play.ErrConflict)
	if got := s.keys(play.Query{Stage: play.Finished}); got != "k1" {
		s.Errorf("finished: %q", got)
	}
	s.remove(p, 0)
	s.remove(next, 1)
	if got := s.keys(play.Query{}); got != "k2" {
		s.Errorf("left: %q", got)
	}
}

func oneWriterWins(s store) {
	s.add(Play(0))
	var writers sync.WaitGroup
	var added, replaced atomic.Int32
	for i := range 8 {
		writers.Go(func() {
			attempt := daily(i+1, "2026-01-01")
			next := Play(0, "1234")
			attempt.Revision, next.Revision = 1, 2
			if err := s.Save(attempt, 0); err == nil {
				added.Add(1)
			}
			if err := s.Save(next, 1); err == nil {
				replaced.Add(1)
			}
		})
	}
	writers.Wait()
	if added.Load() != 1 || replaced.Load() != 1 {
		s.Errorf("%d added, and %d replaced", added.Load(), replaced.Load())
	}
}

func queriesChoose(s store) {
	other := Play(4)
	twin := Play(5)
	foreign := Play(1)
	other.Secret = "1234"
	twin.Updated = other.Updated
	foreign.Player = "someone"
	attempt := daily(3, "2026-01-01", "7408")
	s.add(other, Play(2, "7408"), twin, Play(1, "1234"), attempt, foreign)
	second := Epoch.Add(2 * time.Second)
	for q, want := range map[play.Query]string{
		{}:                                  "k5 k4 k3 k2 k1",
		{OldestFirst: true}:                 "k1 k2 k3 k4 k5",
		{Skip: 1}:                           "k4 k3 k2 k1",
		{Skip: 1, Stage: play.Finished}:     "k2",
		{Skip: 9}:                           "",
		{Player: "someone"}:                 "k1",
		{Player: "nobody"}:                  "",
		{Key: "k2"}:                         "k2",
		{Key: "k2", Stage: play.Unfinished}: "",
		{Stage: play.Unfinished}:            "k5 k4 k1",
		{Stage: play.Finished}:              "k3 k2",
		{Day: attempt.Day()}:                "k3",
		{Secret: other.Secret}:              "k4",
		{Until: second}:                     "k2 k1",
		{After: second}:                     "k5 k4 k3",
	} {
		if got := s.keys(q); got != want {
			s.Errorf("%+v finds %q, want %q", q, got, want)
		}
	}
	// A caller may write while it reads.
	for p := range s.Find(play.Query{}) {
		s.remove(p, 1)
	}
}

func badPlayHidesNoOther(s store) {
	bad := Play(2, "7408")
	bad.Started = time.Time{}
	s.add(Play(1), bad, Play(3))
	if got := s.keys(play.Query{}); got != "k3 ? k1" {
		s.Errorf("found %q", got)
	}
	s.add(Play(4))
}

func clearingIsForOnePlayer(s store) {
	bad, sealed, foreign := Play(2), Play(3), Play(4)
	bad.Started = time.Time{}
	sealed.Sealed = true
	foreign.Player = "someone"
	s.add(Play(1, "7408"), bad, sealed, foreign)
	deleted, err := s.Delete(play.Query{})
	s.expect(err, nil)
	left := s.keys(play.Query{}) + " " + s.keys(play.Query{Player: "someone"})
	if deleted != 2 || left != "k3 k4" {
		s.Errorf("deleted %d, and left %q", deleted, left)
	}
}

func groupsCount(s store) {
	foreign := Play(0)
	foreign.Player = "someone"
	plays := []play.Play{
		Play(1, "7408"), Play(2, "7408"), Play(3, "1234"),
		daily(4, "2026-01-01", "7408"), daily(5, "2026-01-02", "7408"),
	}
	s.add(append(slices.Clone(plays), foreign)...)
	totals := func(groups []play.Group) map[play.Group][2]int64 {
		sums := map[play.Group][2]int64{}
		for _, g := range groups {
			kind := g
			kind.Plays, kind.Bytes = 0, 0
			sums[kind] = [2]int64{sums[kind][0] + int64(g.Plays), sums[kind][1] + g.Bytes}
		}
		return sums
	}
	var want []play.Group
	for _, p := range plays {
		want = append(want, p.Group())
	}
	got, err := s.Count("")
	s.expect(err, nil)
	if !maps.Equal(totals(got), totals(want)) {
		s.Errorf("got  %+v\nwant %+v", got, want)
	}
}

func lateDailyIsKept(s store) {
	first, second := daily(1, "2026-01-01"), daily(2, "2026-01-01", "7408")
	s.add(first)
	s.expect(s.Save(second, 0), play.ErrConflict)
	s.expect(s.Save(second, -1), nil)
	s.expect(s.Save(first, -1), play.ErrConflict)
	if got := s.keys(first.ByDay()); got != "k2 k1" {
		s.Errorf("found %q", got)
	}
}

func exportOf(plays ...play.Play) io.Reader {
	var out bytes.Buffer
	for _, p := range plays {
		line, _ := json.Marshal(p)
		fmt.Fprintf(&out, `{"version":1,%s`+"\n", line[1:])
	}
	return &out
}

func mergeIsWhole(s store) {
	later := func(p play.Play) play.Play {
		p.Updated = p.Updated.Add(time.Millisecond)
		return p
	}
	s.add(Play(1, "1234"), Play(2, "7408"), Play(3, "1234", "5678"))
	incoming := []play.Play{
		later(Play(1, "1234", "7408")), // goes on from the stored one
		later(Play(2, "1234", "7408")), // the stored one has ended
		later(Play(3, "7408")),         // the stored one has more turns
		Play(4),
		Play(4),
	}

	history := play.NewHistory(s.Store)
	cut := errors.New("the file is cut")
	for want, end := range map[error]io.Reader{refuse.NotAnExport: strings.NewReader("a bad line"), cut: iotest.ErrReader(cut)} {
		_, err := history.Import(s.Context(), "", io.MultiReader(exportOf(incoming...), end), play.Quota{})
		s.expect(err, want)
		if got := s.keys(play.Query{Stage: play.Unfinished}); got != "k3 k1" {
			s.Errorf("after a bad merge: %q", got)
		}
	}
	for _, want := range []int{2, 0} {
		counts, err := history.Import(s.Context(), "", exportOf(incoming...), play.Quota{})
		s.expect(err, nil)
		if got := s.keys(play.Query{Stage: play.Unfinished}); counts.Added != want || got != "k4 k3" {
			s.Errorf("added %d, and left %q", counts.Added, got)
		}
	}
	finished := s.load("", "k1")
	kept := s.load("", "k2")
	if finished.Revision != 2 || len(kept.Guesses) != 1 {
		s.Errorf("%+v\n%+v", finished, kept)
	}
}
