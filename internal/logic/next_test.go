package logic

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/moo/moo/game"
)

func TestNextTellsAllThatIsCertainAndNothingTwice(t *testing.T) {
	random := rand.New(rand.NewPCG(4, 4))
	for range times(300) {
		c := smallClues(random, 0)
		var keys []string
		var told []Fact
		for d := must(c.Next(t.Context(), nil)); len(d.Steps) > 0; d = must(c.Next(t.Context(), keys)) {
			if err := c.checkSteps(d.Steps, nil); err != nil {
				t.Fatalf("%+v: %v", c, err)
			}
			facts := factsOf(d.Steps)
			if d.Key() == "" || slices.Contains(keys, d.Key()) {
				t.Fatalf("%+v: %+v is no news after %q", c, d, keys)
			}
			if d.Fact != nil {
				isKnown := slices.Contains(told, *d.Fact) || allHave(c.candidates(nil, nil), *d.Fact)
				if isKnown || !slices.Contains(facts, *d.Fact) {
					t.Fatalf("%+v: %+v is told, unproved or in the rules", c, d.Fact)
				}
			}
			if d.Fact == nil && c.checkComplete(told) != nil {
				t.Fatalf("%+v: %+v has only a count, though more is certain", c, d)
			}
			keys = append(keys, d.Key())
			told = append(told, facts...)
		}
		if err := c.checkComplete(told); err != nil {
			t.Fatalf("%+v after %q: %v", c, keys, err)
		}
	}
}

func allHave(codes []game.Code, f Fact) bool {
	return !slices.ContainsFunc(codes, func(code game.Code) bool { return !f.TrueOf(code) })
}

func TestNextTakesTheEasiestUsefulStepFirst(t *testing.T) {
	for _, test := range []struct {
		clues Clues
		told  []string
		want  []string
	}{
		{cluesOf("digits", "7519", "1234", "5678"), nil,
			[]string{"count 09 1-1;not_at 1 1;not_at 2 2;not_at 3 3;not_at 4 4", "not_at 5 1;not_at 6 2;not_at 7 3;not_at 8 4"}},
		{cluesOf("digits", "3078", "7901", "1259"), nil,
			[]string{"out 1259 0", "in 70 0", "not_at 7 1;not_at 0 3"}},
		{cluesOf("mastermind", "5255", "5555"), nil, []string{"count 5 3-4;count 5 0-3;in 5 0"}},
		{cluesOf("digits", "3078", "1259"), []string{"out 1 0", "out 2 0", "out 5 0", "out 9 0", "", "nonsense", "at 7 99"}, nil},
	} {
		keys := test.told
		for d := must(test.clues.Next(t.Context(), keys)); len(d.Steps) > 0; d = must(test.clues.Next(t.Context(), keys)) {
			keys = append(keys, d.Key())
		}
		if got := keys[len(test.told):]; !slices.Equal(got, test.want) {
			t.Errorf("%v tells %q, want %q", test.clues.Turns, got, test.want)
		}
	}
}
