package game

import (
	"strings"
	"unicode"
)

// Clean returns what a person typed as a code of this game: folded by [Rules.Fold], and
// without the spaces, commas or semicolons between its symbols. It does not check the code.
func (r Rules) Clean(text string) Code {
	return Code(r.Fold(strings.Map(dropSeparator, text)))
}

// Fold is like the function [Fold], but reads each symbol as the one of the alphabet that it stands for:
//
//   - A digit of any script is the game's digit of that value, or else one of 0 to 9.
//   - A small letter is the game's capital of it, so i is İ in a game that has no I.
//   - A symbol that could be two of the game's stays as typed, for [Rules.CheckGuess] to refuse.
func (r Rules) Fold(text string) string { return fold(text, r.symbol) }

func (r Rules) symbol(typed rune) rune {
	typed = foldWidth(typed)
	if strings.ContainsRune(r.Alphabet, typed) {
		return typed
	}
	switch meanings := r.meanings(typed); len(meanings) {
	case 0:
		return unicode.ToUpper(plainDigit(typed))
	case 1:
		return meanings[0]
	}
	return typed
}

// meanings returns the symbols of the alphabet that a typed one could stand for.
func (r Rules) meanings(typed rune) (symbols []rune) {
	capital := unicode.ToUpper(plainDigit(typed))
	for _, s := range r.Alphabet {
		if plainDigit(s) == capital || unicode.ToLower(s) == typed {
			symbols = append(symbols, s)
		}
	}
	return symbols
}

// plainDigit returns a digit as one of 0 to 9, and anything else as it is.
func plainDigit(r rune) rune {
	if r <= unicode.MaxASCII || !unicode.IsDigit(r) {
		return r
	}
	// Unicode keeps each script's ten in order, and some sets follow each other.
	zero := r
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return '0' + (r-zero)%10
}
