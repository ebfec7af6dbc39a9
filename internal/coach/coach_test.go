package coach

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"math"
	"math/bits"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
	"pgregory.net/rapid"
)

var (
	slow   = flag.Bool("slow", false, "also check the averages that take long")
	update = flag.Bool("update", false, "write averages.json")
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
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

func recordOf(rules game.Rules, secret game.Code, guesses ...game.Code) Record {
	r := Record{Rules: rules}
	for _, guess := range guesses {
		r.Turns = append(r.Turns, game.Turn{Guess: guess, Clue: game.Compare(secret, guess)})
	}
	return r
}

func anySecret(t *rapid.T, rules game.Rules) game.Code {
	return rules.Secret(rapid.Int64Range(0, rules.Secrets()-1).Draw(t, "code"))
}

// smallRecord is truthful, but for up to so many turns.
func smallRecord(t *rapid.T, lies int) Record {
	repeats := rapid.Bool().Draw(t, "repeats")
	zero := rapid.Bool().Draw(t, "zero")
	r := Record{Rules: game.Rules{Alphabet: "012345", Length: 3, Repeats: repeats, GuessRepeats: repeats, LeadingZero: zero}}
	secret := anySecret(t, r.Rules)
	for range rapid.IntRange(1, 7).Draw(t, "turns") {
		r.Turns = append(r.Turns, recordOf(r.Rules, secret, anySecret(t, r.Rules)).Turns...)
	}
	for range lies {
		turn := &r.Turns[rapid.IntRange(0, len(r.Turns)-1).Draw(t, "lie")]
		turn.Clue = game.Compare(anySecret(t, r.Rules), turn.Guess)
	}
	return r
}

// fitting tries every secret against the turns in a set of bits.
func fitting(r Record, set uint) (codes []game.Code) {
	for index := range r.Rules.Secrets() {
		code := r.Rules.Secret(index)
		fits := true
		for i, turn := range r.Turns {
			fits = fits && (set>>i&1 == 0 || game.Compare(code, turn.Guess) == turn.Clue)
		}
		if fits {
			codes = append(codes, code)
		}
	}
	return codes
}

func checkSmallest(t *rapid.T, r Record, cited []int, proves func([]game.Code) bool) {
	var set uint
	for _, number := range cited {
		set |= 1 << (number - 1)
	}
	if !proves(fitting(r, set)) {
		t.Fatalf("turns %v prove nothing", cited)
	}
	for other := range uint(1) << len(r.Turns) {
		if bits.OnesCount(other) == len(cited)-1 && proves(fitting(r, other)) {
			t.Fatalf("turns %v are more than %b", cited, other)
		}
	}
}

func TestDiagnosisAgreesWithBruteForce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := smallRecord(t, rapid.IntRange(1, 4).Draw(t, "lies"))
		s := must(r.Solve(context.Background()))
		want := fitting(r, math.MaxUint)
		if s.Candidates != len(want) || (s.Diagnosis == nil) != (len(want) > 0) {
			t.Fatalf("%+v, want %d candidates", s, len(want))
		}
		if len(want) > 0 {
			return
		}
		var suspects []int
		for i, turn := range r.Turns {
			others := fitting(r, ^(1 << i))
			if len(others) == 0 {
				continue
			}
			clues := map[game.Clue]bool{}
			for _, code := range others {
				clues[game.Compare(code, turn.Guess)] = true
			}
			got := s.Corrections[len(suspects)].Clues
			suspects = append(suspects, i+1)
			if len(got) != len(clues) || slices.ContainsFunc(got, func(c game.Clue) bool { return !clues[c] }) {
				t.Fatalf("turn %d should be one of %v, not %v", i+1, clues, got)
			}
		}
		if !slices.Equal(suspects, s.Suspects) {
			t.Fatalf("suspects %v, want %v", s.Suspects, suspects)
		}
		if len(suspects) == 0 {
			checkSmallest(t, r, s.Conflict, func(codes []game.Code) bool { return len(codes) == 0 })
		}
	})
}

func TestHintFigures(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := smallRecord(t, 0)
		r.Hard = rapid.Bool().Draw(t, "hard")
		hint := must(r.Hint(context.Background()))
		codes := fitting(r, math.MaxUint)
		sum, worst := 0, 0
		for _, secret := range codes {
			if after := r; secret != hint.Guess {
				after.Turns = append(slices.Clip(r.Turns), recordOf(r.Rules, secret, hint.Guess).Turns...)
				left := must(after.Left(t.Context())).Candidates
				sum += left
				worst = max(worst, left)
			}
		}
		canWin := slices.Contains(codes, hint.Guess)
		countsAgree := hint.Candidates == len(codes) && hint.Worst == worst && hint.Average == float64(sum)/float64(len(codes))
		breaksHardMode := r.Hard && !canWin
		if !countsAgree || hint.CanWin != canWin || breaksHardMode {
			t.Fatalf("%+v for %v", hint, codes)
		}
	})
}

func TestTheCoachFindsNoFaultWithItself(t *testing.T) {
	for _, name := range game.Names() {
		for _, hard := range []bool{false, true} {
			r := Record{Rules: named(name), Hard: hard}
			secret := r.Rules.Secret(r.Rules.Secrets() / 3)
			for !r.Solved() {
				guess := must(r.Hint(t.Context())).Guess
				r.Turns = append(r.Turns, recordOf(r.Rules, secret, guess).Turns...)
			}
			review := must(r.Review(t.Context()))
			isFaulted := func(v Verdict) bool { return v.Coach != v.Guess }
			if slices.ContainsFunc(review.Turns, isFaulted) || review.Costliest != 0 {
				t.Errorf("%s, hard %v: %+v", name, hard, review)
			}
		}
	}
}

func TestLuckAveragesOut(t *testing.T) {
	rules := game.Rules{Alphabet: "012345", Length: 3}
	var sum, spread float64
	for index := range rules.Secrets() {
		secret := rules.Secret(index)
		guesses := []game.Code{"123", "405", "152", "314", secret}
		luck := must(recordOf(rules, secret, guesses[:min(slices.Index(guesses, secret)+1, 4)]...).Review(t.Context())).Saved
		sum += luck
		spread = max(spread, math.Abs(luck))
	}
	if math.Abs(sum) > 1e-9 || spread < 1 {
		t.Errorf("luck sums to %v, and reaches %v", sum, spread)
	}
}

func TestReviewFindsTheWastedTurn(t *testing.T) {
	review := must(recordOf(named("digits"), "7408", "1234", "5678", "1234", "7408").Review(t.Context()))
	v := review.Turns[2]
	toldNothing := v.Cost == 1 && v.Before == v.After && math.Abs(v.Saved) < 1e-9
	isRuledOutAlone := v.RuledOutBy == 1 && review.Turns[3].RuledOutBy == 0
	if review.Costliest != 3 || !toldNothing || !isRuledOutAlone {
		t.Errorf("%+v", review)
	}
}

func TestAssistantKeepsTheOtherTurns(t *testing.T) {
	a := must(NewAssistant(Source{}, "placed-misplaced"))
	a = must(must(must(a.Add(t.Context(), "1a1b", "1234")).Add(t.Context(), "5678 2 2", "0000")).Add(t.Context(), "9021=1A1B", ""))
	if must(a.Solve(t.Context())).Candidates != 0 {
		t.Fatal("these turns should conflict")
	}
	a = must(a.Fix(t.Context(), " 2: 1 bull 1 cow"))
	for _, bad := range []func() (Assistant, error){
		func() (Assistant, error) { return a.Fix(t.Context(), "4 1A") },
		func() (Assistant, error) { return a.Fix(t.Context(), "1") },
		func() (Assistant, error) { return a.Add(t.Context(), "5A", "1234") },
		func() (Assistant, error) { return a.Add(t.Context(), "hello", "1234") },
		func() (Assistant, error) { return a.Add(t.Context(), "123 1A", "1234") },
		func() (Assistant, error) { return a.Add(t.Context(), "1234 1A"+strings.Repeat("\n", longestEntry), "") },
	} {
		if kept, err := bad(); err == nil || !slices.Equal(kept.Turns, a.Turns) {
			t.Errorf("%v, with turns %v", err, kept.Turns)
		}
	}
	clue := game.Clue{Present: 2, Placed: 1}
	want := []game.Turn{{Guess: "1234", Clue: clue}, {Guess: "5678", Clue: clue}, {Guess: "9021", Clue: clue}}
	if !slices.Equal(a.Turns, want) || !slices.Equal(must(a.Undo()).Turns, want[:2]) || a.Solved() {
		t.Errorf("turns %v", a.Turns)
	}
	a = must(a.AddRecord(t.Context(), "title\n0123 0A1B\n0123 0A1B"))
	if len(a.Turns) != 5 {
		t.Errorf("after a paste: %v", a.Turns)
	}
}

func TestAverages(t *testing.T) {
	measured := map[string]float64{}
	for _, name := range game.Names() {
		rules := named(name)
		var options engine.Options
		if rules.Secrets() > 10_000 && !*slow {
			if Average(name) == 0 {
				t.Errorf("%s has no average", name)
			}
			continue
		}
		if rules.Secrets() > 100_000 {
			options.Sample, options.Seed = 5000, 1
		}
		s := must(must(engine.New(rules)).Strategy(t.Context(), options))
		t.Logf("%s: total %d, by guesses %v", name, s.Total, s.Histogram)
		measured[name] = math.Round(1e4*float64(s.Total)/float64(s.Secrets)) / 1e4
		if measured[name] != Average(name) && !*update {
			t.Errorf("%s: %v, but the file has %v", name, measured[name], Average(name))
		}
	}
	if *update && *slow {
		must(0, os.WriteFile("averages.json", append(must(json.MarshalIndent(measured, "", "  ")), '\n'), 0o644))
	}
}

var twelveTurns = recordOf(named("letters"), "MOUSE",
	"AAAAB", "CCDDE", "FGHIJ", "KKLMN", "PQRST", "HELLO", "VWXYZ", "TUNAS", "SOLID", "EMOUS", "MOSUE", "MOUSE")

func BenchmarkSolveLetters(b *testing.B) {
	r := twelveTurns
	r.Turns = r.Turns[:4]
	for b.Loop() {
		latest.Store(nil)
		must(r.Solve(b.Context()))
	}
}

func BenchmarkDiagnoseLetters(b *testing.B) {
	r := twelveTurns
	r.Turns = slices.Clone(r.Turns[:11])
	for _, wrong := range []int{0, 2, 6} {
		r.Turns[wrong].Present = 1
	}
	for b.Loop() {
		latest.Store(nil)
		if len(must(r.Solve(b.Context())).Conflict) == 0 {
			b.Fatal("no conflict")
		}
	}
}

func BenchmarkDeduceLetters(b *testing.B) {
	r := twelveTurns
	r.Turns = r.Turns[:9]
	for b.Loop() {
		latest.Store(nil)
		must(r.Deduce(b.Context(), nil))
	}
}

func BenchmarkReviewLetters(b *testing.B) {
	for b.Loop() {
		latest.Store(nil)
		must(twelveTurns.Review(b.Context()))
	}
}

func TestTheClosestCorrectionComesFirst(t *testing.T) {
	r := Record{Rules: named("bulls"), Turns: []game.Turn{{Guess: "1234", Clue: game.Clue{Present: 4, Placed: 3}}}}
	clues := must(r.Solve(t.Context())).Corrections[0].Clues
	if got := fmt.Sprint(clues[:3], clues[len(clues)-1]); got != "[2A1B 2A2B 3A0B] 0A0B" {
		t.Error(got)
	}
}

func TestAWinLeavesNoAnagramWherePresentCountsAlone(t *testing.T) {
	r := Record{Rules: named("bulls"), Turns: []game.Turn{turnOf("1234", 4, 0), turnOf("1243", 4, 4)}, PresentOnly: true}
	if s := must(r.Solve(t.Context())); s.Candidates != 1 || s.Suggestion != "1243" || s.Hint.Candidates != 1 {
		t.Errorf("%+v, with %+v", s, s.Advice)
	}
}
