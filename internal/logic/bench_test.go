package logic

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
)

// timeEach reports the 99th percentile and the slowest of a job's runs, beside their mean.
func timeEach(b *testing.B, job func(run int)) {
	var took []time.Duration
	for b.Loop() {
		start := time.Now()
		job(len(took))
		took = append(took, time.Since(start))
	}
	slices.Sort(took)
	b.ReportMetric(took[len(took)*99/100].Seconds()*1000, "p99-ms")
	b.ReportMetric(took[len(took)-1].Seconds()*1000, "worst-ms")
}

// benchmarkRecords runs a job on one-answer records, and on each beginning of them.
func benchmarkRecords(b *testing.B, job func(Clues)) {
	for _, name := range []string{"digits", "mastermind", "super", "letters"} {
		b.Run(name, func(b *testing.B) {
			random := rand.New(rand.NewPCG(5, 5))
			var records []Clues
			for range 100 {
				for c := oneAnswer(random, named(name)); len(c.Turns) > 0; c.Turns = c.Turns[:len(c.Turns)-1] {
					records = append(records, c)
				}
			}
			timeEach(b, func(run int) { job(records[run%len(records)]) })
		})
	}
}

func BenchmarkExplain(b *testing.B) {
	benchmarkRecords(b, func(c Clues) { must(c.Explain(b.Context())) })
}

func BenchmarkFirstStep(b *testing.B) {
	benchmarkRecords(b, func(c Clues) { must(c.Next(b.Context(), nil)) })
}

// BenchmarkLastStep is the dearest call of Next: all is told, so nothing may be left untried.
func BenchmarkLastStep(b *testing.B) {
	keys := map[*game.Turn]string{}
	benchmarkRecords(b, func(c Clues) {
		last := &c.Turns[len(c.Turns)-1]
		if keys[last] == "" {
			keys[last] = Key(must(c.Explain(b.Context())).Steps)
		}
		must(c.Next(b.Context(), []string{keys[last]}))
	})
}

func BenchmarkExplainAThousandTurns(b *testing.B) {
	large := game.Rules{Alphabet: "ABCDEFGHIJKLMNOPQRSTUVWX", Length: 6, Repeats: true, GuessRepeats: true}
	for name, test := range map[string]struct {
		placedOnly bool
		kept       func(game.Clue) bool
	}{
		"random":     {false, func(game.Clue) bool { return true }},
		"one-placed": {true, func(c game.Clue) bool { return c.Placed == 1 }},
		"two-found":  {false, func(c game.Clue) bool { return c == game.Clue{Present: 2, Placed: 1} }},
	} {
		random := rand.New(rand.NewPCG(6, 6))
		c := Clues{Rules: large, PlacedOnly: test.placedOnly}
		for secret := anyCode(random, large); len(c.Turns) < 1000; {
			guess := anyCode(random, large)
			if clue := game.Compare(secret, guess); test.kept(clue) {
				c.Turns = append(c.Turns, game.Turn{Guess: guess, Clue: clue})
			}
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				must(c.Explain(b.Context()))
			}
		})
	}
}

func BenchmarkGenerate(b *testing.B) {
	for _, name := range []string{"lock", "digits", "mastermind", "super", "letters", "words"} {
		for _, level := range setup.Levels {
			b.Run(name+"/"+string(level), func(b *testing.B) {
				timeEach(b, func(run int) { must(Generate(b.Context(), named(name), level, strconv.Itoa(run))) })
			})
		}
	}
}

// BenchmarkWorksheet is the work of 40 expert puzzles, on one core.
func BenchmarkWorksheet(b *testing.B) {
	for b.Loop() {
		for i := range 40 {
			must(Generate(b.Context(), named("letters"), setup.Expert, "7/"+strconv.Itoa(i)))
		}
	}
}
