package logic

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
)

var update = flag.Bool("update", false, "write testdata/puzzles.txt")

// checkByBruteForce tries every secret. One fits all the clues, and for each clue another fits all the rest.
func checkByBruteForce(secrets []game.Code, p Puzzle) error {
	needed := make([]bool, len(p.Turns))
	for _, code := range secrets {
		broken, last := 0, 0
		for i := 0; i < len(p.Turns) && broken < 2; i++ {
			if game.Compare(code, p.Turns[i].Guess) != p.Turns[i].Clue {
				broken++
				last = i
			}
		}
		if (broken == 0) != (code == p.Secret) {
			return fmt.Errorf("%s breaks %d clues", code, broken)
		}
		needed[last] = needed[last] || broken == 1
	}
	if spare := slices.Index(needed, false); spare >= 0 {
		return fmt.Errorf("clue %d can be dropped", spare+1)
	}
	if slices.ContainsFunc(p.Turns, func(t game.Turn) bool { return t.Guess == p.Secret }) {
		return errors.New("a clue is the answer")
	}
	return nil
}

func needs(steps []Step, technique Technique) bool {
	return slices.ContainsFunc(steps, func(s Step) bool { return s.Technique == technique })
}

func suitsLevel(steps []Step, level setup.Level) bool {
	switch {
	case needs(steps, Search):
		return false
	case needs(steps, WhatIf):
		return level == setup.Expert
	case needs(steps, Sum):
		return level == setup.Medium
	}
	return level == setup.Easy
}

func TestPuzzlesAgainstBruteForce(t *testing.T) {
	for name, seeds := range map[string]int{"lock": 620, "digits": 40, "mastermind": 15} {
		rules := named(name)
		secrets := Clues{Rules: rules}.candidates(nil, nil)
		for _, level := range setup.Levels {
			for seed := range times(seeds) {
				p := must(Generate(t.Context(), rules, level, strconv.Itoa(seed)))
				err := errors.Join(checkByBruteForce(secrets, p), checkNoneToSpare(p.Steps))
				if seed%25 == 0 {
					err = errors.Join(err, Clues{Rules: rules, Turns: p.Turns}.checkSteps(p.Steps, nil))
				}
				if err != nil || !suitsLevel(p.Steps, level) || len(p.Turns) > 8 {
					t.Fatalf("%s %s %d: %+v: %v", name, level, seed, p, err)
				}
			}
		}
	}
}

// The dailies are seeds too, so a change here gives players with different releases different puzzles.
func TestSeedsKeepTheirPuzzles(t *testing.T) {
	var got strings.Builder
	for _, name := range []string{"lock", "digits", "bulls", "mastermind", "super", "letters", "words"} {
		for _, level := range setup.Levels {
			for _, seed := range []string{"1", "2", "daily 2027-01-01"} {
				p := must(Generate(t.Context(), named(name), level, seed))
				fmt.Fprintf(&got, "%s %s %q: %s from", name, level, seed, p.Secret)
				for _, turn := range p.Turns {
					fmt.Fprintf(&got, " %s=%s", turn.Guess, turn.Clue)
				}
				got.WriteString("\n")
			}
		}
	}
	const path = "testdata/puzzles.txt"
	if *update {
		must(0, os.WriteFile(path, []byte(got.String()), 0o644))
	}
	if want := string(must(os.ReadFile(path))); got.String() != want {
		t.Errorf("the puzzles have changed. If that is meant, run with -update.\n%s", &got)
	}
}

func TestRulesTooSmallForALevel(t *testing.T) {
	for _, test := range []struct {
		rules game.Rules
		level setup.Level
		want  error
	}{
		{game.Rules{Alphabet: "01", Length: 1}, setup.Easy, refuse.NoPuzzle},
		{game.Rules{Alphabet: "0123456789", Length: 1}, setup.Medium, refuse.NoPuzzle},
		{game.Rules{Alphabet: "0123456789", Length: 1}, setup.Easy, nil},
		{game.Rules{Alphabet: "AB", Length: 2}, setup.Expert, refuse.NoPuzzle},
		{game.Rules{Alphabet: "ABC", Length: 3}, setup.Medium, refuse.NoPuzzle},
		{game.Rules{Alphabet: "ABC", Length: 3}, setup.Easy, nil},
	} {
		if _, err := Generate(t.Context(), test.rules, test.level, "1"); !errors.Is(err, test.want) {
			t.Errorf("%+v: %v", test, err)
		}
	}
}

// Few attempts at ten positions are short enough to be fair, and none of this seed's is.
func TestASeedWithNoFairPuzzleGetsItsFairest(t *testing.T) {
	rules := named("digits")
	rules.Length = 10
	p := must(Generate(t.Context(), rules, setup.Expert, "11"))
	left := Clues{Rules: rules, Turns: p.Turns}
	if got := left.candidates(left.allTurns(), nil); len(got) != 1 || got[0] != p.Secret || !suitsLevel(p.Steps, setup.Expert) {
		t.Errorf("%+v leaves %v", p, got)
	}
}

// The first budget of work finds nothing for these seeds.
func TestBadLuckRefusesNoSeed(t *testing.T) {
	for _, seed := range []string{"12", "29", "113"} {
		if p, err := Generate(t.Context(), named("words"), setup.Expert, seed); err != nil || !suitsLevel(p.Steps, setup.Expert) {
			t.Errorf("seed %s: %+v, %v", seed, p, err)
		}
	}
}

func TestHintsGiveTheSolutionAStepAtATime(t *testing.T) {
	for _, name := range []string{"lock", "digits", "mastermind"} {
		for seed := range times(15) {
			p := must(Generate(t.Context(), named(name), setup.Levels[seed%3], strconv.Itoa(seed)))
			c := Clues{Rules: named(name), Turns: p.Turns}
			var keys []string
			var told []Fact
			for d := must(c.Hint(t.Context(), nil)); len(d) > 0; d = must(c.Hint(t.Context(), keys)) {
				fresh := slices.DeleteFunc(slices.Clone(d), func(s Step) bool { return s.Told })
				keys = append(keys, Key(d))
				told = append(told, factsOf(fresh)...)
				givesAllAtOnce := len(keys) == 1 && len(c.candidates(nil, told)) == 1
				isStrong := func(f Fact) bool { return f.Kind == In || f.Kind == Out || f.Kind == At }
				overshoots := slices.ContainsFunc(factsOf(fresh[:len(fresh)-1]), isStrong)
				if overshoots || len(keys) > len(p.Steps) || givesAllAtOnce {
					t.Fatalf("%s %d: hint %d is %+v", name, seed, len(keys), fresh)
				}
			}
			if left := c.candidates(nil, told); len(left) != 1 {
				t.Fatalf("%s %d: the hints leave %v", name, seed, left)
			}
		}
	}
}
