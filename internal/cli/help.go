package cli

import (
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/learn"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/view"
)

// The first columns of the help.
const (
	groupWidth = 11
	nameWidth  = 12
	flagWidth  = 22
)

func (a *app) helpOn() error {
	command, rest, _ := a.command.Root().Find(a.args)
	if len(rest) > 0 {
		return a.unknownCommand(rest[0])
	}
	a.help(command)
	return nil
}

func (a *app) help(command *cobra.Command) {
	a.Say(command.Short)
	if !command.HasParent() {
		a.overview()
		return
	}
	var games, flags, rules []string
	for _, name := range game.Names() {
		named, _ := game.Named(name)
		games = append(games, row(name, nameWidth, a.Secret(named)))
	}
	command.Flags().VisitAll(func(flag *pflag.Flag) {
		line := row("--"+flag.Name+" "+flag.Annotations[valueName][0], flagWidth, flag.Usage)
		switch {
		case flag.Hidden:
		case isAmong(ruleFlags, flag.Name):
			rules = append(rules, line)
		default:
			flags = append(flags, line)
		}
	})

	a.section(a.T("cli.usage"), "moo "+command.Use)
	if strings.Contains(command.Use, "GAME") {
		a.section(a.T("cli.games"), games...)
	}
	a.section(a.T("cli.flags"), flags...)
	a.section(a.T("cli.rule_flags"), rules...)
	if examples := a.Messages["examples."+command.Name()]; examples != "" {
		a.section(a.T("cli.examples"), strings.Split(examples, "\n")...)
	}
}

// overview lists the commands on one screen, and leaves the details to their own help.
func (a *app) overview() {
	a.Say("")
	for _, g := range a.groups() {
		heading := a.T(g.heading)
		for _, c := range g.commands {
			name := strings.Fields(c.usage)[0]
			a.Say(row(heading, groupWidth, row(name, nameWidth, a.T("command."+name))))
			heading = ""
		}
	}
	a.Say("",
		row(a.T("cli.games"), groupWidth, strings.Join(game.Names(), "  ")),
		row(a.T("cli.flags"), groupWidth, "--lang en|zh|zh-Hant  --plain  --json  --version"),
		a.T("cli.see_help", "command", "moo [COMMAND]"))
}

func row(name string, width int, text string) string {
	return name + strings.Repeat(" ", max(width-ansi.StringWidth(name), 1)) + text
}

// section writes some lines under a heading, if there are any.
func (a *app) section(heading string, lines ...string) {
	if len(lines) > 0 {
		a.Say("", heading, "  "+strings.Join(lines, "\n  "))
	}
}

var shells = []string{"bash", "zsh", "fish", "powershell"}

// completer completes the first argument of a command. It is nil if that is no word from a list.
func completer(argument string) cobra.CompletionFunc {
	lists := map[string][]string{
		"[GAME]":                  game.Names(),
		"[LESSON]":                learn.Names(),
		strings.Join(shells, "|"): shells,
	}
	if lists[argument] == nil {
		return nil
	}
	return func(_ *cobra.Command, args []string, _ string) (names []string, _ cobra.ShellCompDirective) {
		if len(args) == 0 {
			names = lists[argument]
		}
		return names, cobra.ShellCompDirectiveNoFileComp
	}
}

func (a *app) completion() error {
	root := a.command.Root()
	switch first(a.args) {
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
}
