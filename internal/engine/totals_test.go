package engine

import (
	"context"
	"errors"
	"testing"

	"github.com/moo/moo/game"
)

func TestKnownTotals(t *testing.T) {
	optimal := Options{Method: "optimal"}
	for _, c := range []struct {
		name         string
		rules        game.Rules
		options      Options
		total, worst int
		slow         bool
	}{
		{"mastermind", named("mastermind"), optimal, 5625, 6, false},
		{"mastermind in five", named("mastermind"), Options{Method: "optimal", MaxDepth: 5}, 5626, 5, false},
		{"mastermind consistent", named("mastermind"), Options{Method: "optimal", Consistent: true}, 5660, 0, false},
		{"mastermind minimax", named("mastermind"), Options{Method: "minimax"}, 5801, 5, false},
		{"mastermind parts", named("mastermind"), Options{Method: "parts"}, 5668, 6, false},
		{"mastermind expected", named("mastermind"), Options{Method: "expected"}, 5696, 6, false},
		{"mastermind first", named("mastermind"), Options{Method: "first"}, 7471, 9, false},
		{"4 of 7", named("bulls", alphabet("0123456")), optimal, 3639, 0, false},
		{"3 of 10", named("bulls", length(3)), optimal, 3575, 0, false},
		{"digits to 6", named("digits", alphabet("0123456")), optimal, 3035, 0, false},
		{"mastermind coach", named("mastermind"), Options{}, 5625, 6, false},
		{"bulls coach", named("bulls"), Options{}, 26274, 7, false},
		{"digits coach", named("digits"), Options{}, 23283, 7, false},
		{"lock coach", named("lock"), Options{}, 3575, 7, false},
		{"words coach", named("words"), Options{}, 5711, 6, false},
		{"words entropy", named("words"), Options{Method: "entropy"}, 5762, 6, false},
		{"4 of 9", named("bulls", alphabet("012345678")), optimal, 14914, 0, true},
		{"4 of 7 with repeats", named("mastermind", alphabet("1234567")), optimal, 11228, 0, true},
		{"bulls", named("bulls"), optimal, 26274, 7, true},
		{"digits", named("digits"), optimal, 23283, 7, true},
	} {
		t.Run(c.name, func(t *testing.T) {
			if c.slow && !*slow {
				t.Skip("needs -slow")
			}
			s := must(must(New(c.rules)).Strategy(t.Context(), c.options))
			total, worst := replay(s.Tree, secretsOf(c.rules))
			asClaimed := total == s.Total && worst == len(s.Histogram)
			asKnown := total == c.total && (c.worst == 0 || worst == c.worst)
			if !asClaimed || !asKnown {
				t.Errorf("total %d (claimed %d) and worst %d, want %d and %d", total, s.Total, worst, c.total, c.worst)
			}
			if want := c.options.Method == "optimal" || c.options.Method == "" && !c.rules.Words; s.Proved != want {
				t.Errorf("proved is %v", s.Proved)
			}
		})
	}
}

func TestBullsAfterOneGuess(t *testing.T) {
	totals := map[int]int{ // by the number of candidates
		1: 1, 6: 15, 8: 22, 9: 23, 24: 73, 72: 240, 180: 659, 216: 804,
		264: 1004, 360: 1446, 480: 1913, 720: 2992, 1260: 5548, 1440: 6495,
	}
	start := must(New(named("bulls")))
	for clue, size := range must(start.Split(t.Context(), "9052")) {
		p := must(start.After(t.Context(), game.Turn{Guess: "9052", Clue: clue}))
		methods := []string{"coach"}
		if size <= 360 || *slow {
			methods = append(methods, "optimal")
		}
		for _, method := range methods {
			if got := must(p.Strategy(t.Context(), Options{Method: method})).Total; got != totals[size] {
				t.Errorf("%s on %d candidates: %d, want %d", method, size, got, totals[size])
			}
		}
	}
}

func TestLettersMean(t *testing.T) {
	if !*slow {
		t.Skip("needs -slow")
	}
	s := must(must(New(named("letters"))).Strategy(t.Context(), Options{Sample: 5000, Seed: 1}))
	if s.Total > 9.35*5000 || len(s.Histogram) > 12 {
		t.Errorf("total %d, worst %d", s.Total, len(s.Histogram))
	}
}

func TestStoppedSearchGivesItsBestSoFar(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	stopAtFirstTotal := func(p Progress) {
		if p.BestTotal > 0 {
			stop()
		}
	}
	s, err := must(New(named("bulls"))).Strategy(ctx, Options{Method: "optimal", Progress: stopAtFirstTotal})
	if !errors.Is(err, context.Canceled) || s == nil || s.Proved {
		t.Fatalf("got %+v, %v", s, err)
	}
	if total, _ := replay(s.Tree, secretsOf(named("bulls"))); total != s.Total || total < 26274 {
		t.Errorf("the tree totals %d, and claims %d", total, s.Total)
	}
}

func TestRefusals(t *testing.T) {
	letters := must(New(named("letters")))
	if _, err := letters.Strategy(t.Context(), Options{}); !errors.Is(err, ErrTreeTooLarge) {
		t.Errorf("whole tree: %v", err)
	}
	if _, err := letters.Strategy(t.Context(), Options{Method: "optimal"}); !errors.Is(err, ErrSearchTooLarge) {
		t.Errorf("exact search: %v", err)
	}
}
