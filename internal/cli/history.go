package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"os"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/line"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/store"
	"github.com/spf13/cobra"
)

func (a *app) statsCommand() *cobra.Command {
	return &cobra.Command{Use: "stats", Args: a.atMost(0), RunE: func(*cobra.Command, []string) error {
		all, err := a.host().Stats()
		switch {
		case err != nil:
			return err
		case a.JSON:
			a.Emit(map[string]any{"games": all})
			return nil
		}
		var lines []string
		for _, name := range game.Names() {
			if stats := all[name]; !stats.Empty() {
				lines = append(lines, "", a.T("game."+name))
				for _, line := range append(a.Stats(stats), a.Chart(stats.Histogram, stats.CoachAverage, 30)...) {
					lines = append(lines, "  "+line)
				}
			}
		}
		if lines == nil {
			lines = []string{"", a.T("ui.no_stats")}
		}
		a.Say(lines[1:]...)
		return nil
	}}
}

func (a *app) historyCommand() *cobra.Command {
	limit := 0
	command := &cobra.Command{Use: "history", Args: a.atMost(0), RunE: func(command *cobra.Command, _ []string) error {
		const screenful = 20
		cut := a.Terminal && !a.JSON && !command.Flags().Changed("limit")
		if cut {
			limit = screenful
		}
		out, listed := bufio.NewWriter(a.Out), 0
		if a.JSON {
			out.WriteString(`{"games":[`)
		}
		err := a.host().History(limit, func(s match.State) error {
			listed++
			_, err := out.WriteString(a.historyEntry(s, listed))
			return cmp.Or(err, command.Context().Err())
		})
		switch {
		case err != nil:
			return err
		case a.JSON:
			out.WriteString("]}\n")
		case listed == 0:
			out.WriteString(a.T("ui.no_history") + "\n")
		case cut && listed == limit:
			out.WriteString(a.T("history.more") + "\n")
		}
		return out.Flush()
	}}
	command.Flags().Var(count{&limit}, "limit", "N")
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
	line := s.Updated.In(time.Local).Format("2006-01-02 15:04") + "  " + a.Title(s) + "  " + a.Result(s)
	if s.Result != game.Playing {
		line += "  " + cmp.Or(s.ID, s.Key)
	}
	return line + "\n"
}

func (a *app) exportCommand() *cobra.Command {
	return &cobra.Command{Use: "export", Args: a.atMost(0), RunE: func(command *cobra.Command, _ []string) error {
		host := a.host()
		if err := host.Store.Export(command.Context(), host.Player, a.Out); err != nil {
			return err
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
			return usageError(a.T("cli.which_file"))
		}
		if info, err := os.Stat(args[0]); err == nil && info.Size() > store.MaxImportBytes {
			return store.ErrImportTooLarge
		}
		file, err := a.open(args[0])
		if err != nil {
			return asInput(err)
		}
		defer file.Close()
		host, ctx := a.host(), command.Context()
		counts, err := line.Interruptibly(ctx, func() (store.Imported, error) { return host.Store.Import(ctx, host.Player, file) })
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
