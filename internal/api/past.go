package api

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"strconv"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/view"
)

func (c *call) lessons() (Reply, error) { return ok(c.Course(c.Host.Progress())) }

func (c *call) stats() (Reply, error) {
	stats, err := c.Host.Stats(c.ctx)
	if err != nil {
		return Reply{}, err
	}
	return ok(struct {
		match.Stats
		Text []view.Section `json:"text"`
	}{stats, c.Stats(stats)})
}

// history is a stream, as fifty very long games would take much memory at once.
func (c *call) history() (Reply, error) {
	const pageSize = 50
	offset, _ := strconv.Atoi(c.Query.Get("offset"))
	finished, _ := strconv.ParseBool(c.Query.Get("finished"))
	unfinished, _ := strconv.ParseBool(c.Query.Get("unfinished"))
	listing := match.Listing{Finished: finished, Unfinished: unfinished, Offset: max(offset, 0), Limit: pageSize}
	return Reply{Status: 200, Stream: func(w io.Writer) error {
		out := bufio.NewWriter(w)
		out.WriteString(`{"games":[`)
		separator := ""
		listed, err := c.Host.List(listing, func(s match.State) error {
			entry, _ := json.Marshal(c.listed(s)) // plain data, which can't fail
			out.WriteString(separator)
			separator = ","
			_, err := out.Write(entry)
			return err
		})
		if err != nil {
			return err
		}
		warning, _ := json.Marshal(c.Unreadable(listed.Unreadable))
		fmt.Fprintf(out, `],"more":%t,"unreadable":%d,"warning":%s}`+"\n", listed.More, listed.Unreadable, warning)
		return out.Flush()
	}}, nil
}

func (c *call) export() (Reply, error) {
	// A header comes before the body, which may be too long to hold, so a first pass finds what to say in it.
	unreadable, err := match.Queued(c.ctx, c.Host.Transfers, func(ctx context.Context) (int, error) {
		return c.Host.Export(ctx, io.Discard)
	})
	if err != nil {
		return Reply{}, err
	}
	reply := download("moo.jsonl", "application/jsonl", func(w io.Writer) error {
		_, err := c.Host.Export(c.ctx, w)
		return err
	})
	reply.header["Moo-Unreadable"] = strconv.Itoa(unreadable)
	return reply, nil
}

func (c *call) importPlays() (Reply, error) {
	counts, err := match.Queued(c.ctx, c.Host.Transfers, func(ctx context.Context) (play.Imported, error) {
		return c.Host.Import(ctx, c.Body)
	})
	if err != nil {
		return Reply{}, err
	}
	return ok(struct {
		play.Imported
		Message string `json:"message"`
	}{counts, c.T("import.done", "added", counts.Added, "known", counts.Known)})
}

func (c *call) clear() (Reply, error) {
	deleted, err := c.Host.Clear()
	if err != nil {
		return Reply{}, err
	}
	return ok(struct {
		Deleted int    `json:"deleted"`
		Message string `json:"message"`
	}{deleted, c.T("delete.done", "n", deleted)})
}
