package game

import (
	"slices"
	"strings"
)

// A Code is a row of symbols, such as "1234": a secret or a guess.
type Code string

// CheckGuess returns an [*Error] if the rules do not allow the code as a guess.
func (r Rules) CheckGuess(guess Code) error {
	return r.check(guess, r.GuessRepeats)
}

// CheckSymbols is the part of [Rules.CheckGuess] that a clue needs: the alphabet and the length.
// It suits guesses from elsewhere, which may repeat a symbol or come from another list of words.
func (r Rules) CheckSymbols(guess Code) error {
	r.Words = false
	return r.check(guess, true)
}

// CheckSecret returns an [*Error] if the rules do not allow the code as a secret.
func (r Rules) CheckSecret(secret Code) error {
	if err := r.check(secret, r.Repeats); err != nil {
		return err
	}
	if !r.LeadingZero && strings.HasPrefix(string(secret), "0") {
		return &Error{Reason: ZeroFirst, Symbol: '0'}
	}
	if r.Words && !r.RareWords && !isCommon(secret) {
		return &Error{Reason: RareWord}
	}
	return nil
}

func (r Rules) check(code Code, mayRepeat bool) error {
	symbols := []rune(code)
	for _, s := range symbols {
		if !strings.ContainsRune(r.Alphabet, s) {
			return r.unknownSymbol(s)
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
	if r.Words && !isWord()[code] {
		return &Error{Reason: NotAWord}
	}
	return nil
}

func (r Rules) unknownSymbol(s rune) error {
	if meanings := r.meanings(s); len(meanings) > 1 {
		return &Error{Reason: AmbiguousSymbol, Symbol: s, Meanings: string(meanings)}
	}
	return &Error{Reason: ForeignSymbol, Symbol: s}
}
