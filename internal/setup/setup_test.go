package setup

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"

	"github.com/moo/moo/game"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

func anyChallenge(t *rapid.T) Challenge {
	p := Challenge{Game: rapid.SampledFrom(game.Names()).Draw(t, "game")}
	p.Rules, _ = game.Named(p.Game)
	if p.Rules.Words {
		p.Rules.RareWords = rapid.Bool().Draw(t, "rare")
	} else if rapid.Bool().Draw(t, "custom") {
		alphabets := []string{p.Rules.Alphabet, "10", "金木水火土", "🐮🐷🐔", idSymbols + "ILOU"}
		p.Rules.Alphabet = rapid.SampledFrom(alphabets).Draw(t, "alphabet")
		p.Rules.Length = rapid.IntRange(1, game.MaxLength).Draw(t, "length")
		p.Rules.Tries = rapid.IntMin(0).Draw(t, "tries")
		p.Rules.Repeats = rapid.Bool().Draw(t, "repeats") || p.Rules.Length > len([]rune(p.Rules.Alphabet))
		p.Rules.GuessRepeats = p.Rules.Repeats || rapid.Bool().Draw(t, "guessRepeats")
		p.Rules.LeadingZero = rapid.Bool().Draw(t, "zero")
	}
	p.Secret = p.Rules.Secret(rapid.Int64Range(0, p.Rules.Secrets()-1).Draw(t, "secret"))
	return p
}

func TestAnIDHoldsItsChallengeAndCatchesSlips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := anyChallenge(t)
		id := p.ID()
		for _, text := range []string{id, strings.ToLower(id), " " + id[:4] + "-" + strings.ReplaceAll(id[4:], "0", "o") + "\n"} {
			if got, _, err := ParseID(text); got != p {
				t.Fatalf("%q gives %+v, %v", text, got, err)
			}
		}
		for at := range id {
			other := string(rapid.SampledFrom([]byte(idSymbols)).Draw(t, "symbol"))
			swapped := id[:max(at-1, 0)] + id[at:at+1] + id[max(at-1, 0):at] + id[at+1:]
			slips := []string{id[:at], id[at+1:], id[:at] + id[at+1:], id[:at] + other + id[at+1:], id + other, swapped}
			for _, slip := range slips {
				if _, _, err := ParseID(slip); err == nil && slip != id {
					t.Fatalf("%s passes for %s", slip, id)
				}
			}
		}
	})
}

func FuzzParseID(f *testing.F) {
	f.Add("A8KM9KE0WGW99KW1QNM5D94E51WQ43PBXBQAR4")
	f.Fuzz(func(t *testing.T, text string) {
		if p, _, err := ParseID(text); err == nil && p.Check() != nil {
			t.Errorf("%q gives %+v", text, p)
		}
	})
}

// Players hold these ids, so every version must read them.
func TestReleasedIDs(t *testing.T) {
	var ids map[string]Challenge
	text, _ := os.ReadFile("testdata/ids-v1.json")
	if err := json.Unmarshal(text, &ids); err != nil || len(ids) == 0 {
		t.Fatal(err)
	}
	for id, want := range ids {
		if got, _, err := ParseID(id); got != want {
			t.Errorf("%s gives %+v, %v", id, got, err)
		}
	}
}

// Friends on different versions must get the same puzzle.
func TestDailySecretsNeverChange(t *testing.T) {
	for date, secrets := range map[string]string{
		"2026-01-01": "5309 LUOMJ 6953 2656 85828",
		"2026-12-25": "1086 PMWCJ 9726 1563 46686",
		"2028-02-29": "5791 JLPOM 1724 1422 58765",
	} {
		for i, want := range strings.Fields(secrets) {
			if got := DailySecret(game.Names()[i], date); string(got) != want {
				t.Errorf("%s on %s is %s, want %s", game.Names()[i], date, got, want)
			}
		}
	}
}

// Of all the inputs that the draw accepts, each gives another secret, and none is left out.
func TestEverySecretIsEquallyLikely(t *testing.T) {
	rules, _ := game.Named("digits")
	seen := map[game.Code]int{}
	for input := range 1 << 13 {
		if secret, err := RandomSecret(rules, bytes.NewReader([]byte{byte(input >> 8), byte(input)})); err == nil {
			seen[secret]++
			if seen[secret] > 1 || rules.CheckSecret(secret) != nil {
				t.Fatalf("%s came %d times", secret, seen[secret])
			}
		}
	}
	if len(seen) != 4536 {
		t.Errorf("%d secrets can be drawn", len(seen))
	}
}

func TestAnIDIsFoundInWhatFriendsSend(t *testing.T) {
	const id = "AG88V6WX9RZ44E"
	for _, text := range []string{
		"https://moo.example/#id=" + id, "http://a.example/#id=" + id + "&from=groupmessage", id + "。", "(" + id + ")",
		"来玩：http://192.0.2.1:8080/#id=" + id + "。快点", "A friend can play it: moo play --id " + id, "http://a.example/%23id%3D" + id,
	} {
		if c, _, err := ParseID(text); c.Secret != "MOUSE" {
			t.Errorf("%q gives %+v, %v", text, c, err)
		}
	}
}

func TestSymbolsAreReadAsPeopleMeanThem(t *testing.T) {
	for text, want := range map[string]string{
		"金 木 水": "金木水", "A-F": "ABCDEF", "0-3, x～z": "0123XYZ", "a/b/c": "ABC", "+-*": "+-*", "F-A": "F-A", "1 .. 4": "1234",
	} {
		rules, _ := Changes{Symbols: &text, Length: new(2)}.Rules(DefaultGame)
		if rules.Alphabet != want {
			t.Errorf("%q gives %q", text, rules.Alphabet)
		}
	}
}

func TestAPuzzlesIDCarriesItsClues(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c := anyChallenge(t)
		puzzle := &Puzzle{Level: rapid.SampledFrom(Levels).Draw(t, "level")}
		for _, index := range rapid.SliceOfN(rapid.Int64Range(0, c.Rules.Secrets()-1), 0, 40).Draw(t, "given") {
			if guess := c.Rules.Secret(index); guess != c.Secret {
				puzzle.Given = append(puzzle.Given, guess)
			}
		}
		id := c.IDWith(puzzle)
		if got, gotPuzzle, err := ParseID("see /#id=" + id + ")"); got != c || !reflect.DeepEqual(gotPuzzle, puzzle) {
			t.Fatalf("%s gives %+v, %+v, %v", id, got, gotPuzzle, err)
		}
		for _, slip := range []string{"A" + id[1:], id[:len(id)-1], "B" + c.ID()[1:]} {
			if _, _, err := ParseID(slip); err == nil {
				t.Fatalf("%s passes for %s", slip, id)
			}
		}
	})
}

// Players hold these too, whatever becomes of the generator.
func TestReleasedPuzzleIDs(t *testing.T) {
	for id, want := range map[string]string{
		"BXA10BNNJ67SE5A55910G883175M3W92N":              "lock 172 &{medium [219 523 160 519 758 756]}",
		"BWPH4QSJ4CC5NQDV56C915930QC":                    "digits 4512 &{expert [2856 8465 1549 5831]}",
		"B7XVCMXHH5ZPBTX2Z1B93WPWXP16S8E28E9NZYAZMMCQD0": "lock 木火土 &{easy [土金水 木金火 水土火]}",
	} {
		if c, puzzle, err := ParseID(id); fmt.Sprintf("%s %s %v", c.Game, c.Secret, puzzle) != want {
			t.Errorf("%s gives %+v, %+v, %v", id, c, puzzle, err)
		}
	}
}
