package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/pflag"

	"github.com/moo/moo/internal/locale"
)

// A value is what a flag takes. Its kind or its options tell a player who has typed something else.
type value struct {
	kind    string
	options []string
	set     func(text string) (ok bool)
}

func (v value) String() string { return "" } // the help shows no defaults
func (v value) Type() string   { return v.kind }

func (v value) Set(text string) error {
	if !v.set(text) {
		return errors.New("bad value")
	}
	return nil
}

// choice is one of a few fixed texts.
func choice[T ~string](to *T, options []T) value {
	v := value{set: func(text string) bool {
		*to = T(text)
		return slices.Contains(options, *to)
	}}
	for _, option := range options {
		v.options = append(v.options, string(option))
	}
	return v
}

// languageTag is only checked, as it has been acted on by then.
func languageTag() value {
	v := choice(nil, locale.Languages)
	v.set = func(tag string) bool {
		_, known := locale.Parse(tag)
		return known
	}
	return v
}

// optional is for a flag whose absence differs from every value.
func optional[T any](to **T, parse func(string) (T, error)) value {
	return value{kind: fmt.Sprintf("%T", *new(T)), set: func(text string) bool {
		parsed, err := parse(text)
		*to = &parsed
		return err == nil
	}}
}

func asText(text string) (string, error) { return text, nil }

func asSeed(text string) (int64, error) {
	if large, err := strconv.ParseUint(text, 10, 64); err == nil {
		return int64(large), nil
	}
	return strconv.ParseInt(text, 10, 64)
}

// count is a whole number that is not negative.
func count(to *int) value {
	return value{kind: "count", set: func(text string) bool {
		number, err := strconv.Atoi(text)
		*to = number
		return err == nil && number >= 0
	}}
}

// duration is a time that is more than none.
func duration(to *time.Duration) value {
	return value{kind: "duration", set: func(text string) bool {
		*to, _ = time.ParseDuration(text)
		return *to > 0
	}}
}

// wanted says what a flag takes.
func (a *app) wanted(flag *pflag.Flag) string {
	if fixed, _ := flag.Value.(value); fixed.options != nil {
		return locale.Choice(a.Locale, fixed.options)
	}
	switch flag.Value.Type() {
	case "bool":
		return locale.Choice(a.Locale, []string{"true", "false"})
	case "count":
		return a.T("cli.a_count")
	case "duration":
		return a.T("cli.a_duration")
	}
	return a.T("cli.a_number")
}
