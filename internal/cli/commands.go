package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/view"
)

// A command is what moo does for a word.
type command struct {
	usage string // the word, and one more for each argument that it may have
	run   func() error
	flags string // their names, in the order of the help
}

// A group is some commands under a heading of the help.
type group struct {
	heading  string
	commands []command
}

// The flags that go together.
const (
	commonFlags = "help json lang plain"
	ruleFlags   = " alphabet length tries repeats guess-repeats leading-zero rare-words"
	gameFlags   = " no-save show" + ruleFlags
	playFlags   = "hard evil secret seed id" + gameFlags
	recordFlags = " file encoding skip clues hard show" + ruleFlags
)

func (a *app) groups() []group {
	return []group{
		{"cli.to_play", []command{
			{"play [GAME]", a.start, playFlags},
			{"resume", a.resume, "show"},
			{"daily [GAME]", a.daily, "date hard" + gameFlags},
			{"puzzle [GAME]", a.puzzle, "level rated daily date seed print" + gameFlags},
			{"serve", a.serve, "addr public trusted-proxy drop-idle"},
		}},
		{"cli.to_learn", []command{
			{"learn [LESSON]", a.learn, "list seed print no-save show"},
			{"review [ID]", a.review, "details try" + recordFlags},
			{"stats", a.stats, ""},
		}},
		{"cli.with_a_friend", []command{
			{"duel [GAME]", a.duel, "level mine in-head friend secret seed hard" + gameFlags},
			{"challenge [GAME]", a.challenge, ruleFlags},
		}},
		{"cli.tools", []command{
			{"solve [GAME] [TURN…]", a.solve, "explain" + recordFlags},
			{"strategy [GAME]", a.strategy, "method max-depth consistent sample seed threads out" + ruleFlags},
			{"judge [GAME] -- COMMAND…", a.judge, "sample seed clues timeout threads" + ruleFlags},
			{"history", a.listHistory, "limit delete yes"},
			{"export", a.export, ""},
			{"import FILE", a.importFile, ""},
			{"completion " + strings.Join(shells, "|"), a.completion, ""},
		}},
	}
}

// root returns moo itself, with all its commands.
func (a *app) root() *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click on Windows should play
	cobra.EnableCommandSorting = false
	flags := a.declare()
	root := a.build(command{"moo [COMMAND…]", a.menu, "version " + playFlags}, flags)
	for _, g := range a.groups() {
		for _, c := range g.commands {
			root.AddCommand(a.build(c, flags))
		}
	}
	root.SetHelpCommand(a.build(command{"help [COMMAND]", a.helpOn, ""}, flags))

	root.Version = version()
	root.SetVersionTemplate("moo {{.Version}}\n")
	root.SetOut(a.Out)
	root.SetErr(a.Err)
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetFlagErrorFunc(a.flagError)
	return root
}

// build gives a command its flags, texts and completions.
func (a *app) build(c command, flags *pflag.FlagSet) *cobra.Command {
	built := &cobra.Command{Use: c.usage, Args: cobra.ArbitraryArgs}
	built.Short = a.T("command." + built.Name())
	built.Flags().SortFlags = false
	for name := range strings.FieldsSeq(c.flags + " " + commonFlags) {
		a.addFlag(built, flags, name)
	}

	words := strings.Fields(c.usage)[1:]
	built.ValidArgsFunction = completer(first(words))
	built.SetHelpFunc(func(*cobra.Command, []string) { a.help(built) })
	built.RunE = func(_ *cobra.Command, args []string) error {
		if len(args) > len(words) && !strings.Contains(c.usage, "…") {
			return a.extra(args[len(words)])
		}
		a.command = built
		a.args = args
		if first(words) == "[GAME]" {
			a.setup.Game = view.GameNamed(first(args))
		}
		return c.run()
	}
	return built
}

func (a *app) extra(argument string) error {
	return view.Usage(a.T("cli.extra_argument", "text", view.Safe(argument)))
}

func first(args []string) string {
	if len(args) == 0 {
		return ""
	}
	return args[0]
}

func (a *app) unknownCommand(word string) error {
	var choices []string
	for _, sub := range a.command.Root().Commands() {
		choices = append(choices, "moo "+sub.Name())
	}
	for _, name := range game.Names() {
		choices = append(choices, "moo play "+name)
	}
	unknown := a.T("cli.unknown_command", "name", view.Safe(word))
	return view.Usage(a.Sentences(unknown, a.Suggest(word, choices)))
}
