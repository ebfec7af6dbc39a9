package tui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/refuse"
)

// A field is a line of text that is typed at its end.
type field struct{ text string }

// add refuses text that would make the line too long.
func (f *field) add(text string) error {
	if len(f.text)+len(text) > match.MaxLineBytes {
		return refuse.LineTooLong
	}
	f.text += harmless(text)
	return nil
}

// harmless puts a stand-in for whatever a terminal would obey.
func harmless(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case !unicode.IsGraphic(r):
			return utf8.RuneError
		}
		return r
	}, text)
}

func (f *field) edit(key string) {
	switch key {
	case "backspace", "delete":
		unaccented := strings.TrimRightFunc(f.text, unicode.IsMark)
		_, size := utf8.DecodeLastRuneInString(unaccented)
		f.text = unaccented[:len(unaccented)-size]
	case "ctrl+u":
		f.text = ""
	}
}

// input draws a line that is being typed, and returns the cell of the cursor.
func (a *app) input(text string) (line string, cursor int) {
	line = a.accent().Bold(true).Render("› ") + tail(text, a.column()-3)
	return line, ansi.StringWidth(line)
}

// tail returns as much of the text's end as fits.
func tail(text string, width int) string {
	// Terminals disagree on what a variation selector does to a width.
	text = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Variation_Selector, r) {
			return -1
		}
		return r
	}, text)
	if extra := ansi.StringWidth(text) - width; extra > 0 {
		return ansi.TruncateLeft(text, extra+2, "…")
	}
	return text
}
