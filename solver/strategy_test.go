package solver

import (
	"context"
	"errors"
	"testing"

	"github.com/moo/moo/game"
)

// The engine has the tests of the search. This one follows the options in, and the tree out.
func TestStrategyPassesEverythingOn(t *testing.T) {
	rules, _ := game.Named("mastermind")
	start, err := New(rules)
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		options        Options
		secrets, total int
	}{
		{Options{Method: Optimal, MaxDepth: 5}, 1296, 5626},
		{Options{Method: Optimal, Consistent: true, Threads: 1}, 1296, 5660},
		{Options{Method: Minimax}, 1296, 5801},
		{Options{Method: First, Sample: 50, Seed: 3}, 50, 285},
	} {
		s, err := start.Strategy(t.Context(), c.options)
		if err != nil || s.Secrets != c.secrets || s.Total != c.total || s.Proved != (c.options.Method == Optimal) {
			t.Fatalf("%+v gives %+v, %v", c.options, s, err)
		}
		if got := depth(s.Tree); got != len(s.Histogram) {
			t.Errorf("%+v: the tree is %d deep, and the histogram is %v", c.options, got, s.Histogram)
		}
	}

	rules, _ = game.Named("bulls")
	start, _ = New(rules)
	ctx, stop := context.WithCancel(t.Context())
	s, err := start.Strategy(ctx, Options{Method: Optimal, Progress: func(Progress) { stop() }})
	if !errors.Is(err, context.Canceled) || s == nil || s.Proved {
		t.Errorf("a stopped search gives %+v, %v", s, err)
	}
}

func depth(tree *Tree) (guesses int) {
	for _, branch := range tree.Next {
		guesses = max(guesses, depth(branch))
	}
	return guesses + 1
}
