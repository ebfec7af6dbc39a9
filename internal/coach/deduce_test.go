package coach

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/logic"
	"pgregory.net/rapid"
)

func TestFactsComeEasiestFirstAndStoredOnesAreNotRepeated(t *testing.T) {
	r := recordOf(named("digits"), "3078", "7901", "1259")
	for _, test := range []struct {
		told []string
		want string
	}{
		{nil, "out 1259 0"},
		{[]string{"out 1 0", "out 2 0"}, "out 59 0"},
		{[]string{"out 1259 0"}, "in 70 0"},
		{[]string{"out 1259 0", "in 7 0", "in 0 0"}, "not_at 7 1;not_at 0 3"},
	} {
		if got := must(r.Deduce(t.Context(), test.told)).Key(); got != test.want {
			t.Errorf("after %q: %q, want %q", test.told, got, test.want)
		}
	}
}

func TestAPurposeNamesOnlyOpenQuestions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ctx := context.Background()
		r := smallRecord(t, 0)
		r.Turns = r.Turns[:min(len(r.Turns), 3)]
		p := must(r.Position(ctx))
		guess := must(r.Hint(ctx)).Guess
		purpose := r.hintFor(ctx, p, guess).Purpose

		codes := fitting(r, math.MaxUint)
		questions := purpose.Places
		for _, s := range purpose.Symbols {
			questions = append(questions, logic.Fact{Kind: logic.In, Symbol: string(s)})
		}
		for _, f := range questions {
			isFalse := func(code game.Code) bool { return !f.TrueOf(code) }
			if !f.TrueOf(guess) || !slices.ContainsFunc(codes, f.TrueOf) || !slices.ContainsFunc(codes, isFalse) {
				t.Fatalf("%s does not test %+v among %v", guess, f, codes)
			}
		}
		for _, s := range purpose.Copies {
			copies := func(code game.Code) int { return strings.Count(string(code), string(s)) }
			if !slices.ContainsFunc(codes, func(code game.Code) bool { return copies(code) != copies(codes[0]) }) {
				t.Fatalf("all of %v have as many of %c", codes, s)
			}
		}
		clues := map[game.Clue]bool{}
		for _, code := range codes {
			clues[game.Compare(code, guess)] = true
		}
		isDecisive := len(clues) == len(codes)
		asksNothing := len(questions) == 0 && purpose.Copies == ""
		if len(codes) > 1 && (purpose.Decisive != isDecisive || asksNothing) {
			t.Fatalf("%s among %v: %+v", guess, codes, purpose)
		}
	})
}
