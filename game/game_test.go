package game_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/moo/moo/game"
)

func named(name string) game.Rules {
	rules, _ := game.Named(name)
	return rules
}

func reason(err error) game.Reason {
	if refusal, ok := errors.AsType[*game.Error](err); ok {
		return refusal.Reason
	}
	return ""
}

func TestNamedGamesHaveTheirPublishedSizes(t *testing.T) {
	want := map[string]int64{"digits": 4536, "letters": 7893600, "bulls": 5040, "mastermind": 1296, "super": 32768, "lock": 720, "words": 1343}
	for _, name := range game.Names() {
		if err := named(name).Validate(); err != nil || named(name).Secrets() != want[name] {
			t.Errorf("%s: %d secrets, %v", name, named(name).Secrets(), err)
		}
	}
}

// allCodes lists every row of symbols in alphabet order.
func allCodes(r game.Rules) []game.Code {
	codes := []game.Code{""}
	for range r.Length {
		var longer []game.Code
		for _, code := range codes {
			for _, s := range r.Alphabet {
				longer = append(longer, code+game.Code(s))
			}
		}
		codes = longer
	}
	return codes
}

func TestIndexMapsOntoEveryLegalSecretOnce(t *testing.T) {
	for _, r := range []game.Rules{
		named("digits"), named("bulls"), named("mastermind"),
		{Alphabet: "AB0C", Length: 3},
		{Alphabet: "10", Length: 5, Repeats: true, GuessRepeats: true},
		{Alphabet: "金木水火土", Length: 5},
	} {
		var index int64
		for _, code := range allCodes(r) {
			if r.CheckSecret(code) != nil {
				continue
			}
			if got := r.Secret(index); got != code {
				t.Fatalf("%+v: secret %d is %s, want %s", r, index, got, code)
			}
			index++
		}
		if index != r.Secrets() {
			t.Errorf("%+v: %d legal secrets, but Secrets says %d", r, index, r.Secrets())
		}
	}
}

func TestRepeatsCountOnce(t *testing.T) {
	for _, c := range []struct {
		secret, guess   game.Code
		present, placed int
	}{
		{"1234", "1325", 3, 1}, {"1234", "1122", 2, 1}, {"1123", "0111", 2, 1},
		{"5543", "5255", 2, 1}, {"ABCDE", "BBXYZ", 1, 1}, {"ABCDE", "AAAAA", 1, 1},
	} {
		if got := game.Compare(c.secret, c.guess); got != (game.Clue{Present: c.present, Placed: c.placed}) {
			t.Errorf("%s against %s: %+v", c.guess, c.secret, got)
		}
	}
}

func TestCompareAgreesWithCounting(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 20000 {
		alphabet := []rune("0A金B1木")[:2+random.IntN(5)]
		var secret, guess string
		var want game.Clue
		for range 1 + random.IntN(game.MaxLength) {
			s := alphabet[random.IntN(len(alphabet))]
			g := alphabet[random.IntN(len(alphabet))]
			secret = secret + string(s)
			guess = guess + string(g)
			if s == g {
				want.Placed++
			}
		}
		for _, s := range alphabet {
			want.Present += min(strings.Count(secret, string(s)), strings.Count(guess, string(s)))
		}
		if got := game.Compare(game.Code(secret), game.Code(guess)); got != want {
			t.Fatalf("%s against %s: %+v, want %+v", guess, secret, got, want)
		}
	}
}

func TestRulesThatCannotWork(t *testing.T) {
	for _, c := range []struct {
		rules game.Rules
		want  game.Reason
	}{
		{game.Rules{Alphabet: "A", Length: 1}, game.AlphabetSize},
		{game.Rules{Alphabet: named("letters").Alphabet + "0123456789金", Length: 1}, game.AlphabetSize},
		{game.Rules{Alphabet: "ABA", Length: 1}, game.AlphabetRepeat},
		{game.Rules{Alphabet: "AB\x1b", Length: 1}, game.AlphabetSymbol},
		{game.Rules{Alphabet: "AB\u202e", Length: 1}, game.AlphabetSymbol},
		{game.Rules{Alphabet: "AB\xff", Length: 1}, game.AlphabetSymbol},
		{game.Rules{Alphabet: "A B", Length: 1}, game.AlphabetSymbol},
		{game.Rules{Alphabet: "A,B", Length: 1}, game.AlphabetSymbol},
		{game.Rules{Alphabet: "Ab", Length: 1}, game.AlphabetSymbol},
		{game.Rules{Alphabet: "AB", Length: 0}, game.LengthRange},
		{game.Rules{Alphabet: "AB", Length: 11}, game.LengthRange},
		{game.Rules{Alphabet: "AB", Length: 3}, game.TooFewSymbols},
		{game.Rules{Alphabet: "AB", Length: 1, Tries: -1}, game.TriesRange},
		{game.Rules{Alphabet: "AB", Length: 1, Repeats: true}, game.UnguessableSecret},
	} {
		if got := reason(c.rules.Validate()); got != c.want {
			t.Errorf("%+v: %q, want %q", c.rules, got, c.want)
		}
	}
}

func TestWaysToTypeOneGuess(t *testing.T) {
	for _, text := range []string{"ab12", "ＡＢ１２", "ａｂ１２", "a b 1 2", "a,b，1、2", "\uFEFFAB12\r\n", "a\u3000b\t12"} {
		if got := game.Clean(text); got != "AB12" {
			t.Errorf("%q reads as %q", text, got)
		}
	}
}

func TestPrintedTurnKeepsItsGuess(t *testing.T) {
	turns := []game.Turn{{Guess: "1325", Clue: game.Compare("1234", "1325")}}
	if got := fmt.Sprint(turns); got != "[1325 1A2B]" {
		t.Errorf("printed as %s", got)
	}
}

func TestRefusedGuessCostsNoTry(t *testing.T) {
	g, _ := game.New(named("digits"), "1234")
	for guess, want := range map[game.Code]game.Reason{
		"123": game.WrongLength, "12345": game.WrongLength, "12X4": game.ForeignSymbol, "1123": game.RepeatedSymbol,
	} {
		if _, err := g.Guess(guess); reason(err) != want {
			t.Errorf("%s: %v, want %s", guess, err, want)
		}
	}
	if len(g.Turns()) != 0 {
		t.Errorf("turns were spent: %v", g.Turns())
	}
}

func TestDigitsGivesTenTries(t *testing.T) {
	for tenth, want := range map[game.Code]game.Result{"1234": game.Won, "0123": game.Lost} {
		g, _ := game.New(named("digits"), "1234")
		for range 9 {
			g.Guess("5678")
		}
		if _, err := g.Guess(tenth); err != nil || g.Result() != want {
			t.Errorf("tenth guess %s: %s, %v", tenth, g.Result(), err)
		}
		if _, err := g.Guess("1234"); reason(err) != game.GameOver {
			t.Errorf("eleventh guess: %v", err)
		}
	}
}

func TestLettersScore(t *testing.T) {
	for wrong, want := range map[int]int{0: 500, 5: 450, 49: 10, 50: 0, 70: 0} {
		g, _ := game.New(named("letters"), "MOUSE")
		for range wrong {
			g.Guess("AAAAA")
		}
		g.Guess("MOUSE")
		if g.Result() != game.Won || g.Score() != want {
			t.Errorf("after %d wrong guesses: %s, score %d", wrong, g.Result(), g.Score())
		}
	}
}
