package engine

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/moo/moo/game"
	"pgregory.net/rapid"
)

// replay plays the tree against each secret, and returns the total and the worst case.
func replay(tree *Tree, secrets []game.Code) (total, worst int) {
	for _, secret := range secrets {
		guesses := 1
		for at := tree; at.Guess != secret; guesses++ {
			at = at.Next[game.Compare(secret, at.Guess).String()]
		}
		total += guesses
		worst = max(worst, guesses)
	}
	return total, worst
}

func TestOptimalAgreesWithUnprunedSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		most := 64
		if *slow {
			most = 130
		}
		rules := smallRules(most).Draw(t, "rules")
		p, candidates := playRandomly(t, rules, 1)
		o := Options{
			Method:     "optimal",
			Consistent: rapid.Bool().Draw(t, "consistent"),
			MaxDepth:   rapid.IntRange(0, 5).Draw(t, "depth"),
			Threads:    rapid.IntRange(1, 3).Draw(t, "threads"),
		}
		depth := o.MaxDepth
		if depth == 0 {
			depth = anyDepth
		}
		reference := newExhaustive(rules, o.Consistent)
		want := reference.best(candidates, depth)
		s, err := p.Strategy(t.Context(), o)
		if want.won < len(candidates) {
			if !errors.Is(err, ErrTooShallow) {
				t.Fatalf("got %v, %v; want ErrTooShallow", s, err)
			}
			return
		}
		total, worst := replay(must(s, err).Tree, candidates)
		if total != want.total || s.Total != total || worst > depth {
			t.Fatalf("total %d (claimed %d), worst %d; want %d", total, s.Total, worst, want.total)
		}
		hint := must(p.Suggest(t.Context(), o.Consistent))
		got := reference.startingWith(hint.Guess, candidates, anyDepth)
		if want := reference.best(candidates, anyDepth); hint.Proved && got != want {
			t.Fatalf("the proved hint %s gives %+v, want %+v", hint.Guess, got, want)
		}
	})
}

func TestThreadsDoNotChangeTheTree(t *testing.T) {
	for _, c := range []struct {
		rules   game.Rules
		options Options
	}{
		{named("mastermind"), Options{Method: "optimal"}},
		{named("digits"), Options{Method: "entropy"}},
		{named("letters"), Options{Sample: 3, Seed: 5}},
	} {
		var strategies [2]*Strategy
		for i := range strategies {
			c.options.Threads = 1 + 3*i
			strategies[i] = must(must(New(c.rules)).Strategy(t.Context(), c.options))
		}
		if !reflect.DeepEqual(strategies[0], strategies[1]) {
			t.Errorf("%+v: one thread and four differ", c.options)
		}
	}
}

func TestSuggestionsAreLegalAndMakeProgress(t *testing.T) {
	for _, rules := range []game.Rules{
		named("letters"), named("super"), named("digits", length(6)), named("letters", length(1)),
		named("mastermind", alphabet("金木水"), length(10)), named("bulls", alphabet(symbols36), length(3)),
	} {
		for _, hard := range []bool{false, true} {
			p := must(New(rules))
			secret := p.Sample(1, 3)[0]
			for guess := game.Code(""); guess != secret; {
				guess = must(p.Suggest(t.Context(), hard)).Guess
				parts := must(p.Split(t.Context(), guess))
				wins := parts[game.Compare(guess, guess)] > 0
				if rules.CheckGuess(guess) != nil || !wins && (hard || len(parts) == 1) {
					t.Fatalf("%+v, hard %v: %s splits %d candidates as %v", rules, hard, guess, p.Count(), parts)
				}
				p = must(p.After(t.Context(), game.Turn{Guess: guess, Clue: game.Compare(secret, guess)}))
			}
		}
	}
}

func TestLastTryIsACandidate(t *testing.T) {
	rules := named("digits", tries(3))
	p := must(must(New(rules)).After(t.Context(),
		game.Turn{Guess: "1234", Clue: game.Clue{Present: 3, Placed: 3}},
		game.Turn{Guess: "1235", Clue: game.Clue{Present: 3, Placed: 3}}))
	if hint := must(p.Suggest(t.Context(), false)); !slices.Contains(must(p.First(t.Context(), 100)), hint.Guess) {
		t.Errorf("%s can't win", hint.Guess)
	}
}
