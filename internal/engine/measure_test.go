package engine

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestFloorsRuleOutNoGoodGuess(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p, _ := playRandomly(t, smallRules(2000).Draw(t, "rules"), 2)
		sym := p.symmetry()
		guesses := slices.Collect(sym.guesses())
		if sym.countGuesses() != int64(len(guesses)) {
			t.Fatalf("%d guesses, counted as %d", len(guesses), sym.countGuesses())
		}
		withPresent := promise
		withPresent.present = true
		all := []measure{entropy, largestPart, mostParts, expectedSize, promise, withPresent}
		j := all[rapid.IntRange(0, len(all)-1).Draw(t, "measure")].against(p.sp, p.all())
		limit := rapid.IntRange(1, 10).Draw(t, "limit")
		want := bestOf(t.Context(), j.rate, slices.Values(guesses), limit)
		if got := j.bestOfAll(t.Context(), &sym, limit); !slices.Equal(got, want) {
			t.Fatalf("%v, want %v", p.sp.decodeAll(got), p.sp.decodeAll(want))
		}
	})
}
