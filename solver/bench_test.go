//go:build unix

package solver

import (
	"flag"
	"math/rand/v2"
	"os/exec"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/moo/moo/game"
)

var peer = flag.String("peer", "", "the path of mmstrat, to time beside each strategy")

func BenchmarkStrategy(b *testing.B) {
	for _, c := range []struct {
		name     string
		rules    game.Rules
		method   Method
		peerArgs string
	}{
		{"mastermind", named("mastermind"), Optimal, "-r mm -s optimal"},
		{"4of9", named("bulls", alphabet("012345678")), Optimal, "-r p4c9n -s optimal"},
		{"4of7repeats", named("mastermind", alphabet("1234567")), Optimal, "-r p4c7r -s optimal"},
		{"bulls", named("bulls"), Optimal, "-r bc -s optimal"},
		{"digits", named("digits"), Optimal, ""},
		{"super-entropy", named("super"), Entropy, "-r p5c8r -s entropy"},
	} {
		b.Run(c.name+"/moo", func(b *testing.B) {
			before := cpuTime()
			for b.Loop() {
				b.ReportMetric(float64(must(must(New(c.rules)).Strategy(b.Context(), Options{Method: c.method})).Total), "total")
			}
			b.ReportMetric((cpuTime()-before).Seconds()/float64(b.N), "cpu-s/op")
		})
		if *peer == "" || c.peerArgs == "" {
			continue
		}
		b.Run(c.name+"/mmstrat", func(b *testing.B) {
			for b.Loop() {
				command := exec.Command(*peer, strings.Fields(c.peerArgs+" -S -q")...)
				must(0, command.Run())
				b.ReportMetric((command.ProcessState.UserTime() + command.ProcessState.SystemTime()).Seconds(), "cpu-s/op")
			}
		})
	}
}

// BenchmarkHint times a hint from scratch at each turn of games that mix hints with random guesses.
func BenchmarkHint(b *testing.B) {
	games := map[string]game.Rules{"six-letters": named("letters", length(6))}
	for _, name := range game.Names() {
		games[name] = named(name)
	}
	for _, name := range append(game.Names(), "six-letters") {
		b.Run(name, func(b *testing.B) {
			rules, random := games[name], rand.New(rand.NewPCG(1, 2))
			legal := rules
			legal.Repeats, legal.LeadingZero = rules.GuessRepeats, true
			var times []time.Duration
			for b.Loop() {
				var turns []game.Turn
				secret, blunders := rules.Secret(random.Int64N(rules.Secrets())), random.IntN(4)
				for guess := game.Code(""); guess != secret; {
					began := time.Now()
					guess = must(must(must(New(rules)).After(turns...)).Suggest(b.Context(), false)).Guess
					if times = append(times, time.Since(began)); random.IntN(4) < blunders {
						guess = legal.Secret(random.Int64N(legal.Secrets()))
					}
					turns = append(turns, game.Turn{Guess: guess, Clue: game.Compare(secret, guess)})
				}
			}
			slices.Sort(times)
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric(times[len(times)-1].Seconds()*1000, "max-ms")
		})
	}
}

func cpuTime() time.Duration {
	var usage syscall.Rusage
	must(0, syscall.Getrusage(syscall.RUSAGE_SELF, &usage))
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
