package engine

import (
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/moo/moo/game"
)

// BenchmarkHint times a hint from scratch at each turn of games that mix hints with random guesses.
func BenchmarkHint(b *testing.B) {
	games := map[string]game.Rules{"six-letters": named("letters", length(6))}
	for _, name := range game.Names() {
		games[name] = named(name)
	}
	for _, name := range append(game.Names(), "six-letters") {
		b.Run(name, func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 2))
			var times []time.Duration
			for b.Loop() {
				times = append(times, timeHints(b, games[name], random)...)
			}
			slices.Sort(times)
			var sum time.Duration
			for _, took := range times {
				sum += took
			}
			b.ReportMetric(sum.Seconds()*1000/float64(len(times)), "mean-ms")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, "max-ms")
		})
	}
}

// timeHints plays one game, in which up to three guesses in four are random.
func timeHints(b *testing.B, rules game.Rules, random *rand.Rand) (times []time.Duration) {
	secret := rules.Secret(random.Int64N(rules.Secrets()))
	blunders := random.IntN(4)
	var turns []game.Turn
	for guess := game.Code(""); guess != secret; {
		began := time.Now()
		guess = must(must(must(New(rules)).After(b.Context(), turns...)).Suggest(b.Context(), false)).Guess
		times = append(times, time.Since(began))
		if random.IntN(4) < blunders {
			guess = randomGuess(rules, random)
		}
		turns = append(turns, turnsOf(secret, guess)...)
	}
	return times
}
