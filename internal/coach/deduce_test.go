package coach

import (
	"context"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/logic"
	"pgregory.net/rapid"
)

func TestEachFactIsNewAndFollowsFromASmallestSetOfTurns(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		r := smallRecord(t, 0)
		var keys []string
		var told []logic.Fact
		for f := must(r.Deduce(context.Background(), nil)); f != nil; f = must(r.Deduce(context.Background(), keys)) {
			keys = append(keys, f.Key())
			if f.Kind == "" {
				continue
			}
			fact := logic.Fact{Kind: f.Kind, Symbol: f.Symbol, Position: f.Position}
			if slices.Contains(told, fact) || len(f.Turns) == 0 || f.Kind == logic.Count {
				t.Fatalf("%+v is no news, or of a kind that programs don't know", f)
			}
			told = append(told, fact)
			checkSmallest(t, r, f.Turns, func(codes []game.Code) bool {
				return !slices.ContainsFunc(codes, func(code game.Code) bool { return !fact.TrueOf(code) })
			})
		}
		if left := fitting(r, math.MaxUint); len(left) == 1 && len(told) == 0 {
			t.Fatalf("nothing was told, though the secret must be %s", left[0])
		}
	})
}

func TestFactsComeEasiestFirstAndStoredOnesAreNotRepeated(t *testing.T) {
	r := recordOf(named("digits"), "3078", "7901", "1259")
	for _, test := range []struct {
		told []string
		want Fact
	}{
		{nil, Fact{Kind: logic.Out, Symbol: "1", Turns: []int{2}}},
		{[]string{"out 1 0", "out 2 0"}, Fact{Kind: logic.Out, Symbol: "5", Turns: []int{2}}},
		{[]string{"out 1259 0"}, Fact{Kind: logic.In, Symbol: "7", Turns: []int{1, 2}}},
		{[]string{"out 1259 0", "in 7 0", "in 0 0"}, Fact{Kind: logic.NotAt, Symbol: "7", Position: 1, Turns: []int{1}}},
	} {
		got := must(r.Deduce(t.Context(), test.told))
		got.Steps = nil
		if !reflect.DeepEqual(*got, test.want) {
			t.Errorf("after %q: %+v, want %+v", test.told, got, test.want)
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
		purpose := must(r.purpose(ctx, p, guess, must(p.Split(ctx, guess))))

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
