package setup

import (
	"regexp"
	"strings"

	"github.com/moo/moo/game"
)

const symbolRange = `[0-9](?:[-–—~〜]|\.\.)[0-9]|[A-Z](?:[-–—~〜]|\.\.)[A-Z]`

// parseSymbols returns the alphabet that a person means by "金 木 水" or "0-9, a-f".
func parseSymbols(text string) string {
	cleaned := strings.ReplaceAll(string(game.Clean(text)), "/", "")
	return regexp.MustCompile(symbolRange).ReplaceAllStringFunc(cleaned, func(span string) string {
		first := span[0]
		last := span[len(span)-1]
		if first >= last {
			return span
		}
		var symbols []byte
		for symbol := first; symbol <= last; symbol++ {
			symbols = append(symbols, symbol)
		}
		return string(symbols)
	})
}
