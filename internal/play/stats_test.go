package play_test

import (
	"slices"
	"testing"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/store/memory"
	"github.com/moo/moo/internal/store/storetest"
)

func TestStatsCountKindsApart(t *testing.T) {
	h := newHistory()
	hinted := []play.Help{{Kind: play.Hint}}
	for i, change := range []func(*play.Play){
		func(p *play.Play) {},
		func(p *play.Play) { p.Guesses = []game.Code{"1234", "1234", "7408"} },
		func(p *play.Play) { p.Guesses = slices.Repeat([]game.Code{"1234"}, 10) },
		func(p *play.Play) { p.Guesses, p.GaveUp, p.Help = nil, true, hinted },
		func(p *play.Play) { p.Help = hinted },
		func(p *play.Play) { p.Hard = true },
		func(p *play.Play) { p.Mode = play.Evil },
		func(p *play.Play) { p.Rules.Tries = 5 },
		func(p *play.Play) { p.Mode = play.Practice },
		func(p *play.Play) { p.Guesses = []game.Code{"1234"} },
		func(p *play.Play) { p.Player = "another" },
	} {
		p := storetest.Play(i, "7408")
		change(&p)
		must(0, h.Save(&p))
	}
	s := must(h.Stats("", storetest.Epoch)).Games["digits"]
	counted := s.Played == 4 && s.Won == 2 && slices.Equal(s.Histogram, []int{1, 0, 1})
	scored := s.BestScore == 400 && s.MeanScore == 195 && s.MeanGuesses == 2
	if !counted || !scored {
		t.Errorf("%+v", s)
	}
	for _, kind := range play.KindsApart {
		if tally := s.Apart[kind]; tally.Played != 1 || tally.Won != 1 {
			t.Errorf("%s: %+v", kind, tally)
		}
	}
}

func TestEachDailyCountsOnceAndTheFutureCutsNoStreak(t *testing.T) {
	store := new(memory.Store)
	var p play.Play
	for i, attempt := range []struct {
		date    string
		guesses []game.Code
	}{
		{"2031-01-01", []game.Code{"1234"}},
		{"2026-01-01", []game.Code{"7408"}},
		{"2026-01-02", nil},
		{"2026-01-02", []game.Code{"1234", "7408"}},
		{"2026-01-02", []game.Code{"7408"}},
	} {
		p = storetest.Play(i, attempt.guesses...)
		p.Mode, p.Date, p.GaveUp = play.Daily, attempt.date, attempt.guesses != nil
		must(0, store.Save(p, 1))
	}
	h := play.NewHistory(store)
	s := must(h.Stats("", storetest.Epoch.Add(36*time.Hour))).Games["digits"]
	if s.Played != 3 || !slices.Equal(s.Histogram, []int{1, 1}) || s.Streak != 2 {
		t.Errorf("%+v", s)
	}
	if got := must(h.Attempt("", p.Day())).Key; got != "k3" {
		t.Errorf("%s counts", got)
	}
}
