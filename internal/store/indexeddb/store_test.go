//go:build js

package indexeddb

import (
	"errors"
	"fmt"
	"strings"
	"syscall/js"
	"testing"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/store/storetest"
)

func open(t *testing.T) *Store {
	s, err := Open(t.Name())
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestConformance(t *testing.T) {
	storetest.Run(t, func(t *testing.T) play.Store { return open(t) })
}

func add(t *testing.T, s *Store, number int) {
	p := storetest.Play(number)
	p.Revision = 1
	if err := s.Save(p, 0); err != nil {
		t.Fatal(err)
	}
}

func TestOnlyOneOfTwoConnectionsPlaysATurn(t *testing.T) {
	stores := []*Store{open(t), open(t)}
	add(t, stores[0], 1)
	results := make(chan error)
	for _, s := range stores {
		go func() {
			next := storetest.Play(1, "1234")
			next.Revision = 2
			results <- s.Save(next, 1)
		}()
	}
	first, second := <-results, <-results
	if first != nil || !errors.Is(second, play.ErrConflict) {
		t.Errorf("%v, and %v", first, second)
	}
}

func TestFindGoesOnAcrossBatches(t *testing.T) {
	const plays = 4 * batchSize
	s := open(t)
	for i := range plays {
		add(t, s, i)
	}
	found := 0
	for p, err := range s.Find(play.Query{OldestFirst: true}) {
		if err != nil || p.Key != storetest.Play(found).Key {
			t.Fatalf("play %d is %q, %v", found, p.Key, err)
		}
		found++
	}
	if found != plays {
		t.Errorf("found %d", found)
	}
}

func TestADroppedConnectionIsOpenedAgain(t *testing.T) {
	s := open(t)
	s.database.Call("close")
	add(t, s, 1)
}

// failNext makes the next calls of a method of IndexedDB go wrong, by a script that has their result.
func failNext(t *testing.T, class, method string, times int, how string) {
	mend := js.Global().Get("Function").New("prototype", "method", "times", `
		const sound = prototype[method];
		prototype[method] = function (...args) {
			const result = sound.apply(this, args);
			if (times-- > 0) { `+how+` }
			return result;
		};
		return () => prototype[method] = sound;`).Invoke(js.Global().Get(class).Get("prototype"), method, times)
	t.Cleanup(func() { mend.Invoke() })
}

func TestNoPassingFaultLosesAGame(t *testing.T) {
	for name, fault := range map[string][3]string{
		"open":  {"IDBFactory", "open", `result.onupgradeneeded = () => result.transaction.abort(); throw new DOMException("", "UnknownError")`},
		"abort": {"IDBObjectStore", "put", `result.onsuccess = () => result.transaction.abort()`},
	} {
		for times := 1; times <= 5; times++ {
			t.Run(fmt.Sprint(name, times), func(t *testing.T) {
				failNext(t, fault[0], fault[1], times, fault[2])
				s := open(t)
				history := play.NewHistory(s)
				p := storetest.Play(1, "1234")
				if err := history.Save(&p); err != nil {
					t.Fatal(err)
				}
				if held := history.Unsaved(&p); held != nil && (times == 1 || held.Cause != play.Busy) {
					t.Errorf("held for %v", held)
				}
				if lasting := history.Close(t.Context(), func(*play.Fault) {}); lasting != nil {
					t.Fatal(lasting)
				}
				if _, err := play.NewHistory(s).Load(p.Player, p.Key); err != nil {
					t.Error(err)
				}
			})
		}
	}
}

func TestALaterVersionIsLetInAndLeftAlone(t *testing.T) {
	s := open(t)
	await(js.Global().Get("indexedDB").Call("open", t.Name(), version+1))
	if err := s.Save(storetest.Play(1), 0); !errors.Is(err, play.Newer) {
		t.Errorf("adding: %v", err)
	}
	if _, err := Open(t.Name()); !errors.Is(err, play.Newer) {
		t.Errorf("opening: %v", err)
	}
}

func TestAPuzzleThatTheFirstReleaseStoredIsCountedAsAnExportWouldBe(t *testing.T) {
	p := storetest.Play(1, "7408")
	p.Puzzle = &setup.Puzzle{Level: setup.Levels[0], Given: []game.Code{"1234"}}
	p.Mode = play.Practice
	p.Replayed = true
	s := open(t)
	err := s.transact("readwrite", func(records js.Value) {
		record := recordOf(p)
		record["group"] = strings.Replace(groupText(p), `"known":true,`, "", 1)
		records.Call("put", record)
	})
	if groups, _ := s.Count(p.Player); err != nil || len(groups) != 1 || !groups[0].Known {
		t.Errorf("%+v, %v", groups, err)
	}
}

func TestAForeignRecordHidesNoOtherAndCanBeCleared(t *testing.T) {
	s := open(t)
	add(t, s, 1)
	err := s.transact("readwrite", func(records js.Value) {
		records.Call("put", map[string]any{"player": "", "key": "odd", "updated": "2030"})
	})
	p, missing := play.NewHistory(s).Newest(play.Query{}, time.Now().AddDate(100, 0, 0), nil)
	deleted, fault := s.Delete(play.Query{})
	if err := errors.Join(err, missing, fault); err != nil || p.Key != "k1" || deleted != 2 {
		t.Errorf("found %q, and deleted %d: %v", p.Key, deleted, err)
	}
}
