package view

import (
	"strings"
	"testing"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/locale"
)

func TestAHintGivesTheChanceWhereTriesCouldRunOut(t *testing.T) {
	guesses := []game.Code{"1234", "5367", "8529", "4598"}
	for _, c := range []struct {
		tries, turns int
		want         string
	}{
		{6, 4, "2 tries left, best play is sure to win."},
		{5, 4, "Your chance to win is 1 in "},
		{2, 0, "With 4,536 possible secrets and 2 tries left, best play wins 0.3% of the time."},
		{5, 0, "best play wins about "},
		{10, 0, "Of 4,536 possible secrets it leaves "},
		{0, 4, " on average, and "},
	} {
		record := coach.Record{}
		record.Rules, _ = game.Named("digits")
		record.Rules.Tries = c.tries
		for _, guess := range guesses[:c.turns] {
			record.Turns = append(record.Turns, game.Turn{Guess: guess, Clue: game.Compare("9025", guess)})
		}
		hint, err := record.Hint(t.Context())
		got := Narrator{View: New(locale.English)}.outlook(hint)
		if err != nil || !strings.Contains(got, c.want) {
			t.Errorf("%d tries, %d turns: %q, %v; want %q", c.tries, c.turns, got, err, c.want)
		}
	}
}

func TestAHintNeverLeavesLessThanOneSecret(t *testing.T) {
	got := Narrator{View: New(locale.English)}.outlook(coach.Hint{Candidates: 2, Prospect: coach.Prospect{Average: 0.5, Worst: 1}})
	if want := "Of 2 possible secrets, its clue will tell which it is."; got != want {
		t.Errorf("%q, want %q", got, want)
	}
}

func TestAChanceIsNeverRoundedToNoneOrCertain(t *testing.T) {
	for chance, want := range map[float64]string{0.5: "50", 2.0 / 3: "67", 0.9958: "99.6", 0.99996: "99.996", 0.0000018: "0.0002"} {
		if got := chancePercent(chance); got != want {
			t.Errorf("%v is %s, want %s", chance, got, want)
		}
	}
}
