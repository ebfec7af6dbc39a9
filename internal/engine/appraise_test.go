package engine

import (
	"errors"
	"math"
	"slices"
	"testing"

	"github.com/moo/moo/game"
	"pgregory.net/rapid"
)

func near(a, b float64) bool { return math.Abs(a-b) < 1e-9 }

func addsUp(a Appraisal) bool {
	length := a.Par - a.Left
	for _, turn := range a.Turns {
		length += turn.Cost - turn.Luck
	}
	return near(length, float64(len(a.Turns)))
}

func TestAppraisalAgreesWithUnprunedSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := smallRules(40).Draw(t, "rules")
		candidates := secretsOf(rules)
		secret := rapid.SampledFrom(candidates).Draw(t, "secret")
		turns := turnsOf(secret, rapid.SliceOfN(rapid.SampledFrom(guessesOf(rules)), 0, 5).Draw(t, "guesses")...)
		a := must(must(New(rules)).Appraise(t.Context(), turns, false))
		if !a.Exact || !addsUp(a) {
			t.Fatalf("%+v", a)
		}
		reference := newExhaustive(rules, false)
		for i, turn := range turns {
			n := float64(len(candidates))
			best := reference.best(candidates, anyDepth).total
			played := reference.startingWith(turn.Guess, candidates, anyDepth).total
			if got := a.Turns[i]; !near(got.Needed, float64(best)/n) || !near(got.Cost, float64(played-best)/n) {
				t.Fatalf("turn %d is %+v, want totals %d and %d", i+1, got, best, played)
			}
			candidates = slices.DeleteFunc(candidates, func(c game.Code) bool { return game.Compare(c, turn.Guess) != turn.Clue })
		}
	})
}

func TestCostOfAnOpening(t *testing.T) {
	for opening, total := range map[game.Code]float64{"9876": 23283, "5071": 23343, "0123": 23642} {
		a := must(must(New(named("digits"))).Appraise(t.Context(), turnsOf("7408", opening), false))
		if !a.Exact || !near(a.Par, 23283.0/4536) || !near(a.Turns[0].Cost, (total-23283)/4536) {
			t.Errorf("%s: %+v", opening, a)
		}
	}
}

// sillyGame leaves a large set for as long as it can, and repeats itself.
var sillyGame = turnsOf("5901", "1234", "1243", "1234", "1324", "1432", "2134", "1678", "1687", "5901")

func TestSillyGameIsAppraisedExactly(t *testing.T) {
	a := must(must(New(named("digits"))).Appraise(t.Context(), sillyGame, false))
	if !a.Exact || !addsUp(a) || a.Left != 0 || a.Turns[2].Cost != 1 {
		t.Errorf("%+v", a)
	}
}

func TestEstimatedAppraisalsAddUp(t *testing.T) {
	for _, c := range []struct {
		start *Position
		turns []game.Turn
		hard  bool
	}{
		{must(New(named("letters"))), turnsOf("PLANT", "AAAAA", "ABCDE", "ABCDE", "LMNOP", "PLAIN", "PLANK"), false},
		{must(New(named("super"))), turnsOf("81124", "11223", "45678", "81124"), false},
		{must(New(named("digits"))), turnsOf("7408", "0123", "4056", "7408"), true},
		{must(NewPlacedOnly(named("digits"))), turnsOf("7408", "1234", "7777", "7408"), false},
	} {
		a := must(c.start.Appraise(t.Context(), c.turns, c.hard))
		negative := slices.ContainsFunc(a.Turns, func(turn TurnAppraisal) bool { return turn.Cost < 0 })
		if a.Exact || negative || !addsUp(a) {
			t.Errorf("%v: %+v", c.turns, a)
		}
	}
}

func TestAppraisalRefusesAContradiction(t *testing.T) {
	turns := append(turnsOf("7408", "1234"), turnsOf("5678", "1234")...)
	if _, err := must(New(named("digits"))).Appraise(t.Context(), turns, false); !errors.Is(err, ErrNoCandidates) {
		t.Errorf("got %v", err)
	}
}

func TestAnOpeningLikeTheBestCostsNothing(t *testing.T) {
	for _, opening := range []game.Code{"FGHIJ", "QWERT", "ZYXWV"} {
		if a := must(must(New(named("letters"))).Appraise(t.Context(), turnsOf(opening, opening), false)); a.Turns[0].Cost != 0 {
			t.Errorf("%s: %+v", opening, a)
		}
	}
}
