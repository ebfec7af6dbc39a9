// Package view puts values into sentences and chart rows, for all the front ends.
//
//	view.go       a reader's language and choices, whole sentences, and showing their own text safely
//	narrator.go   one game's small words, such as numbers, places and lists
//	clue.go       the ways to write a clue
//	rules.go      a game's rules, with an example
//	board.go      the one value that a front end draws for a match
//	kind.go       making it, with solo.go, puzzle.go, duel.go and lesson.go
//	room.go       a seat's board, and a room
//	results.go    its results as CSV
//	answer.go     the coach's answers in a game
//	course.go     the list of lessons
//	steps.go      an explanation; argument.go has a step's sentence, and statement.go its facts
//	record.go     a record from elsewhere, and the assistant
//	review.go     a review, and a second try; mistake.go has its lesson
//	stats.go      statistics
//	chart.go      bars
//	refusal.go    an error as a message
//	suggest.go    what a typed name meant
package view

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/moo/moo/internal/locale"
)

// A View speaks to one reader.
type View struct {
	*locale.Locale
	Show Show // the reader's choice, or empty for each game's usual one
	Page bool // the reader is in a browser, and so has no flags to be told of
}

// New returns a view in a language.
func New(language locale.Language) *View { return &View{Locale: locale.Load(language)} }

// T is [locale.Locale.T], but takes a message's form for the page if it has one.
func (v *View) T(key string, args ...any) string {
	if v.Page && v.Messages[key+".page"] != "" {
		key += ".page"
	}
	return v.Locale.T(key, args...)
}

// Safe returns a user's text as it may be shown: short, and with no character that a terminal would obey.
func Safe(text string) string {
	const longest = 200
	var out strings.Builder
	for i, r := range []rune(text) {
		switch {
		case i == longest:
			return out.String() + "…"
		case r == '\t':
			out.WriteByte(' ')
		case unicode.IsGraphic(r):
			out.WriteRune(r)
		default:
			fmt.Fprintf(&out, "<U+%04X>", r)
		}
	}
	return out.String()
}

// Lines returns the texts that are not empty.
func Lines(texts ...string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}

// say is T for whole sentences. Their pieces may start with a word or a
// symbol, so capitals and the spaces around Chinese are settled last.
func (v *View) say(key string, args ...any) string {
	text := []rune(". " + v.T(key, args...) + " ") // so that the first and the last have neighbours
	var out []rune
	for i := 2; i+1 < len(text); i++ {
		switch before, r := text[i-1], text[i]; {
		case v.Language == locale.English && text[i-2] == '.' && before == ' ' && isLatin(r):
			out = append(out, unicode.ToUpper(r))
		case v.Language == locale.English:
			out = append(out, r)
		case isHan(before) && r == ' ' && isHan(text[i+1]): // it was meant for a code
		case isHan(before) && isLatin(r), isLatin(before) && isHan(r):
			out = append(out, ' ', r)
		default:
			out = append(out, r)
		}
	}
	return string(out)
}

// Capitalised lets a name or a description begin a line.
func Capitalised(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

func isHan(r rune) bool { return unicode.Is(unicode.Han, r) }

func isLatin(r rune) bool { return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)) }

// each returns what a function makes of every item. It is never nil.
func each[From, To any](items []From, convert func(From) To) []To {
	all := make([]To, len(items))
	for i, item := range items {
		all[i] = convert(item)
	}
	return all
}
