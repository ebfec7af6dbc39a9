package tui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/refuse"
)

// A field is a line being typed.
type field struct {
	symbols  []rune
	cursor   int
	recalled int    // the number of the turn that was brought back, until that is changed
	draft    string // what it held before that
}

func (f *field) text() string { return string(f.symbols) }

func (f *field) set(text string) { f.put(text, nil) }

func (f *field) put(beforeCursor string, after []rune) {
	f.symbols = slices.Concat([]rune(beforeCursor), after)
	f.cursor = len(f.symbols) - len(after)
	f.recalled = 0
}

func (f *field) halves() (beforeCursor, after string) {
	return string(f.symbols[:f.cursor]), string(f.symbols[f.cursor:])
}

// insert tidies a text together with what is before it, as an accent may come as a key of its own.
func (f *field) insert(text string, tidy func(string) string) error {
	if len(f.text())+len(text) > match.MaxLineBytes {
		return refuse.LineTooLong
	}
	before, _ := f.halves()
	f.put(strings.Map(harmless, tidy(before+text)), f.symbols[f.cursor:])
	return nil
}

func asTyped(text string) string { return text }

// overtype replaces the symbols under the cursor, as they sit on tiles.
func (f *field) overtype(text string, rules game.Rules) error {
	length := len(f.symbols)
	err := f.insert(text, func(text string) string { return string(rules.Clean(text)) })
	excess := len(f.symbols) - max(length, f.cursor)
	f.symbols = slices.Delete(f.symbols, f.cursor, f.cursor+max(excess, 0))
	return err
}

// harmless puts a stand-in for whatever a terminal would obey.
func harmless(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case unicode.Is(unicode.Variation_Selector, r): // terminals disagree on what it does to a width
		return -1
	case !unicode.IsGraphic(r):
		return utf8.RuneError
	}
	return r
}

func (f *field) edit(key string) {
	before, after := f.halves()
	switch {
	case key == "delete" && after != "":
		f.put(before, f.symbols[f.cursor+1:])
	case key == "delete", key == "backspace":
		before = strings.TrimRightFunc(before, unicode.IsMark)
		_, size := utf8.DecodeLastRuneInString(before)
		f.put(before[:len(before)-size], f.symbols[f.cursor:])
	case key == "ctrl+u":
		f.set("")
	default:
		f.cursor = min(max(f.cursor+horizontal[key], 0), len(f.symbols))
	}
}

// recall steps through the earlier guesses as a shell does through its commands.
func (f *field) recall(turns []game.Turn, by int) {
	from := f.recalled
	if from == 0 {
		from = len(turns) + 1
		f.draft = f.text()
	}
	if to := max(from+by, 1); to <= len(turns) {
		f.set(string(turns[to-1].Guess))
		f.recalled = to
	} else {
		f.set(f.draft)
	}
}

// line draws as much of the text's end as fits.
func (f *field) line(width int) string {
	before, after := f.halves()
	if extra := ansi.StringWidth(before+after) - width; extra > 0 {
		return ansi.TruncateLeft(before+caret+after, extra+2, "…")
	}
	return before + caret + after
}

// input draws a field on a line of its own.
func (a *app) input(f field) string { return a.lit().Render("› ") + f.line(a.column-3) }
