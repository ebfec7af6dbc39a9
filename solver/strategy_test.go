package solver

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"reflect"
	"slices"
	"testing"

	"github.com/moo/moo/game"
	"pgregory.net/rapid"
)

var slow = flag.Bool("slow", false, "also check the totals that take long")

// replay plays the tree against each secret, and returns the total and the worst case.
func replay(tree *Tree, secrets []game.Code) (total, worst int) {
	for _, secret := range secrets {
		guesses := 1
		for at := tree; at.Guess != secret; guesses++ {
			at = at.Next[game.Compare(secret, at.Guess).String()]
		}
		total, worst = total+guesses, max(worst, guesses)
	}
	return total, worst
}

func TestKnownTotals(t *testing.T) {
	optimal := Options{Method: Optimal}
	for _, c := range []struct {
		name         string
		rules        game.Rules
		options      Options
		total, worst int
		slow         bool
	}{
		{"mastermind", named("mastermind"), optimal, 5625, 6, false},
		{"mastermind in five", named("mastermind"), Options{Method: Optimal, MaxDepth: 5}, 5626, 5, false},
		{"mastermind consistent", named("mastermind"), Options{Method: Optimal, Consistent: true}, 5660, 0, false},
		{"mastermind minimax", named("mastermind"), Options{Method: Minimax}, 5801, 5, false},
		{"mastermind parts", named("mastermind"), Options{Method: Parts}, 5668, 6, false},
		{"mastermind expected", named("mastermind"), Options{Method: Expected}, 5696, 6, false},
		{"mastermind first", named("mastermind"), Options{Method: First}, 7471, 9, false},
		{"4 of 7", named("bulls", alphabet("0123456")), optimal, 3639, 0, false},
		{"3 of 10", named("bulls", length(3)), optimal, 3575, 0, false},
		{"digits to 6", named("digits", alphabet("0123456")), optimal, 3035, 0, false},
		{"mastermind coach", named("mastermind"), Options{}, 5625, 6, false},
		{"bulls coach", named("bulls"), Options{}, 26274, 7, false},
		{"digits coach", named("digits"), Options{}, 23283, 7, false},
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
			if total != c.total || s.Total != total || len(s.Histogram) != worst || c.worst > 0 && worst != c.worst {
				t.Errorf("total %d (claimed %d) and worst %d, want %d and %d", total, s.Total, worst, c.total, c.worst)
			}
			if want := c.options.Method == Optimal || c.options.Method == ""; s.Proved != want {
				t.Errorf("proved is %v", s.Proved)
			}
		})
	}
}

func TestBullsAfterOneGuess(t *testing.T) {
	totals := map[int]int{1: 1, 6: 15, 8: 22, 9: 23, 24: 73, 72: 240, 180: 659, 216: 804, 264: 1004, 360: 1446, 480: 1913, 720: 2992, 1260: 5548, 1440: 6495}
	start := must(New(named("bulls")))
	for clue, size := range must(start.Split("9052")) {
		p := must(start.After(game.Turn{Guess: "9052", Clue: clue}))
		methods := []Method{Coach}
		if size <= 360 || *slow {
			methods = append(methods, Optimal)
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
	if s.Total > 9.45*5000 || len(s.Histogram) > 13 {
		t.Errorf("total %d, worst %d", s.Total, len(s.Histogram))
	}
}

// unpruned tries every guess for every set, and only remembers its answers.
type unpruned struct {
	guesses    []game.Code
	consistent bool
	memo       map[string]int
}

func (u *unpruned) best(set []game.Code, depth int) int {
	depth = min(depth, len(set))
	key := fmt.Sprint(set, depth)
	if _, ok := u.memo[key]; !ok {
		least, guesses := impossible, u.guesses
		if u.consistent {
			guesses = set
		}
		for _, guess := range guesses {
			least = min(least, u.startingWith(guess, set, depth))
		}
		u.memo[key] = least
	}
	return u.memo[key]
}

func (u *unpruned) startingWith(guess game.Code, set []game.Code, depth int) int {
	parts := map[game.Clue][]game.Code{}
	for _, secret := range set {
		if secret != guess {
			clue := game.Compare(secret, guess)
			parts[clue] = append(parts[clue], secret)
		}
	}
	total := len(set)
	for _, part := range parts {
		if depth <= 1 || len(part) == len(set) {
			return impossible
		}
		total += u.best(part, depth-1)
	}
	return total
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
			Method: Optimal, Consistent: rapid.Bool().Draw(t, "consistent"),
			MaxDepth: rapid.IntRange(0, 5).Draw(t, "depth"), Threads: rapid.IntRange(1, 3).Draw(t, "threads"),
		}
		depth := o.MaxDepth
		if depth == 0 {
			depth = anyDepth
		}
		reference := &unpruned{guessesOf(rules), o.Consistent, map[string]int{}}
		want := reference.best(candidates, depth)
		s, err := p.Strategy(context.Background(), o)
		if want >= impossible {
			if !errors.Is(err, ErrTooShallow) {
				t.Fatalf("got %v, %v; want ErrTooShallow", s, err)
			}
			return
		}
		if total, worst := replay(must(s, err).Tree, candidates); total != want || s.Total != want || worst > depth {
			t.Fatalf("total %d (claimed %d), worst %d; want %d", total, s.Total, worst, want)
		}
		hint := must(p.Suggest(context.Background(), o.Consistent))
		if got, want := reference.startingWith(hint.Guess, candidates, anyDepth), reference.best(candidates, anyDepth); hint.Proved && got != want {
			t.Fatalf("the proved hint %s totals %d, want %d", hint.Guess, got, want)
		}
	})
}

func TestThreadsDoNotChangeTheTree(t *testing.T) {
	for _, c := range []struct {
		rules   game.Rules
		options Options
	}{
		{named("mastermind"), Options{Method: Optimal}},
		{named("digits"), Options{Method: Entropy}},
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

func TestStoppedSearchGivesItsBestSoFar(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	defer stop()
	s, err := must(New(named("bulls"))).Strategy(ctx, Options{Method: Optimal, Progress: func(p Progress) {
		if p.BestTotal > 0 {
			stop()
		}
	}})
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
	if _, err := letters.Strategy(t.Context(), Options{Method: Optimal}); !errors.Is(err, ErrSearchTooLarge) {
		t.Errorf("exact search: %v", err)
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
				parts := must(p.Split(guess))
				wins := parts[game.Compare(guess, guess)] > 0
				if rules.CheckGuess(guess) != nil || !wins && (hard || len(parts) == 1) {
					t.Fatalf("%+v, hard %v: %s splits %d candidates as %v", rules, hard, guess, p.Count(), parts)
				}
				p = must(p.After(game.Turn{Guess: guess, Clue: game.Compare(secret, guess)}))
			}
		}
	}
}

func TestLastTryIsACandidate(t *testing.T) {
	rules := named("digits")
	rules.Tries = 3
	p := must(must(New(rules)).After(
		game.Turn{Guess: "1234", Clue: game.Clue{Present: 3, Placed: 3}},
		game.Turn{Guess: "1235", Clue: game.Clue{Present: 3, Placed: 3}}))
	if hint := must(p.Suggest(t.Context(), false)); !slices.Contains(p.First(100), hint.Guess) {
		t.Errorf("%s can't win", hint.Guess)
	}
}

// The book is stored for one guess of each kind, and must serve all the others.
func TestBookServesAnyOpening(t *testing.T) {
	for _, c := range []struct {
		name            string
		listed, another game.Code
	}{{"digits", "1023", "9870"}, {"digits", "0123", "0975"}, {"mastermind", "1122", "6363"}, {"mastermind", "1112", "5255"}} {
		start := must(New(named(c.name)))
		for clue := range must(start.Split(c.listed)) {
			var totals []int
			for _, opening := range []game.Code{c.listed, c.another} {
				s := must(must(start.After(game.Turn{Guess: opening, Clue: clue})).Strategy(t.Context(), Options{}))
				if totals = append(totals, s.Total); !s.Proved {
					t.Errorf("%s after %s %s is not proved", c.name, opening, clue)
				}
			}
			if totals[0] != totals[1] {
				t.Errorf("%s after %s: %s and %s total %v", c.name, clue, c.listed, c.another, totals)
			}
		}
	}
}
