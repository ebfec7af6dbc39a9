// Package locale holds every sentence that a person reads, in three catalogues,
// and finds the reader's language. Package view fills them in.
//
// A message names its arguments in braces: {guess}. Where a language has
// plurals, {n|try|tries} is the word that goes with the number n.
package locale

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Language is one of [Languages].
type Language string

// The languages.
const (
	English     Language = "en"
	Simplified  Language = "zh"
	Traditional Language = "zh-Hant"
)

// Languages lists the languages that have a catalogue.
var Languages = []Language{English, Simplified, Traditional}

// A Locale speaks one language.
type Locale struct {
	Language Language
	Messages map[string]string
}

// Load reads a language's catalogue.
func Load(language Language) *Locale {
	const roomForAll = 1024
	l := &Locale{Language: language, Messages: make(map[string]string, roomForAll)}
	for _, topic := range topicsOf(language) {
		l.addTopic(topic)
	}
	return l
}

// addTopic reads a JSON object that has each message on a line of its own.
// encoding/json would add a millisecond to every start; a test holds the two equal.
func (l *Locale) addTopic(text string) {
	for line := range strings.Lines(text) {
		key, quoted, isMessage := strings.Cut(strings.TrimLeft(line, ` "`), `": `)
		if isMessage {
			l.Messages[key], _ = strconv.Unquote(strings.TrimRight(quoted, ",\r\n"))
		}
	}
}

// T returns a message, given the names and values of its arguments in turn.
func (l *Locale) T(key string, args ...any) string {
	message, ok := l.Messages[key]
	if !ok {
		return key
	}
	var out strings.Builder
	for {
		before, rest, found := strings.Cut(message, "{")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		var field string
		field, message, _ = strings.Cut(rest, "}")
		out.WriteString(fill(strings.Split(field, "|"), args))
	}
}

func fill(field []string, args []any) string {
	for i := 0; i+1 < len(args); i += 2 {
		switch value := args[i+1]; {
		case args[i] != field[0]:
		case len(field) == 1:
			return format(value)
		case value == 1:
			return field[1]
		default:
			return field[2]
		}
	}
	return "{" + field[0] + "}"
}

func format(value any) string {
	switch value := value.(type) {
	case int:
		return Number(int64(value))
	case int64:
		return Number(value)
	case float64:
		if value >= 1000 {
			return Number(int64(value + 0.5))
		}
		return strconv.FormatFloat(value, 'f', 1, 64)
	}
	return fmt.Sprint(value)
}

// Number groups the digits of a number in threes.
func Number(n int64) string {
	text := strconv.FormatInt(n, 10)
	for at := len(text) - 3; at > 0 && n > 0; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text
}

// List joins items as "a, b and c".
func List[T any](l *Locale, items []T) string {
	return l.Join(formatAll(items), "list.comma", "list.and")
}

// Choice joins items as "a, b or c".
func Choice[T any](l *Locale, items []T) string {
	return l.Join(formatAll(items), "list.comma", "list.or")
}

func formatAll[T any](items []T) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = format(item)
	}
	return texts
}

// Join puts one message between items, and another before the last.
func (l *Locale) Join(items []string, betweenKey, beforeLastKey string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], l.T(betweenKey)) + l.T(beforeLastKey) + items[last]
}

// Sentences joins whole sentences, with a space only where the language has one.
func (l *Locale) Sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), l.T("list.sentences"))
}
