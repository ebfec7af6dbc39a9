package play

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/refuse"
)

var games = game.Names()

// versionFor returns the first format that knows so many games.
// The first had five, and each game since has brought its own.
func versionFor(known int) int { return 1 + max(known-5, 0) }

// version returns the earliest format that holds the play,
// so that an older moo imports what it can, and knows when to ask for an upgrade.
func (p *Play) version() int {
	version := versionFor(slices.Index(games, p.Game) + 1)
	isOfLadder := func(help Help) bool { return help.Kind == Nudge || help.Kind == Check }
	switch {
	case p.Lesson != nil, p.Rating > 0, p.Verdict != "", slices.ContainsFunc(p.Help, isOfLadder):
		return max(version, 3)
	case p.Puzzle != nil, p.Duel != nil:
		return max(version, 2)
	}
	return version
}

type exportLine struct {
	Version int `json:"version"`
	Play
}

// Export writes the plays whose secrets may be seen as JSON Lines, the oldest first.
// It skips and counts those that can't be read.
func (h *History) Export(ctx context.Context, player string, w io.Writer) (unreadable int, err error) {
	out := bufio.NewWriterSize(w, 64<<10)
	defer func() { err = cmp.Or(out.Flush(), err) }()
	encoder := json.NewEncoder(asciiWriter{out})
	var line exportLine
	for p, err := range h.Find(Query{Player: player, Stage: Finished, OldestFirst: true}) {
		switch {
		case err == refuse.Unreadable:
			unreadable++
			continue
		case err != nil, ctx.Err() != nil:
			return unreadable, cmp.Or(err, ctx.Err())
		case p.Sealed, w == io.Discard: // then only the count is wanted
			continue
		case p.Guesses == nil:
			p.Guesses = []game.Code{}
		}
		line = exportLine{p.version(), p}
		if err := encoder.Encode(&line); err != nil {
			return unreadable, err
		}
	}
	return unreadable, nil
}

// An asciiWriter escapes other characters in JSON, as PowerShell's > garbles them.
type asciiWriter struct{ out *bufio.Writer }

func (w asciiWriter) Write(text []byte) (int, error) {
	line := w.out.AvailableBuffer()
	for _, r := range string(text) {
		if r < utf8.RuneSelf {
			line = append(line, byte(r))
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			line = fmt.Appendf(line, `\u%04x`, unit)
		}
	}
	_, err := w.out.Write(line)
	return len(text), err
}
