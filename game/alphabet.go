package game

import (
	"slices"
	"unicode"
	"unicode/utf8"
)

func checkAlphabet(symbols []rune) error {
	if at := slices.IndexFunc(symbols, isJoiner); at > 0 {
		return &Error{Reason: AlphabetJoined, Symbol: symbols[at-1]}
	}
	// The halves of a flag, and a skin tone, are symbols of their own, as ids hold
	// them so. Where that makes too many or a repeat, the player must learn why.
	if len(symbols) < minSymbols || len(symbols) > MaxSymbols {
		for i, s := range symbols {
			if inPair(symbols, i) {
				return &Error{Reason: AlphabetJoined, Symbol: s}
			}
		}
		return &Error{Reason: AlphabetSize, Got: len(symbols)}
	}
	for i, s := range symbols {
		first := slices.Index(symbols, s)
		switch {
		case !usable(s):
			return &Error{Reason: AlphabetSymbol, Symbol: s}
		case first == i:
		case inPair(symbols, first) || inPair(symbols, i):
			return &Error{Reason: AlphabetJoined, Symbol: s}
		default:
			return &Error{Reason: AlphabetRepeat, Symbol: s}
		}
	}
	return nil
}

// usable reports whether a player can see s and type it as one symbol.
func usable(s rune) bool {
	visible := unicode.IsGraphic(s) && !unicode.IsMark(s) && s != utf8.RuneError
	reserved := isSeparator(s) || s == '/'
	return visible && !reserved && s == foldRune(s)
}

// isJoiner reports whether r only ever extends the character before it.
func isJoiner(r rune) bool {
	const zeroWidthJoiner = '\u200D'
	isTag := '\U000E0020' <= r && r <= '\U000E007F' // these spell the flag of Wales
	return r == zeroWidthJoiner || isTag || unicode.IsMark(r)
}

// inPair reports whether a symbol and its neighbour show as one emoji.
func inPair(symbols []rune, i int) bool {
	isFirst := i+1 < len(symbols) && isPair(symbols[i], symbols[i+1])
	isSecond := i > 0 && isPair(symbols[i-1], symbols[i])
	return isFirst || isSecond
}

func isPair(first, second rune) bool {
	isFlag := unicode.Is(unicode.Regional_Indicator, first) && unicode.Is(unicode.Regional_Indicator, second)
	isSkinTone := '\U0001F3FB' <= second && second <= '\U0001F3FF'
	return isFlag || isSkinTone
}
