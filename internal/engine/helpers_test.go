package engine

import (
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/moo/moo/game"
	"pgregory.net/rapid"
)

const symbols36 = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"

var slow = flag.Bool("slow", false, "also check the totals that take long")

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func named(name string, changes ...func(*game.Rules)) game.Rules {
	rules, _ := game.Named(name)
	for _, change := range changes {
		change(&rules)
	}
	return rules
}

func alphabet(symbols string) func(*game.Rules) { return func(r *game.Rules) { r.Alphabet = symbols } }
func length(n int) func(*game.Rules)            { return func(r *game.Rules) { r.Length = n } }
func tries(n int) func(*game.Rules)             { return func(r *game.Rules) { r.Tries = n } }

func rareWords(r *game.Rules) { r.RareWords = true }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func second[T any](_ T, err error) error { return err }

func turnsOf(secret game.Code, guesses ...game.Code) (turns []game.Turn) {
	for _, guess := range guesses {
		turns = append(turns, game.Turn{Guess: guess, Clue: game.Compare(secret, guess)})
	}
	return turns
}

func secretsOf(rules game.Rules) []game.Code {
	var all []game.Code
	for index := range rules.Secrets() {
		all = append(all, rules.Secret(index))
	}
	return all
}

// anyGuessAsSecret returns rules whose secrets are the given ones' guesses.
func anyGuessAsSecret(rules game.Rules) game.Rules {
	rules.Repeats = rules.GuessRepeats
	rules.LeadingZero = true
	return rules
}

func guessesOf(rules game.Rules) []game.Code { return secretsOf(anyGuessAsSecret(rules)) }

func randomGuess(rules game.Rules, random *rand.Rand) game.Code {
	if words := rules.ListedGuesses(); words != nil {
		return words[random.IntN(len(words))]
	}
	rules = anyGuessAsSecret(rules)
	return rules.Secret(random.Int64N(rules.Secrets()))
}

func smallRules(mostGuesses int) *rapid.Generator[game.Rules] {
	alphabets := []string{"01", "012", "102", "0123", "2103", "01234", "012345", "6543210", "ABCDEFGH"}
	return rapid.Custom(func(t *rapid.T) game.Rules {
		for {
			r := game.Rules{
				Alphabet:    rapid.SampledFrom(alphabets).Draw(t, "alphabet"),
				Length:      rapid.IntRange(1, 8).Draw(t, "length"),
				Repeats:     rapid.Bool().Draw(t, "repeats"),
				LeadingZero: rapid.Bool().Draw(t, "leadingZero"),
			}
			r.GuessRepeats = r.Repeats || rapid.Bool().Draw(t, "guessRepeats")
			for ; r.Length > 0; r.Length-- {
				if r.Validate() == nil && anyGuessAsSecret(r).Secrets() <= int64(mostGuesses) {
					return r
				}
			}
		}
	})
}

// playRandomly returns a position after a few truthful turns, and its candidates by brute force.
func playRandomly(t *rapid.T, rules game.Rules, mostTurns int) (*Position, []game.Code) {
	p := must(New(rules))
	candidates := secretsOf(rules)
	secret := rapid.SampledFrom(candidates).Draw(t, "secret")
	for _, guess := range rapid.SliceOfN(rapid.SampledFrom(guessesOf(rules)), 0, mostTurns).Draw(t, "guesses") {
		clue := game.Compare(secret, guess)
		p = must(p.After(t.Context(), game.Turn{Guess: guess, Clue: clue}))
		candidates = slices.DeleteFunc(candidates, func(c game.Code) bool { return game.Compare(c, guess) != clue })
	}
	return p, candidates
}

// anyCodes draws a space of any size, and returns it with a generator of its codes.
func anyCodes(t *rapid.T) (*space, *rapid.Generator[code]) {
	size := rapid.IntRange(2, game.MaxSymbols).Draw(t, "symbols")
	rules := game.Rules{
		Alphabet:     symbols36[:size],
		Length:       rapid.IntRange(1, game.MaxLength).Draw(t, "length"),
		GuessRepeats: true,
	}
	sp := newSpace(rules, rapid.SampledFrom([]told{bothCounts, placedOnly}).Draw(t, "told"))
	return sp, rapid.Custom(func(t *rapid.T) (c code) {
		for i := range sp.length {
			c[i] = uint8(rapid.IntRange(0, size-1).Draw(t, "symbol"))
		}
		return c
	})
}
