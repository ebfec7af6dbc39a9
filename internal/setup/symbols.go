package setup

import (
	"strings"

	"github.com/moo/moo/game"
)

var rangeSigns = []string{"-", "–", "—", "~", "〜", ".."}

// parseSymbols returns the alphabet that a person means by "金 木 水" or "0-9, a-f".
func parseSymbols(text string) string {
	rest := strings.ReplaceAll(string(game.Clean(text)), "/", "")
	var alphabet strings.Builder
	for rest != "" {
		var symbols string
		symbols, rest = cutRange(rest)
		alphabet.WriteString(symbols)
	}
	return alphabet.String()
}

// cutRange returns the symbols of the range that a text starts with, or else its first byte.
func cutRange(text string) (symbols, rest string) {
	for _, sign := range rangeSigns {
		after, hasSign := strings.CutPrefix(text[1:], sign)
		if !hasSign || after == "" {
			continue
		}
		for _, run := range []string{"0123456789", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"} {
			first := strings.IndexByte(run, text[0])
			last := strings.IndexByte(run, after[0])
			if 0 <= first && first < last {
				return run[first : last+1], after[1:]
			}
		}
	}
	return text[:1], text[1:]
}
