package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

var (
	terminalColour = pattern(`\x1b\[[\d;:]*[mK]`)
	plainForms     = strings.NewReplacer("->", " > ", "=>", " > ", "—", " - ", "(S)", "S", "<BR>", " ", "&NBSP;", " ")
)

// fold returns a text in the form that the vocabulary has, without what can't be seen.
func fold(text string) string { return strings.TrimSpace(foldKeepingTabs(text)) }

// foldKeepingTabs keeps those at either end too, since they may stand for empty cells.
func foldKeepingTabs(text string) string {
	if strings.ContainsRune(text, '\x1b') {
		text = terminalColour().ReplaceAllString(text, "")
	}
	text = strings.Map(plainRune, game.Fold(text))
	if strings.ContainsAny(text, ">—(&") {
		text = plainForms.Replace(text)
	}
	return strings.Trim(text, " ")
}

func plainRune(r rune) rune {
	switch {
	case r == 0:
		return -1
	case r < utf8.RuneSelf:
		return r
	case r == '\u20E3' || unicode.Is(unicode.Cf, r): // the frame of a keycap digit, and direction marks
		return -1
	case unicode.IsSpace(r):
		return ' '
	case '←' <= r && r <= '⇿', '➔' <= r && r <= '➾', '⟰' <= r && r <= '⟿':
		return '>'
	case strings.ContainsRune("│┃║╎┆", r):
		return '|'
	case '─' <= r && r <= '╿':
		return '='
	case r == '−' || r == '–':
		return '-'
	case r == '’':
		return '\''
	}
	return r
}
