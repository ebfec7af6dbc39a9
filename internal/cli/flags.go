package cli

import (
	"strconv"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
)

// Flags are declared with the name of their value where pflag has the usage.
// describe replaces that with the catalogue's text.

const ruleFlag = "rule"

func isRuleFlag(flag *pflag.Flag) bool {
	_, annotated := flag.Annotations[ruleFlag]
	return annotated
}

func addRuleFlags(command *cobra.Command, c *setup.Changes) {
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.Var(optionalText(&c.Alphabet), "alphabet", "SYMBOLS")
	flags.Var(optional(&c.Length, strconv.Atoi), "length", "N")
	flags.Var(optional(&c.Tries, strconv.Atoi), "tries", "N")
	flags.VarPF(optional(&c.Repeats, strconv.ParseBool), "repeats", "", "").NoOptDefVal = "true"
	flags.VarPF(optional(&c.GuessRepeats, strconv.ParseBool), "guess-repeats", "", "").NoOptDefVal = "true"
	flags.VarPF(optional(&c.LeadingZero, strconv.ParseBool), "leading-zero", "", "").NoOptDefVal = "true"
	flags.VarPF(optional(&c.RareWords, strconv.ParseBool), "rare-words", "", "").NoOptDefVal = "true"
	flags.SortFlags = false
	flags.VisitAll(func(flag *pflag.Flag) {
		flag.Annotations = map[string][]string{ruleFlag: nil}
		command.Flags().AddFlag(flag)
	})
}

func (a *app) addShowFlag(command *cobra.Command) {
	command.Flags().Var(choice(&a.Show, view.Shows), "show", "STYLE")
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
		return a.unknownFlag(command, name)
	case *pflag.ValueRequiredError:
		return view.Usage(a.T("cli.needs_value", "flag", e.GetFlag().Name))
	case *pflag.InvalidValueError:
		return view.Usage(a.T("cli.bad_value", "flag", e.GetFlag().Name, "value", view.Safe(e.GetValue()), "wanted", a.wanted(e.GetFlag())))
	case *pflag.InvalidSyntaxError:
		return a.unknownFlag(command, e.GetSpecifiedFlag())
	}
	return view.Usage(view.Safe(err.Error()))
}

func (a *app) unknownFlag(command *cobra.Command, typed string) error {
	var names []string
	command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
	unknown := a.T("cli.unknown_flag", "command", command.CommandPath(), "flag", view.Safe(typed))
	return view.Usage(a.Sentences(unknown, a.Suggest(typed, names)))
}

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
