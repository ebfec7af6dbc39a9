package cli

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// Flags are declared with the name of their value where pflag has the usage.
// describe replaces that with the catalogue's text.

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

const ruleFlag = "rule"

func addRuleFlags(command *cobra.Command, c *setup.Changes) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.Var(optionalText(&c.Alphabet), "alphabet", "SYMBOLS")
	flags.Var(optional[int]{&c.Length, strconv.Atoi}, "length", "N")
	flags.Var(optional[int]{&c.Tries, strconv.Atoi}, "tries", "N")
	flags.VarPF(optional[bool]{&c.Repeats, strconv.ParseBool}, "repeats", "", "").NoOptDefVal = "true"
	flags.VarPF(optional[bool]{&c.GuessRepeats, strconv.ParseBool}, "guess-repeats", "", "").NoOptDefVal = "true"
	flags.VarPF(optional[bool]{&c.LeadingZero, strconv.ParseBool}, "leading-zero", "", "").NoOptDefVal = "true"
	flags.SortFlags = false
	flags.VisitAll(func(flag *pflag.Flag) {
		flag.Annotations = map[string][]string{ruleFlag: nil}
		command.Flags().AddFlag(flag)
	})
}

func (a *app) addShowFlag(command *cobra.Command) {
	command.Flags().Var(choice[view.Show]{&a.Show, view.Shows}, "show", "STYLE")
}

// takesGame lets a command take a game's name, and complete it.
func (a *app) takesGame(command *cobra.Command) {
	command.Args = a.atMost(1)
	command.ValidArgsFunction = func(_ *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
		if len(args) == 0 {
			names = game.Names()
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	}
}

func (a *app) atMost(n int) cobra.PositionalArgs {
	return func(_ *cobra.Command, args []string) error {
		if len(args) > n {
			return view.Usage(a.T("cli.extra_argument", "text", view.Safe(args[n])))
		}
		return nil
	}
}

func first(args []string) string {
	if len(args) == 0 {
		return ""
	}
	return args[0]
}

// gameIn returns the game that the first argument names, or "".
func gameIn(args []string) string { return view.GameNamed(first(args)) }

func (a *app) flagError(command *cobra.Command, err error) error {
	switch e := err.(type) {
	case *pflag.NotExistError:
		name := "--" + e.GetSpecifiedName()
		if e.GetSpecifiedShortnames() != "" {
			name = "-" + e.GetSpecifiedShortnames()
		}
		var names []string
		command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
		return view.Usage(a.Sentences(a.T("cli.unknown_flag", "command", command.CommandPath(), "flag", view.Safe(name)), a.Suggest(name, names)))
	case *pflag.ValueRequiredError:
		return view.Usage(a.T("cli.needs_value", "flag", e.GetFlag().Name))
	case *pflag.InvalidValueError:
		return view.Usage(a.T("cli.bad_value", "flag", e.GetFlag().Name, "value", view.Safe(e.GetValue()), "wanted", a.wanted(e.GetFlag())))
	case *pflag.InvalidSyntaxError:
		return view.Usage(a.T("cli.unknown_flag", "command", command.CommandPath(), "flag", view.Safe(e.GetSpecifiedFlag())))
	}
	return view.Usage(view.Safe(err.Error()))
}

func (a *app) wanted(flag *pflag.Flag) string {
	if fixed, ok := flag.Value.(chooser); ok {
		return locale.Choice(a.Locale, fixed.choices())
	}
	switch flag.Value.Type() {
	case "bool":
		return locale.Choice(a.Locale, []string{"true", "false"})
	case "count":
		return a.T("cli.a_count")
	}
	return a.T("cli.a_number")
}
