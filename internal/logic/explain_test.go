package logic

import (
	"context"
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/moo/moo/game"
	"github.com/moo/moo/solver"
)

var slow = flag.Bool("slow", false, "check ten times as many records and puzzles")

func times(n int) int {
	if *slow {
		return 10 * n
	}
	return n
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func named(name string) game.Rules {
	rules, _ := game.Named(name)
	return rules
}

func cluesOf(name string, secret game.Code, guesses ...game.Code) Clues {
	c := Clues{Rules: named(name)}
	for _, guess := range guesses {
		c.Turns = append(c.Turns, game.Turn{Guess: guess, Clue: game.Compare(secret, guess)})
	}
	return c
}

func anyCode(random *rand.Rand, rules game.Rules) game.Code {
	return rules.Secret(random.Int64N(rules.Secrets()))
}

// smallClues are by any kind of rules, and are true but for so many turns.
func smallClues(random *rand.Rand, lies int) Clues {
	coin := func() bool { return random.IntN(2) == 0 }
	rules := game.Rules{
		Alphabet:     "0123456"[:4+random.IntN(4)],
		Length:       1 + random.IntN(4),
		Repeats:      coin(),
		GuessRepeats: true,
		LeadingZero:  coin(),
	}
	if rules.Repeats {
		rules.Alphabet = rules.Alphabet[:len(rules.Alphabet)-2]
	}
	guesses := rules
	guesses.LeadingZero = true
	guesses.Repeats = rules.Repeats || coin()
	c := Clues{Rules: rules, PlacedOnly: random.IntN(5) == 0}
	secret := anyCode(random, rules)
	for range 1 + random.IntN(6) {
		guess := anyCode(random, guesses)
		c.Turns = append(c.Turns, game.Turn{Guess: guess, Clue: game.Compare(secret, guess)})
	}
	for range lies {
		turn := &c.Turns[random.IntN(len(c.Turns))]
		turn.Clue = game.Compare(anyCode(random, guesses), turn.Guess)
	}
	return c
}

// oneAnswer adds random guesses until one candidate is left.
func oneAnswer(random *rand.Rand, rules game.Rules) Clues {
	c := Clues{Rules: rules}
	secret := anyCode(random, rules)
	for p := must(solver.New(rules)); p.Count() > 1; {
		if guess := anyCode(random, rules); guess != secret {
			turn := game.Turn{Guess: guess, Clue: game.Compare(secret, guess)}
			c.Turns = append(c.Turns, turn)
			p = must(p.After(turn))
		}
	}
	return c
}

func allTrueOf(facts []Fact, code game.Code) bool {
	return !slices.ContainsFunc(facts, func(f Fact) bool { return !f.TrueOf(code) })
}

// candidates asks the exact solver what fits some of the turns and facts.
func (c Clues) candidates(turns []int, facts []Fact) []game.Code {
	start := solver.New
	if c.PlacedOnly {
		start = solver.NewPlacedOnly
	}
	p := must(start(c.Rules))
	for _, turn := range turns {
		p = must(p.After(c.Turns[turn-1]))
	}
	return slices.DeleteFunc(p.First(p.Count()), func(code game.Code) bool { return !allTrueOf(facts, code) })
}

func (c Clues) allTurns() []int {
	turns := make([]int, len(c.Turns))
	for i := range turns {
		turns[i] = i + 1
	}
	return turns
}

// checkSteps holds steps to their contract.
func (c Clues) checkSteps(steps []Step, given []Fact) error {
	for i, s := range steps {
		if err := c.checkStep(s, given); err != nil {
			return fmt.Errorf("step %d, %+v: %w", i+1, s, err)
		}
		if s.Contradiction() && i < len(steps)-1 {
			return fmt.Errorf("step %d is a contradiction, and not the last", i+1)
		}
		given = slices.Concat(given, s.Facts)
	}
	return nil
}

func (c Clues) checkStep(s Step, given []Fact) error {
	allowed := map[Technique][]int{Fill: {0}, Clue: {1}, Sum: {2, 3}}[s.Technique]
	left := c.candidates(s.Turns, s.Uses)
	switch {
	case allowed != nil && !slices.Contains(allowed, len(s.Turns)):
		return errors.New("it has the wrong number of turns")
	case slices.ContainsFunc(s.Uses, func(f Fact) bool { return !slices.Contains(given, f) }):
		return errors.New("it uses a fact of no earlier step")
	case slices.ContainsFunc(left, func(code game.Code) bool { return !allTrueOf(s.Facts, code) }):
		return errors.New("its facts don't follow")
	case s.Contradiction() && len(left) > 0:
		return errors.New("it is no contradiction")
	case !s.Contradiction() && len(s.Facts) == 0:
		return errors.New("it has no facts")
	case s.Technique != WhatIf:
		return nil
	}
	inner := 0
	for _, step := range s.Steps {
		if step.Technique == WhatIf || step.Technique == Search {
			return errors.New("it has a hard step inside")
		}
		inner += min(len(step.Turns), 1)
	}
	if inner > 6 || !s.Steps[len(s.Steps)-1].Contradiction() {
		return errors.New("it breaks no clue within six steps")
	}
	return c.checkSteps(s.Steps, append(slices.Clone(s.Uses), *s.Assume))
}

// checkNoneToSpare wants each step to give a position, or something that a later step uses.
func checkNoneToSpare(steps []Step) error {
	var used []Fact
	for i, s := range slices.Backward(steps) {
		needed := slices.ContainsFunc(s.Facts, func(f Fact) bool { return f.Kind == At || slices.Contains(used, f) })
		if !needed && !s.Contradiction() {
			return fmt.Errorf("nothing needs step %d, %+v", i+1, s)
		}
		if err := checkNoneToSpare(s.Steps); err != nil {
			return err
		}
		used = append(used, s.Uses...)
	}
	return nil
}

func factsOf(steps []Step) (facts []Fact) {
	for _, s := range steps {
		facts = append(facts, s.Facts...)
	}
	return facts
}

// checkComplete wants the facts alone to leave each position and symbol no freer than the clues do.
func (c Clues) checkComplete(facts []Fact) error {
	byClues := c.candidates(c.allTurns(), nil)
	byFacts := c.candidates(nil, facts)
	r := blankReasoner(c)
	for _, claim := range r.blank.undecidedClaims() {
		f := r.fact(claim)
		if f.Kind != Count && slices.ContainsFunc(byFacts, f.TrueOf) && !slices.ContainsFunc(byClues, f.TrueOf) {
			return fmt.Errorf("nothing rules out %+v", f)
		}
	}
	return nil
}

func TestEachStepFollowsFromWhatItCitesAlone(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	seen := map[Form]bool{}
	patterns := map[Pattern]bool{}
	for i := range times(2000) {
		c := smallClues(random, max(i%5-2, 0))
		e := must(c.Explain(t.Context()))
		left := c.candidates(c.allTurns(), nil)
		err := errors.Join(c.checkSteps(e.Steps, nil), c.checkComplete(factsOf(e.Steps)))
		if len(left) == 0 {
			err = c.checkSteps(e.Steps, nil)
		}
		if len(left) <= 1 {
			err = errors.Join(err, checkNoneToSpare(e.Steps))
		}
		if err != nil || e.Contradiction() != (len(left) == 0) || (e.Secret != "") != (len(left) == 1) {
			t.Fatalf("%+v leaves %v, explained as %+v: %v", c, left, e, err)
		}
		for _, s := range e.Steps {
			seen[s.Form] = true
			patterns[s.Pattern] = true
		}
	}
	if len(seen) != len(forms)-1 || len(patterns) != len(Patterns)-1 { // all but the list of words
		t.Errorf("only these forms and patterns came up: %v, %v", seen, patterns)
	}
}

func TestFewRecordsNeedASearch(t *testing.T) {
	for _, want := range []struct {
		game     string
		records  int
		searches float64
	}{{"digits", 400, 0.01}, {"mastermind", 300, 0.05}, {"letters", 20, 0.05}} {
		random := rand.New(rand.NewPCG(2, 2))
		var searches, steps, inner float64
		for range times(want.records) {
			c := oneAnswer(random, named(want.game))
			e := must(c.Explain(t.Context()))
			if got := c.candidates(c.allTurns(), nil); e.Secret != got[0] {
				t.Fatalf("%+v gave %s, not %s", c, e.Secret, got)
			}
			if needs(e.Steps, Search) {
				searches++
			}
			for _, s := range e.Steps {
				steps += float64(min(len(s.Turns), 1))
				for _, s := range s.Steps {
					inner += float64(min(len(s.Turns), 1))
				}
			}
		}
		n := float64(times(want.records))
		t.Logf("%s: a search in %.2f%% of %v records; %.1f steps besides fills, and %.1f inside what-ifs",
			want.game, 100*searches/n, n, steps/n, inner/n)
		if searches/n > want.searches || want.game == "digits" && (steps+inner)/n > 12 {
			t.Errorf("%s takes too many searches or steps", want.game)
		}
	}
}

func TestWhatIfsThatComeLaterRepeatNothingKnownByThen(t *testing.T) {
	c := cluesOf("digits", "3817", "1540", "7829", "5784", "4312", "6853")
	e := must(c.Explain(t.Context()))
	if err := errors.Join(c.checkSteps(e.Steps, nil), checkNoneToSpare(e.Steps)); err != nil {
		t.Error(err)
	}
}

func TestALongWhatIfGivesWayToShortOnes(t *testing.T) {
	c := cluesOf("digits", "3605", "1234", "5678", "5480", "4168", "2803")
	e := must(c.Explain(t.Context()))
	if err := c.checkSteps(e.Steps, nil); err != nil {
		t.Error(err)
	}
	for _, s := range e.Steps {
		if len(s.Steps) > 3 {
			t.Errorf("%+v is followed for %d steps", s.Assume, len(s.Steps))
		}
	}
}

func TestASolutionStatesNoFactThatNothingUses(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 7))
	for range times(60) {
		c := oneAnswer(random, named("lock"))
		var used []Fact
		for _, s := range slices.Backward(must(c.Explain(t.Context())).Steps) {
			if slices.ContainsFunc(s.Facts, func(f Fact) bool { return f.Kind != At && !slices.Contains(used, f) }) {
				t.Fatalf("%v: %+v says too much", c.Turns, s)
			}
			used = append(used, s.Uses...)
		}
	}
}

func TestStepsAsJSON(t *testing.T) {
	e := must(cluesOf("digits", "5619", "1234", "5678").Explain(t.Context()))
	const want = `{"technique":"sum","pattern":"the_rest","turns":[1,2],"uses":[],"facts":[{"kind":"count","symbols":"09","min":1,"max":1}],`
	if got := string(must(json.Marshal(e.Steps))); !strings.Contains(got, want) {
		t.Errorf("%s lacks %s", got, want)
	}
	count := Fact{Kind: Count, Symbols: "1", Max: 2}
	if got := string(must(json.Marshal(count))); got != `{"kind":"count","symbols":"1","min":0,"max":2}` {
		t.Error(got)
	}
	random := rand.New(rand.NewPCG(3, 3))
	for range 100 {
		steps := must(smallClues(random, 1).Explain(t.Context())).Steps
		var stored []Step
		if err := json.Unmarshal(must(json.Marshal(steps)), &stored); err != nil || !reflect.DeepEqual(stored, steps) {
			t.Fatalf("%+v came back as %+v: %v", steps, stored, err)
		}
	}
}

func TestExplainStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := cluesOf("digits", "1234", "5678").Explain(ctx); !errors.Is(err, context.Canceled) {
		t.Error(err)
	}
}
