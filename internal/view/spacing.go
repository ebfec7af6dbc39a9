package view

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// Capitalised lets a name or a description begin a line.
func Capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

func withCapitals(text []rune) string {
	for i, r := range text {
		startsSentence := i == 0 || i > 1 && text[i-2] == '.' && text[i-1] == ' '
		if startsSentence && isLatin(r) {
			text[i] = unicode.ToUpper(r)
		}
	}
	return string(text)
}

// closedUp drops the spaces that a message has around a code or a list, where that begins or ends in Chinese.
func closedUp(text []rune) (closed []rune) {
	for i, r := range text {
		isInnerSpace := r == ' ' && i > 0 && i+1 < len(text)
		if !isInnerSpace || !isHan(text[i-1]) || !isHan(text[i+1]) {
			closed = append(closed, r)
		}
	}
	return closed
}

// spacedOut puts a space wherever Chinese meets Latin letters or digits.
func spacedOut(text []rune) string {
	var out strings.Builder
	var before rune
	for _, r := range text {
		meet := isHan(before) && isLatin(r) || isLatin(before) && isHan(r)
		if meet {
			out.WriteByte(' ')
		}
		out.WriteRune(r)
		before = r
	}
	return out.String()
}

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }

func isLatin(r rune) bool { return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)) }
