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
	for p, err := range h.Find(Query{Player: player, Stage: Finished, OldestFirst: true}) {
		switch {
		case err == refuse.Unreadable:
			unreadable++
			continue
		case err != nil:
			return unreadable, err
		case p.Sealed:
			continue
		case p.Guesses == nil:
			p.Guesses = []game.Code{}
		}
		line, _ := json.Marshal(&exportLine{p.version(), p}) // it has passed its check
		if err := cmp.Or(writeASCII(out, line), ctx.Err()); err != nil {
			return unreadable, err
		}
	}
	return unreadable, nil
}

// writeASCII escapes other characters in a line of JSON, as PowerShell's > garbles them.
func writeASCII(out *bufio.Writer, text []byte) error {
	line := out.AvailableBuffer()
	for _, r := range string(text) {
		if r < utf8.RuneSelf {
			line = append(line, byte(r))
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			line = fmt.Appendf(line, `\u%04x`, unit)
		}
	}
	_, err := out.Write(append(line, '\n'))
	return err
}
