package api

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strconv"

	"github.com/moo/moo/internal/match"
)

func lessons(c call) (any, error) { return c.Course(c.Host.Progress()), nil }

// history is a stream, as fifty very long games would take much memory at once.
func history(c call) (any, error) {
	const pageSize = 50
	offset, _ := strconv.Atoi(c.Query.Get("offset"))
	finished, _ := strconv.ParseBool(c.Query.Get("finished"))
	unfinished, _ := strconv.ParseBool(c.Query.Get("unfinished"))
	listing := match.Listing{
		Finished:   finished,
		Unfinished: unfinished,
		Offset:     max(offset, 0),
		Limit:      pageSize,
	}
	return stream(200, "application/json", func(w io.Writer) error {
		out := bufio.NewWriter(w)
		out.WriteString(`{"games":[`)
		separator := ""
		listed, err := c.Host.List(listing, func(s match.State) error {
			entry, _ := json.Marshal(c.entryOf(s, c.Heading(s))) // plain data, which can't fail
			out.WriteString(separator)
			separator = ","
			_, err := out.Write(entry)
			return err
		})
		if err != nil {
			return err
		}
		warning, _ := json.Marshal(c.Unreadable(listed.Unreadable))
		fmt.Fprintf(out, `],"more":%t,"unreadable":%d,"warning":%s}`+"\n",
			listed.More, listed.Unreadable, warning)
		return out.Flush()
	}), nil
}

func export(c call) (any, error) {
	reply := download("moo.jsonl", "application/jsonl", func(w io.Writer) error {
		_, err := c.Host.Export(c.ctx, w)
		return err
	})
	// A header comes before the body, so a first pass finds what to say in it.
	return match.Queued(c.ctx, c.Host.Transfers, func(ctx context.Context) (any, error) {
		unreadable, err := c.Host.Export(ctx, io.Discard)
		reply.Header["Moo-Unreadable"] = strconv.Itoa(unreadable)
		return reply, err
	})
}

func importPlays(c call) (any, error) {
	return match.Queued(c.ctx, c.Host.Transfers, func(ctx context.Context) (any, error) {
		counts, err := c.Host.Import(ctx, c.Body)
		message := c.T("import.done", "added", counts.Added, "known", counts.Known)
		return map[string]any{"added": counts.Added, "known": counts.Known, "message": message}, err
	})
}

func clearHistory(c call) (any, error) {
	deleted, err := c.Host.Clear()
	return map[string]any{"deleted": deleted, "message": c.T("delete.done", "n", deleted)}, err
}
