package game

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

// A Code is a row of symbols, such as "1234": a secret or a guess.
type Code string

// Fold returns text in the form that alphabets and codes use: upper case, and
// full-width letters, digits and punctuation as their ordinary forms.
func Fold(text string) string {
	return strings.Map(foldRune, text)
}

func foldRune(r rune) rune {
	if folded := width.LookupRune(r).Folded(); folded != 0 {
		r = folded
	}
	return unicode.ToUpper(r)
}

func isSeparator(r rune) bool {
	const byteOrderMark = '\uFEFF'
	return unicode.IsSpace(r) || r == byteOrderMark || strings.ContainsRune(",;、", r)
}

// Clean returns what a person typed as a code: folded, and without the spaces,
// commas or semicolons between its symbols. It does not check the code.
func Clean(text string) Code {
	return Code(strings.Map(func(r rune) rune {
		if r = foldRune(r); isSeparator(r) {
			return -1
		}
		return r
	}, text))
}

// CheckGuess returns an [*Error] if the rules do not allow the code as a guess.
func (r Rules) CheckGuess(guess Code) error {
	return r.check(guess, r.GuessRepeats)
}

// CheckSecret returns an [*Error] if the rules do not allow the code as a secret.
func (r Rules) CheckSecret(secret Code) error {
	if err := r.check(secret, r.Repeats); err != nil {
		return err
	}
	if !r.LeadingZero && strings.HasPrefix(string(secret), "0") {
		return &Error{Reason: ZeroFirst, Symbol: '0'}
	}
	return nil
}

func (r Rules) check(code Code, mayRepeat bool) error {
	symbols := []rune(code)
	for _, s := range symbols {
		if !strings.ContainsRune(r.Alphabet, s) {
			return &Error{Reason: ForeignSymbol, Symbol: s}
		}
	}
	if len(symbols) != r.Length {
		return &Error{Reason: WrongLength, Got: len(symbols), Want: r.Length}
	}
	for i, s := range symbols {
		if !mayRepeat && slices.Contains(symbols[:i], s) {
			return &Error{Reason: RepeatedSymbol, Symbol: s}
		}
	}
	return nil
}
