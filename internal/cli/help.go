package cli

import (
	"cmp"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/view"
)

// valueName is the annotation that holds what a flag's value is called, such as FILE.
const valueName = "value"

// The first columns of the help.
const (
	groupWidth = 11
	nameWidth  = 12
	flagWidth  = 22
)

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
		if fixed, _ := flag.Value.(value); fixed.options != nil {
			_ = command.RegisterFlagCompletionFunc(flag.Name, cobra.FixedCompletions(fixed.options, cobra.ShellCompDirectiveNoFileComp))
		}
	}
	command.LocalNonPersistentFlags().VisitAll(each)
	command.PersistentFlags().VisitAll(each)
	for _, sub := range command.Commands() {
		a.describe(sub)
	}
}

func (a *app) help(command *cobra.Command, _ []string) {
	a.Say(command.Short)
	if !command.HasParent() {
		a.overview(command)
		return
	}
	a.section(a.T("cli.usage"), []string{strings.TrimSuffix(command.UseLine(), " [flags]")})
	if strings.Contains(command.Use, "GAME") {
		a.section(a.T("cli.games"), a.gameRows())
	}
	flags, ruleFlags := flagRows(command)
	a.section(a.T("cli.flags"), flags)
	a.section(a.T("cli.rule_flags"), ruleFlags)
	if examples := a.Messages["examples."+command.Name()]; examples != "" {
		a.section(a.T("cli.examples"), strings.Split(examples, "\n"))
	}
}

// overview lists the commands on one screen, and leaves the details to their own help.
func (a *app) overview(root *cobra.Command) {
	a.Say("")
	for _, group := range root.Groups() {
		title := group.Title
		for _, command := range root.Commands() {
			if command.GroupID == group.ID {
				a.Say(row(title, groupWidth, row(command.Name(), nameWidth, command.Short)))
				title = ""
			}
		}
	}
	a.Say("",
		row(a.T("cli.games"), groupWidth, strings.Join(game.Names(), "  ")),
		row(a.T("cli.flags"), groupWidth, "--lang en|zh|zh-Hant  --plain  --json  --version"),
		a.T("cli.see_help", "command", root.Use))
}

func (a *app) gameRows() (rows []string) {
	for _, name := range game.Names() {
		rules, _ := game.Named(name)
		rows = append(rows, row(name, nameWidth, a.Secret(rules)))
	}
	return rows
}

// flagRows puts a command's own flags before those that every command has.
func flagRows(command *cobra.Command) (flags, ruleFlags []string) {
	var common []string
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		line := row("--"+flag.Name+" "+strings.Join(flag.Annotations[valueName], ""), flagWidth, flag.Usage)
		switch {
		case flag.Hidden:
		case isRuleFlag(flag):
			ruleFlags = append(ruleFlags, line)
		case command.Root().PersistentFlags().Lookup(flag.Name) != nil:
			common = append(common, line)
		default:
			flags = append(flags, line)
		}
	})
	return append(flags, common...), ruleFlags
}

func row(name string, width int, text string) string {
	return name + strings.Repeat(" ", max(width-ansi.StringWidth(name), 1)) + text
}

func (a *app) section(heading string, lines []string) {
	if len(lines) > 0 {
		a.Say("", heading)
	}
	a.sayIndented(lines)
}

func (a *app) sayIndented(lines []string) {
	for _, line := range lines {
		a.Say("  " + line)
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
