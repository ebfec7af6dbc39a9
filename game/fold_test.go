package game_test

import (
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/moo/moo/game"
	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

func validate(typed string) error {
	return game.Rules{Alphabet: game.Fold(typed), Length: 1}.Validate()
}

func TestWaysToWriteOneAlphabet(t *testing.T) {
	for typed, want := range map[string]string{
		"❤\uFE0F💛💚💙":          "❤💛💚💙",
		"♠\uFE0E♥\uFE0F":      "♠♥",
		"e\u0301e\u0300e":     "ÉÈE",
		"ｅ\u0301a":            "ÉA",
		"e\u0302\u0323e":      "ỆE",
		"j\u030Ci\u0307":      "ǰİ",
		"ｶﾞｶ":                 "ガカ",
		"葛\U000E0100城":        "葛城",
		"\u2126\u03A9o\u0308": "\u2126\u03A9Ö", // an accent elsewhere leaves the ohm sign alone
		"\u1100\u1161가":       "\u1100\u1161가",
		"🇨🇳👍🏽":                "🇨🇳👍🏽", // four symbols
	} {
		if got := game.Fold(typed); got != want || validate(typed) != nil {
			t.Errorf("%+q folds to %+q, want %+q: %v", typed, got, want, validate(typed))
		}
		if got := game.Clean(" " + typed + "，"); got != game.Code(want) {
			t.Errorf("the guess %+q reads as %+q", typed, got)
		}
	}
}

func TestJoinedCharactersAreRefusedAsSuch(t *testing.T) {
	for typed, want := range map[string]game.Reason{
		"👩\u200D🚀🐶":                    game.AlphabetJoined,
		"👩👩\u200D🚀":                    game.AlphabetJoined,
		strings.Repeat("👩\u200D🚀", 13): game.AlphabetJoined,
		"1\uFE0F\u20E32\uFE0F\u20E3":   game.AlphabetJoined,
		"q\u0301a":                     game.AlphabetJoined,
		"🏴\U000E0067\U000E007F🐶":       game.AlphabetJoined,
		"🇨🇳🇨🇦":                         game.AlphabetJoined,
		"👍🏻👍🏿":                         game.AlphabetJoined,
		"👍👎🏿👍🏻":                        game.AlphabetJoined,
		"🇨🇳" + strings.Repeat("金", 35): game.AlphabetJoined,
		"AA👍🏻":                         game.AlphabetRepeat,
		"❤❤\uFE0F":                     game.AlphabetRepeat,
		"ée\u0301":                     game.AlphabetRepeat,
		"❤\uFE0F":                      game.AlphabetSize,
		"\u0301AB":                     game.AlphabetSymbol,
	} {
		if got := reason(validate(typed)); got != want {
			t.Errorf("%+q: %q, want %q", typed, got, want)
		}
	}
}

// foldAsReleased is the folding that ids and stored games were made with.
func foldAsReleased(r rune) rune {
	if folded := width.LookupRune(r).Folded(); folded != 0 {
		r = folded
	}
	return unicode.ToUpper(r)
}

func TestEverySymbolKeepsItsMeaning(t *testing.T) {
	for r := range unicode.MaxRune {
		symbol := foldAsReleased(r)
		reserved := unicode.IsSpace(symbol) || strings.ContainsRune(",;、/\uFFFD", symbol)
		if !unicode.IsGraphic(symbol) || unicode.IsMark(symbol) || reserved {
			continue
		}
		// The selector sends it the long way through Fold.
		if got := game.Clean("α" + string(r) + "\uFE0F"); got != game.Code("Α"+string(symbol)) {
			t.Fatalf("%U reads as %+q", r, got)
		}
		if err := validate("金" + string(r)); err != nil && r != '金' {
			t.Fatalf("%U: %v", r, err)
		}
	}
}

func TestDecomposedLettersFoldAsComposedOnes(t *testing.T) {
	checked := 0
	for r := range rune(0x20000) {
		parts := norm.NFD.String(string(r))
		last, _ := utf8.DecodeLastRuneInString(parts)
		if parts == string(r) || !unicode.IsMark(foldAsReleased(last)) || norm.NFC.String(parts) != string(r) {
			continue
		}
		checked++
		got := game.Fold(parts)
		want := game.Fold(string(r))
		if got != want {
			t.Errorf("%U in parts folds to %+q, want %+q", r, got, want)
		}
	}
	if checked < 800 {
		t.Errorf("only %d letters were checked", checked)
	}
}

// Front ends clean a row as it is typed, and the match cleans it again.
func FuzzFoldingTwiceChangesNothing(f *testing.F) {
	for _, text := range []string{
		"e \u0301", "i\u0307\u0323", "ｳﾞ\uFE0Fﾞ", "α\u0345\u0301", "\u0301\xff", "ǆ\u030C", "ſ\u0323\u0307",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if once := game.Fold(text); game.Fold(once) != once {
			t.Errorf("%+q folds to %+q, and then to %+q", text, once, game.Fold(once))
		}
		if once := game.Clean(text); game.Clean(string(once)) != once {
			t.Errorf("%+q is cleaned to %+q, and then to %+q", text, once, game.Clean(string(once)))
		}
	})
}

func BenchmarkClean(b *testing.B) {
	for b.Loop() {
		game.Clean("house")
	}
}
