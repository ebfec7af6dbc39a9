package game_test

import (
	"strings"
	"testing"
	"unicode"

	"github.com/moo/moo/game"
)

func TestATypedSymbolIsTheOneOfTheGameThatItStandsFor(t *testing.T) {
	const turkish = "IİKR"
	for _, c := range []struct {
		alphabet, typed string
		want            game.Code
		refused         game.Reason
	}{
		{"0123456789", "١٢٣", "123", ""},
		{"0123456789", "१ २ ९", "129", ""},
		{"0123456789", "𝟘𝟡𝟣", "091", ""},
		{"١٢٣", "1۲३", "١٢٣", ""},
		{"12١٢", "1١2", "1١2", ""},
		{"12١٢", "१12", "१12", game.AmbiguousSymbol},
		{"ABC", "ab٣", "AB3", game.ForeignSymbol},
		{turkish, "kir", "KiR", game.AmbiguousSymbol},
		{turkish, "ｋｉｒ\uFE0F", "KiR", game.AmbiguousSymbol},
		{turkish, "kır", "KIR", ""},
		{turkish, "kIr", "KIR", ""},
		{turkish, "kİr", "KİR", ""},
		{turkish, "ki\u0307r", "KİR", ""},
		{"İKR", "kir", "KİR", ""},
		{"IKR", "kir", "KIR", ""},
		{"IKR", "kİr", "KİR", game.ForeignSymbol},
		{"ẞAB", "aßb", "AẞB", ""},
		{"\u2126\u03A9AB", "aωb", "AωB", game.AmbiguousSymbol},
	} {
		rules := game.Rules{Alphabet: c.alphabet, Length: 3}
		got := rules.Clean(c.typed)
		if got != c.want || reason(rules.CheckGuess(got)) != c.refused {
			t.Errorf("%s in %s is %s: %v", c.typed, c.alphabet, got, rules.CheckGuess(got))
		}
		if again := rules.Clean(string(got)); again != got {
			t.Errorf("%s in %s is %s, and then %s", c.typed, c.alphabet, got, again)
		}
	}
}

func TestEveryScriptCountsFromZeroToNine(t *testing.T) {
	var all strings.Builder
	for r := range unicode.MaxRune {
		if unicode.IsDigit(r) {
			all.WriteRune(r)
		}
	}
	digits, _ := game.Named("digits")
	got := digits.Fold(all.String())
	if len(got) < 600 || got != strings.Repeat("0123456789", len(got)/10) {
		t.Errorf("the digits read as %s", got)
	}
}
