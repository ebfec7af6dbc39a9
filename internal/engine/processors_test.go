package engine

import (
	"flag"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
)

var updateHints = flag.Bool("update-hints", false, "write testdata/hints.txt")

// CI also runs this with the purego tag, as wasm, and for arm64.
func TestHintsAreTheSameOnEveryProcessor(t *testing.T) {
	var got strings.Builder
	games := uint64(0)
	play := func(title string, start *Position, hard bool) {
		games++
		random := rand.New(rand.NewPCG(games, 2))
		secret := start.Sample(1, random.Uint64())[0]
		fmt.Fprintf(&got, "%s, %s:", title, secret)
		for p := start; p.count > 1; {
			hint := must(p.Suggest(t.Context(), hard))
			fmt.Fprint(&got, " ", hint.Guess)
			if hint.Proved {
				got.WriteString("!")
			}
			guess := hint.Guess
			if p.turns < 3 && random.IntN(2) == 0 {
				guess = randomGuess(p.sp.rules, random)
				fmt.Fprintf(&got, "(%s)", guess)
			}
			p = must(p.After(t.Context(), turnsOf(secret, guess)...))
		}
		got.WriteString("\n")
	}
	for _, name := range []string{"digits", "letters", "bulls", "mastermind", "super"} {
		for range 3 {
			play(name, must(New(named(name))), false)
		}
		play("hard "+name, must(New(named(name))), true)
	}
	play("placed-only bulls", must(NewPlacedOnly(named("bulls"))), false)
	play("six digits", must(New(named("digits", length(6)))), false)
	play("four letters", must(New(named("letters", length(4)))), false)
	play("ten of three", must(New(named("mastermind", alphabet("123"), length(10)))), false)
	for games := range 4 {
		play("words", must(New(named("words"))), games == 0)
	}

	const path = "testdata/hints.txt"
	if *updateHints {
		must(0, os.WriteFile(path, []byte(got.String()), 0o644))
	}
	if want := string(must(os.ReadFile(path))); got.String() != want {
		t.Errorf("if the method has changed, run with -update-hints. The hints are\n%s\nand were\n%s", &got, want)
	}
}

// A processor that fuses a multiplication with an addition gets a logarithm that
// differs in its last bits. No weight is so near a half that it would round the other way.
func TestLogarithmsRoundAlikeOnEveryProcessor(t *testing.T) {
	check := func(weight float64) {
		scaled := weight * 1024
		if _, fraction := math.Modf(scaled); math.Abs(fraction-0.5) < scaled*1e-15 {
			t.Errorf("%v is too near a half", scaled)
		}
	}
	for size := 1; size <= mostListed; size++ {
		check(disorder(float64(size)))
	}
	for n := 1; n < len(logs); n++ {
		check(unit / 1024 * math.Log2(float64(n)))
	}
}
