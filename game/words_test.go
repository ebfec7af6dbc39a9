package game_test

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/moo/moo/game"
)

var write = flag.Bool("write", false, "write the word lists from Debian's scowl package")

const scowl = "/usr/share/dict/scowl"

// SCOWL's sizes, from the most familiar words to the rarest that we take.
var sizes = []int{10, 20, 35, 40, 50, 55, 60, 70, 80}

const largestCommonSize = 40

var (
	fiveLetters  = regexp.MustCompile(`(?m)^[a-z]{5}$`)
	pluralOrPast = regexp.MustCompile(`([^u]s|ed)$`)
	comment      = regexp.MustCompile(`#.*`)
)

func read(t *testing.T, path string) string {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func exclusions(t *testing.T, name string) []string {
	return strings.Fields(comment.ReplaceAllString(read(t, "words/"+name), ""))
}

func wordsOfSize(t *testing.T, size int) (words []string) {
	for _, spelling := range []string{"english", "american", "british"} {
		text := read(t, fmt.Sprintf("%s/%s-words.%d", scowl, spelling, size))
		words = append(words, fiveLetters.FindAllString(text, -1)...)
	}
	slices.Sort(words)
	return words
}

func hasRepeat(word string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values([]byte(word))))) < len(word)
}

func TestWordListsFollowSCOWL(t *testing.T) {
	if _, err := os.Stat(scowl); err != nil && !*write {
		t.Skip("Debian's scowl package is not installed")
	}
	passed := map[string]bool{}
	for _, word := range exclusions(t, "not-words.txt") {
		passed[word] = true
	}
	notSecrets := exclusions(t, "not-secrets.txt")
	var secrets, others []string
	for _, size := range sizes {
		for _, word := range wordsOfSize(t, size) {
			if passed[word] {
				continue
			}
			passed[word] = true
			plain := !hasRepeat(word) && !pluralOrPast.MatchString(word)
			if size <= largestCommonSize && plain && !slices.Contains(notSecrets, word) {
				secrets = append(secrets, word)
			} else {
				others = append(others, word)
			}
		}
	}
	guesses := slices.Concat(secrets, others) // the most familiar first
	slices.Sort(secrets)
	for path, words := range map[string][]string{"words/secrets.txt": secrets, "words/guesses.txt": guesses} {
		if *write {
			if err := os.WriteFile(path, []byte(strings.Join(words, "\n")+"\n"), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		if !slices.Equal(strings.Fields(read(t, path)), words) {
			t.Errorf("%s is not what SCOWL and the exclusions give", path)
		}
	}
}

func wordRules(rare bool) game.Rules {
	rules := named("words")
	rules.RareWords = rare
	return rules
}

func allSecrets(rules game.Rules) (secrets []game.Code) {
	for i := range rules.Secrets() {
		secrets = append(secrets, rules.Secret(i))
	}
	return secrets
}

// Seeds, dailies and puzzles depend on the lists, so these digests must never be updated.
func TestWordListsAreFrozen(t *testing.T) {
	for want, words := range map[string][]game.Code{
		"1343 96cf090c4947e36e":  allSecrets(wordRules(false)),
		"7118 87525115eb46afd8":  allSecrets(wordRules(true)),
		"11053 ce2cb7ff478b16ad": wordRules(false).ListedGuesses(),
	} {
		digest := sha256.Sum256(fmt.Append(nil, words))
		if got := fmt.Sprintf("%d %x", len(words), digest[:8]); got != want {
			t.Errorf("a list is %q, and was %q", got, want)
		}
	}
}

func TestListedWordsAreLegal(t *testing.T) {
	distinct := wordRules(true)
	distinct.GuessRepeats = false
	for _, rules := range []game.Rules{wordRules(false), distinct} {
		for _, secret := range allSecrets(rules) {
			if err := errors.Join(rules.CheckSecret(secret), rules.CheckGuess(secret)); err != nil {
				t.Fatalf("the secret %s: %v", secret, err)
			}
		}
		for _, guess := range rules.ListedGuesses() {
			if err := rules.CheckGuess(guess); err != nil {
				t.Fatalf("the guess %s: %v", guess, err)
			}
		}
	}
}

func TestWordsAreChecked(t *testing.T) {
	for word, want := range map[game.Code][4]game.Reason{ // as symbols, a guess, a secret and a rare secret
		"CRANE": {},
		"FIBRE": {},
		"FIBER": {},
		"BIRDS": {2: game.RareWord},
		"HELLO": {2: game.RepeatedSymbol, 3: game.RepeatedSymbol},
		"XZGEV": {"", game.NotAWord, game.NotAWord, game.NotAWord},
		"CAT":   {game.WrongLength, game.WrongLength, game.WrongLength, game.WrongLength},
	} {
		common, rare := wordRules(false), wordRules(true)
		for i, err := range []error{common.CheckSymbols(word), common.CheckGuess(word), common.CheckSecret(word), rare.CheckSecret(word)} {
			if reason(err) != want[i] {
				t.Errorf("check %d of %s gives %v, want %q", i, word, err, want[i])
			}
		}
	}
}

func TestRulesThatTheListsSettle(t *testing.T) {
	for i, c := range []struct {
		change func(*game.Rules)
		want   game.Reason
	}{
		{func(r *game.Rules) { r.Length = 4 }, game.WordsChanged},
		{func(r *game.Rules) { r.Alphabet = "ABCDEF" }, game.WordsChanged},
		{func(r *game.Rules) { r.Repeats = true }, game.WordsChanged},
		{func(r *game.Rules) { r.LeadingZero = false }, game.WordsChanged},
		{func(r *game.Rules) { r.Words = false }, game.WithoutWords},
		{func(r *game.Rules) { r.Tries = 6 }, ""},
		{func(r *game.Rules) { r.GuessRepeats = false }, ""},
	} {
		rules := wordRules(true)
		c.change(&rules)
		if got := reason(rules.Validate()); got != c.want {
			t.Errorf("change %d gives %q, want %q", i, got, c.want)
		}
	}
}
