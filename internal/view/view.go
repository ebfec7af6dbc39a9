// Package view puts values into sentences and chart rows, for all the front ends.
//
//	view.go     a reader's language and choices, and showing their own text safely
//	clue.go     the styles of a clue, and which one is in force
//	rules.go    a game's rules
//	example.go  why a guess gets its clue, by an example
//	board.go    the one value that a front end draws for a match
//	look.go     its colours and keys
//	notes.go    its marks, and those that it offers
//	game.go     its title
//	ending.go   what to share, and what stays on a terminal
//	solo.go     the board of the plain game, which puzzle.go, duel.go and seat.go change
//	lesson.go   the board of a lesson
//	course.go   the list of lessons
//	room.go     a room, and its results as CSV
//	answer.go   the coach's answers in a game
//	hint.go     a hint
//	purpose.go  what a guess is for
//	narrator.go the small words of reasoning: numbers, places and lists
//	spacing.go  its capitals, and the spaces around Chinese
//	steps.go    steps and explanations, from the sentences of argument.go, sum.go and statement.go
//	record.go   a record from elsewhere, and the assistant
//	names.go    the colour names of such a record
//	review.go   a review
//	mistake.go  a mistake, the rule against it, and a second try
//	stats.go    statistics
//	chart.go    bars
//	errors.go   the one table of errors
//	refusal.go  an error as a message
//	suggest.go  what a mistyped word meant
package view

import (
	"fmt"
	"strings"
	"unicode"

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
