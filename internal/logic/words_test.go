package logic

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
)

func TestStepsKnowTheListOfWords(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 9))
	byList := 0
	for i := range times(70) {
		c := Clues{Rules: named("words"), PlacedOnly: i%11 == 0}
		c.Rules.RareWords = i%7 == 0
		secret := anyCode(random, c.Rules)
		guesses := c.Rules.ListedGuesses()
		for range 1 + i%6 {
			guess := guesses[random.IntN(len(guesses))]
			c.Turns = append(c.Turns, game.Turn{Guess: guess, Clue: game.Compare(secret, guess)})
		}
		if i%5 == 0 {
			c.Turns[0].Clue = game.Compare(anyCode(random, c.Rules), c.Turns[0].Guess)
		}
		e := must(c.Explain(t.Context()))
		left := c.candidates(c.allTurns(), nil)
		if err := c.checkSteps(e.Steps, nil); err != nil || e.Contradiction() != (len(left) == 0) || (e.Secret != "") != (len(left) == 1) {
			t.Fatalf("%+v leaves %v, explained as %+v: %v", c, left, e, err)
		}
		if len(left) <= mostNamed && !sameWords(e.Words, left) {
			t.Fatalf("%v leave %v, not %v", c.Turns, left, e.Words)
		}
		for _, s := range e.Steps {
			if s.Form == Listed && !sameWords(s.Words, c.candidates(nil, s.Uses)) {
				t.Fatalf("%+v does not name just the words that fit what it uses", s)
			}
			if s.Form == Listed {
				byList++
			}
		}
	}
	if byList < 5 {
		t.Errorf("only %d steps used the list", byList)
	}
}

func sameWords(a, b []game.Code) bool {
	return slices.Equal(slices.Sorted(slices.Values(a)), slices.Sorted(slices.Values(b)))
}

func TestAMarkThatOnlyTheListRefutes(t *testing.T) {
	c := cluesOf("words", "CRANE", "TRAIN", "CLOSE")
	wrong, steps, err := c.Refute(t.Context(), []Fact{{Kind: In, Symbol: "Q"}, {Kind: In, Symbol: "C"}})
	if err := errors.Join(err, c.checkSteps(steps, nil)); err != nil || len(wrong) != 1 || wrong[0].Symbol != "Q" || len(steps) == 0 {
		t.Errorf("%v, by %+v: %v", wrong, steps, err)
	}
}

func TestPuzzlesOfWords(t *testing.T) {
	c := Clues{Rules: named("words")}
	secrets := c.candidates(nil, nil)
	for _, level := range setup.Levels {
		for seed := range times(3) {
			p := must(Generate(t.Context(), c.Rules, level, strconv.Itoa(seed)))
			c.Turns = p.Turns
			if err := errors.Join(checkByBruteForce(secrets, p), c.checkSteps(p.Steps, nil)); err != nil || !suitsLevel(p.Steps, level) {
				t.Fatalf("%s %d: %+v: %v", level, seed, p, err)
			}
		}
	}
}
