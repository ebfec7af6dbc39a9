package match

import (
	"reflect"
	"testing"
	"time"

	"github.com/moo/moo/internal/coach"
)

func TestImportedGamesHaveTheirCostsAndHabitsAtOnce(t *testing.T) {
	now := at("UTC", "2026-06-01 12:00")
	here, there := newHost(t, &now), newHost(t, &now)
	for _, opening := range []string{"AAAAA", "BBBBB", "ABCDE", "CCCCC"} {
		now = now.Add(time.Minute)
		m := must(here.Start(t.Context(), Setup{Game: "letters"}))
		must(0, try(m, Guess{Text: opening}))
		_ = try(m, GiveUp) // unless it has won
	}
	transfer(t, here, there)
	s := must(there.Stats(t.Context())).Games["letters"]
	if len(s.Costs) != 4 || s.Costs[1].Cost < 0.5 || s.Costs[2].Cost > 0.1 {
		t.Errorf("%+v", s.Costs)
	}
	if len(s.Habits) != 1 || s.Habits[0].Mistake != coach.Doubles || s.Habits[0].Games != 3 {
		t.Errorf("%+v", s.Habits)
	}
	if first := must(here.Stats(t.Context())).Games["letters"]; !reflect.DeepEqual(first, s) {
		t.Errorf("%+v became %+v", first, s)
	}
}
