package play_test

import (
	"encoding/json"
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/store/memory"
	"github.com/moo/moo/internal/store/storetest"
	"pgregory.net/rapid"
)

// A lockable store can be read, but not written while it is locked.
type lockable struct {
	*memory.Store
	locked atomic.Bool
}

func (s *lockable) Save(p play.Play, revision int) error {
	if s.locked.Load() {
		return &play.Fault{Cause: play.Busy}
	}
	return s.Store.Save(p, revision)
}

func guess(h *play.History, p *play.Play, code game.Code) error {
	p.Guesses = append(slices.Clip(p.Guesses), code)
	return h.Save(p)
}

func listed(h *play.History, now time.Time) (keys []string) {
	for p := range h.NewestFirst(play.Query{}, now) {
		keys = append(keys, p.Key+":"+strconv.Itoa(len(p.Guesses)))
	}
	return keys
}

func TestAPlayIsSavedWhenTheFaultPasses(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		store := &lockable{Store: new(memory.Store)}
		h := play.NewHistory(store)
		direct := play.NewHistory(store.Store)
		won := storetest.Play(1)
		bystander := storetest.Play(2)
		begun := storetest.Play(3)
		must(0, errors.Join(h.Save(&won), h.Save(&bystander)))

		store.locked.Store(true)
		stale := won
		must(0, errors.Join(guess(h, &won, "1234"), guess(h, &won, "7408"), h.Save(&begun)))
		if err := guess(h, &stale, "5678"); err != play.ErrConflict {
			t.Errorf("a waiting play was forked: %v", err)
		}
		time.Sleep(18 * time.Second)
		want := []string{"k3:0", "k2:0", "k1:2"}
		got := listed(h, storetest.Epoch)
		if !slices.Equal(got, want) || h.Unsaved(&won) == nil || h.Unsaved(&bystander) != nil {
			t.Errorf("during the fault: %v", got)
		}

		store.locked.Store(false)
		time.Sleep(2 * time.Second)
		got = listed(direct, storetest.Epoch)
		if !slices.Equal(got, want) || h.Unsaved(&won) != nil {
			t.Errorf("after the fault: %v", got)
		}
		if err := guess(h, &begun, "1234"); err != nil {
			t.Errorf("playing on: %v", err)
		}
	})
}

func TestTheFurtherOfTwoForksIsKept(t *testing.T) {
	for _, c := range []struct{ waiting, elsewhere, want []game.Code }{
		{[]game.Code{"7408"}, []game.Code{"1234", "5678"}, []game.Code{"7408"}},
		{[]game.Code{"9012"}, []game.Code{"1234", "5678"}, []game.Code{"1234", "5678"}},
		{[]game.Code{"9012", "7408"}, []game.Code{"7408"}, []game.Code{"7408"}},
	} {
		store := &lockable{Store: new(memory.Store)}
		h := play.NewHistory(store)
		direct := play.NewHistory(store.Store)
		ours := storetest.Play(1)
		must(0, h.Save(&ours))
		theirs := ours
		ours.Guesses, theirs.Guesses = c.waiting, c.elsewhere
		store.locked.Store(true)
		must(0, errors.Join(h.Save(&ours), direct.Save(&theirs)))
		store.locked.Store(false)
		fault := h.Close(t.Context(), nil)
		if got := must(h.Load("", "k1")).Guesses; fault != nil || !slices.Equal(got, c.want) {
			t.Errorf("%v: %v, %v", c, got, fault)
		}
	}
}

func TestAPlayFromTheFutureIsNotTheNewest(t *testing.T) {
	h := newHistory()
	for _, second := range []int{1, 1e9, 2} {
		must(0, h.Save(new(storetest.Play(second))))
	}
	got := listed(h, storetest.Epoch.Add(time.Hour))
	if !slices.Equal(got, []string{"k2:0", "k1:0", "k1000000000:0"}) {
		t.Error(got)
	}
}

func TestAPlayEndsAsItsGameDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := storetest.Play(0)
		p.Rules.Tries = rapid.IntRange(0, 3).Draw(t, "tries")
		g := must(game.New(p.Rules, p.Secret))
		for _, code := range rapid.SliceOf(rapid.SampledFrom([]game.Code{"1234", "7480", "7408"})).Draw(t, "guesses") {
			if _, err := g.Guess(code); err == nil {
				p.Guesses = append(p.Guesses, code)
			}
		}
		p.GaveUp = rapid.Bool().Draw(t, "gave up")
		if p.GaveUp {
			g.GiveUp()
		}
		if p.Result() != g.Result() || p.Score() != g.Score() || !slices.Equal(p.Turns(), g.Turns()) {
			t.Fatalf("%+v", p)
		}
	})
}

func TestOnlyTheOldestAnswersGiveWay(t *testing.T) {
	p := storetest.Play(0, "7408")
	answer := json.RawMessage(strconv.Quote(strings.Repeat("x", 10_000)))
	for i := range 40 {
		p.AddHelp(play.Help{Kind: play.Deduce, Fact: strconv.Itoa(i % 20), Answer: answer})
	}
	h := newHistory()
	must(0, h.Save(&p))
	if len(p.Help) != 20 || p.Help[0].Answer != nil || p.Help[19].Answer == nil {
		t.Errorf("%d kept, or the wrong ones", len(p.Help))
	}
	if _, err := take(newHistory(), "", exported(h, "")); err != nil {
		t.Error(err)
	}
}

func TestClearingSparesOnlyThePlayInHand(t *testing.T) {
	store := &lockable{Store: new(memory.Store)}
	h := play.NewHistory(store)
	inHand := storetest.Play(1)
	must(0, errors.Join(h.Save(&inHand), h.Save(new(storetest.Play(2)))))
	store.locked.Store(true)
	must(0, h.Save(new(storetest.Play(3))))
	store.locked.Store(false)
	must(h.Clear(""))
	must(0, guess(h, &inHand, "1234"))
	if got := listed(h, storetest.Epoch); !slices.Equal(got, []string{"k1:1"}) {
		t.Error(got)
	}
}
