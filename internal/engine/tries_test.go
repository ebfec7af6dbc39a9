package engine

import (
	"context"
	"math"
	"testing"

	"github.com/moo/moo/game"
	"pgregory.net/rapid"
)

func TestHintsAgreeWithExhaustiveSearchInTheTriesLeft(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		most := 40
		if *slow {
			most = 130
		}
		rules := smallRules(most).Draw(t, "rules")
		rules.Tries = rapid.IntRange(2, 5).Draw(t, "tries")
		p, candidates := playRandomly(t, rules, 1)
		hard := rapid.Bool().Draw(t, "hard")
		reference := newExhaustive(rules, hard)
		want := reference.best(candidates, p.TriesLeft())

		hint := must(p.Suggest(t.Context(), hard))
		if got := reference.startingWith(hint.Guess, candidates, p.TriesLeft()); got != want {
			t.Fatalf("%s gives %+v, want %+v", hint.Guess, got, want)
		}
		if hint.Chance != float64(want.won)/float64(len(candidates)) || !hint.Proved && !hard {
			t.Fatalf("got %+v, want %d of %d proved", hint, want.won, len(candidates))
		}
	})
}

// wonByHints follows the hints for every candidate, and counts those found in time.
func wonByHints(ctx context.Context, p *Position) (won int) {
	hint := must(p.Suggest(ctx, false))
	for clue := range must(p.Split(ctx, hint.Guess)) {
		if clue.Placed == p.sp.length {
			won++
		} else if p.TriesLeft() > 1 {
			won += wonByHints(ctx, must(p.After(ctx, game.Turn{Guess: hint.Guess, Clue: clue})))
		}
	}
	return won
}

func TestHintPrefersASureWin(t *testing.T) {
	p := must(must(New(named("digits", tries(6)))).After(t.Context(), turnsOf("9025", "1234", "5367", "8529", "4598")...))
	hint := must(p.Suggest(t.Context(), false))
	if !hint.Proved || hint.Chance != 1 || wonByHints(t.Context(), p) != p.Count() {
		t.Errorf("%+v wins %d of %d", hint, wonByHints(t.Context(), p), p.Count())
	}
}

func TestFollowingHintsWinsAsOftenAsTheySay(t *testing.T) {
	for _, rules := range []game.Rules{
		named("digits", tries(2)), named("digits", tries(3)), named("super", tries(2)),
		named("mastermind", tries(3)), named("mastermind", tries(4)), named("mastermind", tries(5)),
	} {
		p := must(New(rules))
		said := int(math.Round(must(p.Suggest(t.Context(), false)).Chance * float64(p.Count())))
		if won := wonByHints(t.Context(), p); won < said || won > said+said/10 {
			t.Errorf("%+v: said %d, and won %d", rules, said, won)
		}
	}
}

func TestNoChanceWithoutALimit(t *testing.T) {
	turns := turnsOf("9025", "1234", "5367", "8529")
	for _, limit := range []int{0, 2, 3} {
		hint := must(must(must(New(named("digits", tries(limit)))).After(t.Context(), turns...)).Suggest(t.Context(), false))
		if hint.Chance != 0 || !hint.Proved {
			t.Errorf("%d tries: %+v", limit, hint)
		}
	}
}
