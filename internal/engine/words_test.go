package engine

import (
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/moo/moo/game"
)

func TestWordsAreCountedAsByBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, rules := range []game.Rules{named("words"), named("words", rareWords)} {
		for range 10 {
			candidates := slices.Sorted(slices.Values(secretsOf(rules)))
			secret := candidates[random.IntN(len(candidates))]
			p := must(New(rules))
			for _, turn := range turnsOf(secret, randomGuess(rules, random), "XZGEV", randomGuess(rules, random)) {
				if got := must(p.First(t.Context(), p.count)); !slices.Equal(got, candidates) {
					t.Fatalf("before %v: %v, want %v", turn, got, candidates)
				}
				p = must(p.After(t.Context(), turn))
				candidates = slices.DeleteFunc(candidates, func(c game.Code) bool { return game.Compare(c, turn.Guess) != turn.Clue })
			}
		}
	}
}

func TestHintsAreLegalWordsUnderEveryRule(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	noRepeats := func(r *game.Rules) { r.GuessRepeats = false }
	for _, change := range []func(*game.Rules){tries(0), tries(2), tries(3), tries(5), rareWords, noRepeats} {
		rules := named("words", change)
		for _, hard := range []bool{false, true} {
			p := must(New(rules))
			secret := p.Sample(1, random.Uint64())[0]
			var turns []game.Turn
			for guess := game.Code(""); guess != secret; {
				guess = must(p.Suggest(t.Context(), hard)).Guess
				if err := rules.CheckGuess(guess); err != nil || len(turns) > 12 {
					t.Fatalf("%+v after %v: %s, %v", rules, turns, guess, err)
				}
				turns = append(turns, turnsOf(secret, guess)...)
				p = must(p.After(t.Context(), turns[len(turns)-1]))
			}
		}
	}
}

// A guess that tells all candidates apart is as good as any other that does, and a candidate is better.
func TestAHintIsTheMostFamiliarOfEquals(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	words := named("words").ListedGuesses()
	for checked := 0; checked < 15; {
		p := randomPositions(named("words"), random)[1]
		if p.count > 10 {
			continue
		}
		candidates := must(p.First(t.Context(), p.count))
		tellsApart := func(guess game.Code) bool {
			clues := map[game.Clue]bool{}
			for _, secret := range candidates {
				clues[game.Compare(secret, guess)] = true
			}
			return len(clues) == p.count
		}
		winners := slices.DeleteFunc(slices.Clone(words), func(word game.Code) bool { return !tellsApart(word) })
		if len(winners) == 0 {
			continue
		}
		checked++
		hint := must(p.Suggest(t.Context(), false)).Guess
		want := winners[max(slices.IndexFunc(winners, func(word game.Code) bool { return slices.Contains(candidates, word) }), 0)]
		// A candidate that leaves one pair together has the same total as another word that leaves none.
		if slices.Index(words, hint) > slices.Index(words, want) {
			t.Errorf("the hint for %v is %s, and %s is more familiar", candidates, hint, want)
		}
	}
}

func TestWordsBookAddsUp(t *testing.T) {
	start := must(New(named("words")))
	first, _ := start.lookUp()
	if total := totalOfParts(t.Context(), start, first.guess); total != first.total || first.proved {
		t.Errorf("the first page has %+v, and its parts total %d", first, total)
	}
	for _, part := range start.parts(t.Context(), first.guess) {
		if listed, ok := part.lookUp(); ok && (part.count <= 60 || *slow) {
			if want := prove(part, 0); !reflect.DeepEqual(listed, want) {
				t.Errorf("after %v: the page has %+v, want %+v", part.played, listed, want)
			}
		}
	}
}

func TestCluesOfThePresentCountAlone(t *testing.T) {
	for _, rules := range []game.Rules{named("words"), named("mastermind"), named("digits")} {
		secrets := secretsOf(rules)
		turn := turnsOf(secrets[100], secrets[700])[0]
		secrets = slices.DeleteFunc(secrets, func(c game.Code) bool { return game.Compare(c, turn.Guess).Present != turn.Present })
		want := map[game.Clue]int{}
		firsts := map[rune]bool{}
		for _, secret := range secrets {
			want[game.Clue{Present: game.Compare(secret, secrets[0]).Present}]++
			firsts[rune(secret[0])] = true
		}
		p := must(must(NewPresentOnly(rules)).After(t.Context(), turn))
		if got := must(p.Split(t.Context(), secrets[0])); !maps.Equal(got, want) {
			t.Errorf("after %v the parts are %v, want %v", turn, got, want)
		}
		if got := must(p.Symbols(t.Context()))[0]; len(got) != len(firsts) {
			t.Errorf("after %v the first symbol is one of %s", turn, got)
		}
		if won := must(p.After(t.Context(), turnsOf(secrets[0], secrets[0])...)); !slices.Equal(must(won.First(t.Context(), 2)), secrets[:1]) {
			t.Errorf("winning with %s leaves %d candidates", secrets[0], won.count)
		}
	}
}
