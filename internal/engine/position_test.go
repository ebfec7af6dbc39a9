package engine

import (
	"errors"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/moo/moo/game"
	"pgregory.net/rapid"
)

func TestPositionAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := smallRules(7000).Draw(t, "rules")
		p, want := playRandomly(t, rules, 3)
		n := rapid.IntRange(0, 700).Draw(t, "n")
		if p.Count() != len(want) || !slices.Equal(must(p.First(t.Context(), n)), want[:min(n, len(want))]) {
			t.Fatalf("%d candidates %v, want %v", p.Count(), must(p.First(t.Context(), n)), want)
		}
		guess := rapid.SampledFrom(guessesOf(rules)).Draw(t, "guess")
		parts := map[game.Clue]int{}
		for _, c := range want {
			parts[game.Compare(c, guess)]++
		}
		if got := must(p.Split(t.Context(), guess)); !maps.Equal(got, parts) {
			t.Fatalf("split %v, want %v", got, parts)
		}
		for _, symbol := range rules.Alphabet {
			for position, possible := range must(p.Symbols(t.Context())) {
				there := slices.ContainsFunc(want, func(c game.Code) bool { return rune(c[position]) == symbol })
				if strings.ContainsRune(possible, symbol) != there {
					t.Fatalf("position %d may hold %q, which is wrong about %c", position, possible, symbol)
				}
			}
			lacking := slices.ContainsFunc(want, func(c game.Code) bool { return !strings.ContainsRune(string(c), symbol) })
			if strings.ContainsRune(p.Certain(), symbol) == lacking {
				t.Fatalf("certain %q is wrong about %c", p.Certain(), symbol)
			}
		}
		for _, c := range p.Sample(20, 1) {
			if !slices.Contains(want, c) {
				t.Fatalf("sampled %s, which is no candidate", c)
			}
		}
	})
}

func TestPlacedOnlyAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := smallRules(700).Draw(t, "rules")
		p := must(NewPlacedOnly(rules))
		want := secretsOf(rules)
		for secret := rapid.SampledFrom(want).Draw(t, "secret"); len(want) > 1; {
			guess := must(p.Suggest(t.Context(), false)).Guess
			before := len(want)
			clue := game.Compare(secret, guess)
			want = slices.DeleteFunc(want, func(c game.Code) bool { return game.Compare(c, guess).Placed != clue.Placed })
			p = must(p.After(t.Context(), game.Turn{Guess: guess, Clue: clue}))
			if !slices.Equal(must(p.First(t.Context(), before)), want) || len(want) == before {
				t.Fatalf("%s leaves %v of %d, want %v", guess, must(p.First(t.Context(), before)), before, want)
			}
		}
	})
}

func TestSampleIsUniformAndSeeded(t *testing.T) {
	p := must(must(New(named("digits"))).After(t.Context(), game.Turn{Guess: "0123", Clue: game.Clue{Present: 3, Placed: 2}}))
	const each = 400
	sample := p.Sample(each*p.Count(), 7)
	seen := map[game.Code]int{}
	for _, c := range sample {
		seen[c]++
	}
	for _, c := range must(p.First(t.Context(), p.Count())) {
		if seen[c] < each*3/4 || seen[c] > each*5/4 {
			t.Errorf("%s came %d times, want about %d", c, seen[c], each)
		}
	}
	if !slices.Equal(sample, p.Sample(len(sample), 7)) || slices.Equal(sample, p.Sample(len(sample), 8)) {
		t.Error("the seed alone should decide the sample")
	}
}

func TestImpossibleCluesLeaveNothing(t *testing.T) {
	for _, clue := range []game.Clue{{Present: 4, Placed: 3}, {Present: 5}, {Present: 1, Placed: 2}, {Present: -1, Placed: -1}} {
		p := must(must(New(named("bulls"))).After(t.Context(), game.Turn{Guess: "1234", Clue: clue}))
		if _, err := p.Suggest(t.Context(), false); p.Count() != 0 || !errors.Is(err, ErrNoCandidates) {
			t.Errorf("%+v leaves %d candidates, and Suggest says %v", clue, p.Count(), err)
		}
	}
}

func TestSizeLimit(t *testing.T) {
	if got := must(New(named("letters", length(6)))).Count(); got != 165_765_600 {
		t.Errorf("six letters: %d secrets", got)
	}
	if _, err := New(named("letters", length(7))); !errors.Is(err, ErrTooManySecrets) {
		t.Errorf("seven letters: %v", err)
	}
}
