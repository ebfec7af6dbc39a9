package cli

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/judge"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/notation"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
	"github.com/moo/moo/solver"
)

// choices are what the flags say. A command reads those that it takes.
type choices struct {
	plain, noSave bool
	setup         match.Setup
	printed       int
	list          bool

	record         coach.Source
	path, encoding string
	details        bool
	try            int // a turn, or 0

	search  solver.Options
	out     string
	timeout time.Duration

	limit          int
	deleting, sure bool

	address  string
	public   bool
	proxies  []string
	idleDays int
}

// declare returns every flag, with the name of its value where pflag has the usage.
func (a *app) declare() *pflag.FlagSet {
	f := new(pflag.FlagSet)
	s := &a.setup
	f.BoolP("help", "h", false, "")
	f.Bool("version", false, "")
	f.BoolVar(&a.JSON, "json", false, "")
	f.Var(languageTag(), "lang", "LANG")
	f.BoolVar(&a.plain, "plain", false, "")
	f.BoolVar(&a.noSave, "no-save", false, "")
	f.Var(choice(&a.Show, view.Shows), "show", "STYLE")

	f.Var(optional(&s.Alphabet, asText), "alphabet", "SYMBOLS")
	f.Var(optional(&s.Length, strconv.Atoi), "length", "N")
	f.Var(optional(&s.Tries, strconv.Atoi), "tries", "N")
	f.Var(optional(&s.Repeats, strconv.ParseBool), "repeats", "")
	f.Var(optional(&s.GuessRepeats, strconv.ParseBool), "guess-repeats", "")
	f.Var(optional(&s.LeadingZero, strconv.ParseBool), "leading-zero", "")
	f.Var(optional(&s.RareWords, strconv.ParseBool), "rare-words", "")

	f.BoolVar(&s.Hard, "hard", false, "")
	f.BoolVar(&s.Evil, "evil", false, "")
	f.Var(optional(&s.Secret, asText), "secret", "CODE")
	f.Var(optional(&s.Seed, asSeed), "seed", "N")
	f.Var(optional(&s.ID, asText), "id", "ID")
	f.BoolVar(&s.Daily, "daily", false, "")
	f.StringVar(&s.Date, "date", "", "YYYY-MM-DD")
	f.Var(choice(&s.Level, setup.Levels), "level", "LEVEL")
	f.BoolVar(&s.Rated, "rated", false, "")
	f.Var(optional(&s.Mine, asText), "mine", "CODE")
	f.BoolVar(&s.InHead, "in-head", false, "")
	f.BoolVar(&s.Friend, "friend", false, "")
	f.Var(count(&a.printed), "print", "N")
	f.BoolVar(&a.list, "list", false, "")

	f.StringVar(&a.path, "file", "", "FILE")
	f.StringVar(&a.encoding, "encoding", "", "NAME")
	f.IntSliceVar(&a.record.Skip, "skip", nil, "LINES")
	f.Var(choice(&a.record.Clues, notation.Orders), "clues", "ORDER")
	f.BoolVar(&a.Explain, "explain", false, "")
	f.BoolVar(&a.details, "details", false, "")
	f.Var(count(&a.try), "try", "N")

	f.Var(choice(&a.search.Method, methods), "method", "METHOD")
	f.Var(count(&a.search.MaxDepth), "max-depth", "N")
	f.BoolVar(&a.search.Consistent, "consistent", false, "")
	f.Var(count(&a.search.Sample), "sample", "N")
	f.Var(count(&a.search.Threads), "threads", "N")
	f.StringVar(&a.out, "out", "", "FILE")
	f.Var(choice(&a.record.Clues, judge.Orders), "clues.judge", "ORDER")
	f.Var(duration(&a.timeout), "timeout", "TIME")

	f.Var(count(&a.limit), "limit", "N")
	f.BoolVar(&a.deleting, "delete", false, "")
	f.BoolVar(&a.sure, "yes", false, "")

	f.StringVar(&a.address, "addr", "127.0.0.1:8080", "HOST:PORT")
	f.BoolVar(&a.public, "public", false, "")
	f.StringSliceVar(&a.proxies, "trusted-proxy", nil, "IP")
	f.Var(count(&a.idleDays), "drop-idle", "DAYS")
	return f
}

// valueName is the annotation that holds what a flag's value is called, such as FILE.
const valueName = "value"

// addFlag gives a command its own copy of a flag. A name such as clues.judge is for a command where it means something else.
func (a *app) addFlag(command *cobra.Command, flags *pflag.FlagSet, name string) {
	own := name + "." + command.Name()
	flag := *cmp.Or(flags.Lookup(own), flags.Lookup(name))
	flag.Name = name
	flag.Annotations = map[string][]string{valueName: {flag.Usage}}
	flag.Usage = cmp.Or(a.Messages["flag."+own], a.T("flag."+name))
	if flag.Value.Type() == "bool" {
		flag.NoOptDefVal = "true"
	}
	// The help of play has moo's own, and a daily takes rule flags only to refuse them with the reason.
	hidden := map[string]string{"moo": playFlags, "daily": ruleFlags}
	flag.Hidden = isAmong(hidden[command.Name()], name)
	command.Flags().AddFlag(&flag)
	if fixed, _ := flag.Value.(value); fixed.options != nil {
		complete := cobra.FixedCompletions(fixed.options, cobra.ShellCompDirectiveNoFileComp)
		_ = command.RegisterFlagCompletionFunc(name, complete)
	}
}

func isAmong(names, name string) bool { return slices.Contains(strings.Fields(names), name) }

func (a *app) given(flag string) bool { return a.command.Flags().Changed(flag) }

func (a *app) atMost(flag string, value, most int) error {
	if value > most {
		return view.Usage(a.T("cli.at_most", "flag", flag, "most", most))
	}
	return nil
}

func (a *app) flagError(command *cobra.Command, err error) error {
	switch e := err.(type) {
	case *pflag.NotExistError:
		name := "--" + e.GetSpecifiedName()
		if e.GetSpecifiedShortnames() != "" {
			name = "-" + e.GetSpecifiedShortnames()
		}
		return a.unknownFlag(command, name)
	case *pflag.InvalidSyntaxError:
		return a.unknownFlag(command, e.GetSpecifiedFlag())
	case *pflag.ValueRequiredError:
		return view.Usage(a.T("cli.needs_value", "flag", e.GetFlag().Name))
	case *pflag.InvalidValueError:
		flag := e.GetFlag()
		typed := view.Safe(e.GetValue())
		return view.Usage(a.T("cli.bad_value", "flag", flag.Name, "value", typed, "wanted", a.wanted(flag)))
	}
	return view.Usage(view.Safe(err.Error()))
}

func (a *app) unknownFlag(command *cobra.Command, typed string) error {
	var names []string
	command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
	unknown := a.T("cli.unknown_flag", "command", command.CommandPath(), "flag", view.Safe(typed))
	return view.Usage(a.Sentences(unknown, a.Suggest(typed, names)))
}
