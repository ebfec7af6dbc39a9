package coach

import (
	"context"
	"slices"
	"strconv"
	"testing"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
)

// hunt returns a rival's guesses at a secret, with no limit on tries.
func hunt(t testing.TB, rival Rival, rules game.Rules, secret game.Code) (guesses []game.Code) {
	rules.Tries = 0
	for !slices.Contains(guesses, secret) {
		guess, err := rival.Guess(context.Background(), Record{Rules: rules, Turns: setup.TurnsOf(secret, guesses)})
		if err != nil || rules.CheckGuess(guess) != nil || slices.Contains(guesses, guess) {
			t.Fatalf("%+v plays %q after %v: %v", rival, guess, guesses, err)
		}
		guesses = append(guesses, guess)
	}
	return guesses
}

func meanGuesses(t testing.TB, name string, level setup.Level, games int) float64 {
	rules, _ := game.Named(name)
	total := 0
	for seed := range games {
		total += len(hunt(t, Rival{level, strconv.Itoa(seed)}, rules, setup.SeededSecret(rules, int64(seed))))
	}
	return float64(total) / float64(games)
}

func TestRivalsPlayAtTheirLevels(t *testing.T) {
	for level, want := range map[setup.Level][2]float64{setup.Easy: {8, 9}, setup.Medium: {6.2, 6.8}, setup.Expert: {5, 5.3}} {
		if mean := meanGuesses(t, "digits", level, 300); mean < want[0] || mean > want[1] {
			t.Errorf("%s needs %.2f guesses", level, mean)
		}
	}
}

func TestNoSecretIsAlwaysSlowForTheExpert(t *testing.T) {
	rules, _ := game.Named("digits")
	openings := map[game.Code]bool{}
	lengths := map[int]bool{}
	for seed := range 20 {
		guesses := hunt(t, Rival{setup.Expert, strconv.Itoa(seed)}, rules, "9025")
		openings[guesses[0]] = true
		lengths[len(guesses)] = true
	}
	if len(openings) < 15 || len(lengths) < 2 {
		t.Errorf("it opens with %v, and takes %v", openings, lengths)
	}
}

// BenchmarkRivals reports how many guesses each level needs.
func BenchmarkRivals(b *testing.B) {
	for name, games := range map[string]int{"digits": 4000, "lock": 1000, "mastermind": 1000, "letters": 40} {
		for _, level := range setup.Levels {
			b.Run(name+"/"+string(level), func(b *testing.B) {
				for b.Loop() {
					b.ReportMetric(meanGuesses(b, name, level, games), "guesses")
				}
			})
		}
	}
}
