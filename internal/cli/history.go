package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"github.com/moo/moo/internal/line"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/view"
)

func (a *app) statsCommand() *cobra.Command {
	return &cobra.Command{Use: "stats", Args: a.atMost(0), RunE: func(command *cobra.Command, _ []string) error {
		const barWidth = 30
		stats, err := a.host().Stats(command.Context())
		if err != nil {
			return err
		}
		defer a.noteLosses(0)
		if a.JSON {
			a.Emit(stats)
			return nil
		}
		for i, section := range a.Stats(stats) {
			if i > 0 {
				a.Say("")
			}
			a.Say(section.Title)
			a.sayIndented(a.Section(section, barWidth))
		}
		return nil
	}}
}

func (a *app) historyCommand() *cobra.Command {
	var listing match.Listing
	var deleting, sure bool
	command := &cobra.Command{Use: "history", Args: a.atMost(0), RunE: func(command *cobra.Command, _ []string) error {
		if deleting {
			return a.deleteHistory(command.Context(), sure)
		}
		const screenful = 20
		cut := a.Terminal && !a.JSON && !command.Flags().Changed("limit")
		if cut {
			listing.Limit = screenful
		}
		out := bufio.NewWriter(a.Out)
		if a.JSON {
			out.WriteString(`{"games":[`)
		}
		games := 0
		listed, err := a.host().List(listing, func(s match.State) error {
			games++
			_, err := out.WriteString(a.historyEntry(s, games))
			return cmp.Or(err, command.Context().Err())
		})
		switch {
		case err != nil:
			return err
		case a.JSON:
			fmt.Fprintf(out, `],"unreadable":%d}`+"\n", listed.Unreadable)
		case games == 0:
			out.WriteString(a.T("ui.no_history") + "\n")
		case cut && listed.More:
			out.WriteString(a.T("history.more") + "\n")
		}
		err = out.Flush()
		a.noteLosses(listed.Unreadable)
		return err
	}}
	command.Flags().Var(count(&listing.Limit), "limit", "N")
	command.Flags().BoolVar(&deleting, "delete", false, "")
	command.Flags().BoolVar(&sure, "yes", false, "")
	return command
}

func (a *app) historyEntry(s match.State, number int) string {
	if a.JSON {
		entry, _ := json.Marshal(s)
		if number > 1 {
			return "," + string(entry)
		}
		return string(entry)
	}
	heading := a.Heading(s)
	line := s.Updated.In(time.Local).Format("2006-01-02 15:04") + "  " + heading.Title + "  " + heading.Result
	if s.Over() {
		line += "  " + cmp.Or(s.ID, s.Key)
	}
	return line + "\n"
}

// collectSeldom suits a command that keeps little of all that passes through it.
func collectSeldom() { debug.SetGCPercent(400) }

func (a *app) exportCommand() *cobra.Command {
	return &cobra.Command{Use: "export", Args: a.atMost(0), RunE: func(command *cobra.Command, _ []string) error {
		collectSeldom()
		host := a.host()
		unreadable, err := host.Export(command.Context(), a.Out)
		if err != nil {
			return err
		}
		if a.noteLosses(unreadable) {
			return errShown
		}
		if _, err := host.Resume(); err == nil && isTerminal(a.Err) {
			a.Note(a.T("export.unfinished"))
		}
		return nil
	}}
}

func (a *app) importCommand() *cobra.Command {
	return &cobra.Command{Use: "import FILE", Args: a.atMost(1), RunE: func(command *cobra.Command, args []string) error {
		if len(args) == 0 {
			return view.Usage(a.T("cli.which_file"))
		}
		if info, err := os.Stat(args[0]); err == nil && info.Size() > play.MaxImportBytes {
			return play.ErrImportTooLarge
		}
		file, err := a.open(args[0])
		if err != nil {
			return asInput(err)
		}
		defer file.Close()
		collectSeldom()
		host := a.host()
		ctx := command.Context()
		counts, err := line.Interruptibly(ctx, func() (play.Imported, error) { return host.Import(ctx, file) })
		switch {
		case err != nil:
			return asInput(err)
		case a.JSON:
			a.Emit(counts)
		default:
			a.Say(a.T("import.done", "added", counts.Added, "known", counts.Known))
		}
		return nil
	}}
}
