package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/view"
)

func (a *app) stats() error {
	const barWidth = 30
	stats, err := a.host().Stats(a.ctx)
	if err != nil {
		return err
	}
	defer a.noteLosses(0)
	var sections []string
	for _, section := range a.Stats(stats) {
		sections = append(sections, section.Title+"\n  "+strings.Join(a.Section(section, barWidth), "\n  "))
	}
	return a.report(stats, strings.Join(sections, "\n\n"))
}

// listHistory writes each game as it is read, so that any number take the same memory.
func (a *app) listHistory() error {
	const screenful = 20
	if a.deleting {
		return a.deleteHistory()
	}
	cut := a.Terminal && !a.JSON && !a.given("limit")
	if cut {
		a.limit = screenful
	}
	out := bufio.NewWriter(a.Out)
	if a.JSON {
		out.WriteString(`{"games":[`)
	}
	games := 0
	listed, err := a.host().List(match.Listing{Limit: a.limit}, func(s match.State) error {
		games++
		_, err := out.WriteString(a.historyEntry(s, games))
		return cmp.Or(err, a.ctx.Err())
	})
	switch {
	case err != nil:
		return err
	case a.JSON:
		fmt.Fprintf(out, `],"unreadable":%d}`+"\n", listed.Unreadable)
	case games == 0:
		fmt.Fprintln(out, a.T("ui.no_history"))
	case cut && listed.More:
		fmt.Fprintln(out, a.T("history.more"))
	}
	defer a.noteLosses(listed.Unreadable)
	return out.Flush()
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
	line := s.Updated.Local().Format("2006-01-02 15:04") + "  " + heading.Title + "  " + heading.Result
	if s.Over() {
		line += "  " + cmp.Or(s.ID, s.Key)
	}
	return line + "\n"
}

// collectSeldom suits a command that keeps little of all that passes through it.
func collectSeldom() { debug.SetGCPercent(400) }

func (a *app) export() error {
	collectSeldom()
	unreadable, err := a.host().Export(a.ctx, a.Out)
	if err != nil {
		return err
	}
	if a.noteLosses(unreadable) {
		return errShown
	}
	if _, err := a.host().Resume(); err == nil && isTerminal(a.Err) {
		a.Note(a.T("export.unfinished"))
	}
	return nil
}

func (a *app) importFile() error {
	if len(a.args) == 0 {
		return view.Usage(a.T("cli.which_file"))
	}
	if info, err := os.Stat(a.args[0]); err == nil && info.Size() > play.MaxImportBytes {
		return refuse.ImportTooLarge
	}
	collectSeldom()
	host := a.host()
	counts, err := readFile(a.ctx, a.args[0], func(file io.Reader) (play.Imported, error) {
		return host.Import(a.ctx, file)
	})
	if err != nil {
		return err
	}
	return a.report(counts, a.T("import.done", "added", counts.Added, "known", counts.Known))
}
