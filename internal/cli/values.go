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

var errBadValue = errors.New("bad value")

// A choice is a flag with a few fixed values.
type choice[T ~string] struct {
	value   *T
	options []T
}

func (c choice[T]) String() string { return string(*c.value) }
func (c choice[T]) Type() string   { return "choice" }

func (c choice[T]) Set(text string) error {
	if !slices.Contains(c.options, T(text)) {
		return errBadValue
	}
	*c.value = T(text)
	return nil
}

func (c choice[T]) choices() (all []string) {
	for _, option := range c.options {
		all = append(all, string(option))
	}
	return all
}

type chooser interface{ choices() []string }

// A languageValue only checks its tag, which has been acted on by then.
type languageValue struct{}

func (*languageValue) String() string { return "" }
func (*languageValue) Type() string   { return "choice" }

func (*languageValue) Set(tag string) error {
	if _, ok := locale.Parse(tag); !ok {
		return errBadValue
	}
	return nil
}

func (*languageValue) choices() []string {
	return choice[locale.Language]{options: locale.Languages}.choices()
}

// An optional is a flag whose absence differs from every value.
type optional[T any] struct {
	value **T
	parse func(string) (T, error)
}

func (o optional[T]) String() string { return "" }
func (o optional[T]) Type() string   { return fmt.Sprintf("%T", *new(T)) }

func (o optional[T]) Set(text string) error {
	value, err := o.parse(text)
	*o.value = &value
	return err
}

func optionalText(value **string) pflag.Value {
	return optional[string]{value, func(text string) (string, error) { return text, nil }}
}

func optionalSeed(value **int64) pflag.Value {
	return optional[int64]{value, func(text string) (int64, error) {
		if large, err := strconv.ParseUint(text, 10, 64); err == nil {
			return int64(large), nil
		}
		return strconv.ParseInt(text, 10, 64)
	}}
}

// A count is a flag for a whole number that is not negative.
type count struct{ value *int }

func (c count) String() string { return strconv.Itoa(*c.value) }
func (c count) Type() string   { return "count" }

func (c count) Set(text string) (err error) {
	*c.value, err = strconv.Atoi(text)
	if *c.value < 0 {
		return errBadValue
	}
	return err
}

// A duration is a flag for a time that is more than none.
type duration struct{ value *time.Duration }

func (d duration) String() string { return d.value.String() }
func (d duration) Type() string   { return "duration" }

func (d duration) Set(text string) (err error) {
	*d.value, err = time.ParseDuration(text)
	if *d.value <= 0 {
		return errBadValue
	}
	return err
}
