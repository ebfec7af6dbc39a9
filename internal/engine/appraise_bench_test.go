package engine

import (
	"context"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/moo/moo/game"
)

// A player picks the next guess of a benchmark's game.
type player func(p *Position, random *rand.Rand) game.Code

func guessAnything(p *Position, random *rand.Rand) game.Code { return randomGuess(p.sp.rules, random) }
func guessCandidates(p *Position, random *rand.Rand) game.Code {
	return p.Sample(1, random.Uint64())[0]
}

// guessLikeBefore changes little in the last guess, which keeps positions large and lopsided.
func guessLikeBefore(p *Position, random *rand.Rand) game.Code {
	if len(p.played) == 0 {
		return guessAnything(p, random)
	}
	b := p.breeder()
	b.Rand = random
	return p.sp.decode(b.vary(p.played[len(p.played)-1].guess))
}

func (choose player) play(start *Position, mostTurns int, random *rand.Rand) (turns []game.Turn) {
	secret := guessCandidates(start, random)
	for p := start; len(turns) < mostTurns; {
		turn := turnsOf(secret, choose(p, random))[0]
		turns = append(turns, turn)
		if turn.Guess == secret {
			break
		}
		p = must(p.After(context.Background(), turn))
	}
	return turns
}

// BenchmarkAppraise reports the slowest game of each kind of player, and how many were not exact.
func BenchmarkAppraise(b *testing.B) {
	for _, name := range game.Names() {
		for _, c := range []struct {
			name   string
			player player
		}{{"candidates", guessCandidates}, {"anything", guessAnything}, {"like-before", guessLikeBefore}} {
			b.Run(name+"/"+c.name, func(b *testing.B) {
				start := must(New(named(name)))
				random := rand.New(rand.NewPCG(1, 2))
				var times []time.Duration
				estimated := 0
				for b.Loop() {
					turns := c.player.play(start, 2*start.sp.length+2, random)
					began := time.Now()
					if !must(start.Appraise(b.Context(), turns, false)).Exact {
						estimated++
					}
					times = append(times, time.Since(began))
				}
				b.ReportMetric(slices.Max(times).Seconds()*1000, "max-ms")
				b.ReportMetric(float64(estimated), "estimated")
			})
		}
	}
}
