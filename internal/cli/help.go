package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/view"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

const valueName = "value"

// describe gives every command and flag its text from the catalogue, and its completions.
func (a *app) describe(command *cobra.Command) {
	command.Short = a.T("command." + command.Name())
	command.Flags().SortFlags = false
	each := func(flag *pflag.Flag) {
		if flag.Annotations == nil {
			flag.Annotations = map[string][]string{}
		}
		flag.Annotations[valueName] = []string{flag.Usage}
		// A flag has a text of its own for a command where it means something else.
		flag.Usage = cmp.Or(a.Messages["flag."+flag.Name+"."+command.Name()], a.T("flag."+flag.Name))
		if fixed, ok := flag.Value.(chooser); ok {
			_ = command.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(fixed.choices(), cobra.ShellCompDirectiveNoFileComp))
		}
	}
	command.LocalNonPersistentFlags().VisitAll(each)
	command.PersistentFlags().VisitAll(each)
	for _, sub := range command.Commands() {
		a.describe(sub)
	}
}

func (a *app) help(command *cobra.Command, _ []string) {
	a.Say(command.Short, "", a.T("cli.usage"), "  "+strings.TrimSuffix(command.UseLine(), " [flags]"))
	for _, group := range command.Groups() {
		a.Say("", group.Title)
		for _, sub := range command.Commands() {
			if sub.GroupID == group.ID {
				a.Say(row(sub.Name(), 12, sub.Short))
			}
		}
	}
	var games, own, rules, common []string
	for _, name := range game.Names() {
		if !command.HasParent() || strings.Contains(command.Use, "GAME") {
			rules, _ := game.Named(name)
			games = append(games, row(name, 12, a.Secret(rules)))
		}
	}
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		line := row("--"+flag.Name+" "+strings.Join(flag.Annotations[valueName], ""), 22, flag.Usage)
		switch _, isRule := flag.Annotations[ruleFlag]; {
		case flag.Hidden:
		case isRule:
			rules = append(rules, line)
		case command.Root().PersistentFlags().Lookup(flag.Name) != nil:
			common = append(common, line)
		default:
			own = append(own, line)
		}
	})
	a.section("cli.games", games)
	a.section("cli.flags", append(own, common...))
	a.section("cli.rule_flags", rules)
	if examples := a.Messages["examples."+command.Name()]; examples != "" {
		a.section("cli.examples", strings.Split("  "+strings.ReplaceAll(examples, "\n", "\n  "), "\n"))
	}
}

func row(name string, width int, text string) string {
	return fmt.Sprintf("  %-*s%s", width, name, text)
}

func (a *app) section(heading string, lines []string) {
	if len(lines) > 0 {
		a.Say("", a.T(heading))
		a.Say(lines...)
	}
}

func (a *app) helpCommand() *cobra.Command {
	return &cobra.Command{
		Use: "help [COMMAND]", Short: a.T("command.help"), Args: a.atMost(1),
		RunE: func(help *cobra.Command, args []string) error {
			command, rest, _ := help.Root().Find(args)
			if len(rest) > 0 {
				return a.unknownCommand(help.Root(), rest[0])
			}
			command.InitDefaultHelpFlag()
			a.help(command, nil)
			return nil
		},
	}
}

func (a *app) unknownCommand(root *cobra.Command, word string) error {
	var choices []string
	for _, sub := range root.Commands() {
		choices = append(choices, "moo "+sub.Name())
	}
	for _, name := range game.Names() {
		choices = append(choices, "moo play "+name)
	}
	return view.Usage(a.Sentences(a.T("cli.unknown_command", "name", view.Safe(word)), a.Suggest(word, choices)))
}

func (a *app) completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use: "completion " + strings.Join(shells, "|"), Args: a.atMost(1), ValidArgs: shells,
		RunE: func(command *cobra.Command, args []string) error {
			root := command.Root()
			switch first(args) {
			case "bash":
				return root.GenBashCompletionV2(a.Out, true)
			case "zsh":
				return root.GenZshCompletion(a.Out)
			case "fish":
				return root.GenFishCompletion(a.Out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(a.Out)
			}
			return view.Usage(a.T("cli.which_shell", "shells", locale.Choice(a.Locale, shells)))
		},
	}
}
