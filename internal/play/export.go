package play

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

const exportVersion = 2

// version returns the earliest format that holds the play, so that an older moo can import ordinary games.
func (p *Play) version() int {
	if kind, _ := p.Kind(); kind != "" || p.Game == "lock" {
		return 2
	}
	return 1
}

type exportLine struct {
	Version int `json:"version"`
	Play
}

// Export writes the finished plays as JSON Lines, the oldest first; the others would
// give their secrets away. It skips those that can't be read, and returns how many they are.
func (h *History) Export(ctx context.Context, player string, w io.Writer) (unreadable int, err error) {
	out := bufio.NewWriter(w)
	unreadable, err = h.eachExported(ctx, player, func(p Play) error {
		p.Cost = nil
		if p.Guesses == nil {
			p.Guesses = []game.Code{}
		}
		line, err := json.Marshal(exportLine{p.version(), p})
		if err != nil {
			return err
		}
		writeASCII(out, line)
		return out.WriteByte('\n')
	})
	return unreadable, cmp.Or(out.Flush(), err)
}

// CheckExport returns what Export would, for a caller that must know before it writes.
func (h *History) CheckExport(ctx context.Context, player string) (unreadable int, err error) {
	return h.eachExported(ctx, player, func(Play) error { return nil })
}

func (h *History) eachExported(ctx context.Context, player string, visit func(Play) error) (unreadable int, err error) {
	for p, err := range h.find(Query{Player: player, Stage: Finished, OldestFirst: true}) {
		if errors.Is(err, ErrUnreadable) {
			unreadable++
			continue
		}
		if err == nil && !p.Sealed {
			err = cmp.Or(visit(p), ctx.Err())
		}
		if err != nil {
			return unreadable, err
		}
	}
	return unreadable, nil
}

// writeASCII escapes all other characters in JSON, as PowerShell's > would garble them.
func writeASCII(out *bufio.Writer, text []byte) {
	start := 0
	for at, r := range string(text) {
		if r < utf8.RuneSelf {
			continue
		}
		out.Write(text[start:at])
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(out, `\u%04x`, unit)
		}
		_, size := utf8.DecodeRune(text[at:])
		start = at + size
	}
	out.Write(text[start:])
}
