package game

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Fold returns text in the form that alphabets and codes use:
//
//   - Letters are in upper case.
//   - Full-width letters, digits and punctuation take their ordinary forms.
//   - A letter and its accents become one code point, where Unicode has one.
//   - Variation selectors, such as the one that ends a red heart, are dropped.
//
// Unlike NFC, it composes only what a combining mark follows, so the ohm sign
// and the letters of a Korean syllable stay symbols of their own.
func Fold(text string) string { return fold(text, foldRune) }

// fold leaves each code point that has no marks to symbol.
func fold(text string, symbol func(rune) rune) string {
	if !strings.ContainsFunc(text, isMark) {
		return strings.Map(symbol, text)
	}
	runes := []rune(strings.Map(dropSelector, text))
	var folded strings.Builder
	for len(runes) > 0 {
		size := 1
		for size < len(runes) && isMark(runes[size]) {
			size++
		}
		if size == 1 {
			folded.WriteRune(symbol(runes[0]))
		} else {
			folded.WriteString(foldLetter(runes[:size]))
		}
		runes = runes[size:]
	}
	return folded.String()
}

// foldLetter folds a code point with the marks that follow it.
func foldLetter(runes []rune) string {
	letter := strings.Map(foldWidth, string(runes))
	// Some letters are composed only in lower case, as ǰ is, and İ only in upper.
	return compose(strings.ToUpper(compose(letter)))
}

// compose returns a letter as one code point if it can, and else as it is.
func compose(letter string) string {
	if utf8.RuneCountInString(letter) == 1 {
		return letter
	}
	if composed := norm.NFC.String(letter); utf8.RuneCountInString(composed) == 1 {
		return composed
	}
	return letter
}

// isMark reports whether r folds to a combining mark, as a half-width ﾞ does.
func isMark(r rune) bool { return r >= utf8.RuneSelf && unicode.IsMark(foldRune(r)) }

func dropSelector(r rune) rune {
	if unicode.Is(unicode.Variation_Selector, r) {
		return -1
	}
	return r
}

func foldRune(r rune) rune { return unicode.ToUpper(foldWidth(r)) }

func foldWidth(r rune) rune {
	if folded := width.LookupRune(r).Folded(); folded != 0 {
		return folded
	}
	return r
}

func isSeparator(r rune) bool {
	const byteOrderMark = '\uFEFF'
	return unicode.IsSpace(r) || r == byteOrderMark || strings.ContainsRune(",;、", r)
}

// Clean returns what a person typed: folded, and without spaces, commas or
// semicolons. For a guess or a secret, [Rules.Clean] knows the game's symbols too.
func Clean(text string) Code {
	return Code(Fold(strings.Map(dropSeparator, text)))
}

func dropSeparator(r rune) rune {
	if isSeparator(foldWidth(r)) {
		return -1
	}
	return r
}
