package tui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"github.com/moo/moo/internal/match"
)

// A field is a line of text that is typed at its end.
type field struct{ text string }

// add refuses text that would make the line too long, and shows what a terminal would obey as a stand-in.
func (f *field) add(text string) error {
	if len(f.text)+len(text) > match.MaxLineBytes {
		return match.ErrLineTooLong
	}
	f.text += strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsGraphic(r) || unicode.IsMark(r):
			return utf8.RuneError
		}
		return r
	}, text)
	return nil
}

func (f *field) edit(key string) {
	switch key {
	case "backspace", "delete":
		_, size := utf8.DecodeLastRuneInString(f.text)
		f.text = f.text[:len(f.text)-size]
	case "ctrl+u", "ctrl+w":
		f.text = ""
	}
}

// draw returns the line, and the cell of the cursor.
func (f *field) draw(width int) (line string, cursor int) {
	line = accent.Bold(true).Render("› ") + tail(f.text, width-3)
	return line, ansi.StringWidth(line)
}

// tail returns as much of the text's end as fits.
func tail(text string, width int) string {
	if extra := ansi.StringWidth(text) - width; extra > 0 {
		return ansi.TruncateLeft(text, extra+2, "…")
	}
	return text
}
