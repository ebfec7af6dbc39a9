package play

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

// versionOfGame returns the first format that knows a game. The first had five, and each game since has brought its own.
func versionOfGame(place int) int {
	const inFirst = 5
	return 1 + max(place+1-inFirst, 0)
}

var (
	games         = game.Names()
	exportVersion = versionOfGame(len(games) - 1)
)

// version returns the earliest format that holds the play, so that an older moo can import
// ordinary games, and of any other says that it is from a later version.
func (p *Play) version() int {
	version := versionOfGame(slices.Index(games, p.Game))
	switch kind, _ := p.Kind(); {
	case p.Verdict != "", slices.ContainsFunc(p.Help, Help.isOfLadder):
		return max(version, 3)
	case kind == LessonKind, p.Rating > 0:
		return max(version, 3)
	case kind != "":
		return max(version, 2)
	}
	return version
}

type exportLine struct {
	Version int `json:"version"`
	Play
}

// Export writes the finished plays as JSON Lines, the oldest first; the others would
// give their secrets away. It skips those that can't be read, and returns how many they are.
func (h *History) Export(ctx context.Context, player string, w io.Writer) (unreadable int, err error) {
	out := bufio.NewWriterSize(w, 64<<10)
	encoder := json.NewEncoder(asciiWriter{out})
	defer func() { err = cmp.Or(out.Flush(), err) }()
	var line exportLine
	for p, err := range h.Find(Query{Player: player, Stage: Finished, OldestFirst: true}) {
		switch {
		case errors.Is(err, ErrUnreadable):
			unreadable++
			continue
		case err != nil:
			return unreadable, err
		case p.Sealed:
			continue
		}
		line = exportLine{p.version(), p}
		if line.Guesses == nil {
			line.Guesses = []game.Code{}
		}
		if err := cmp.Or(encoder.Encode(&line), ctx.Err()); err != nil {
			return unreadable, err
		}
	}
	return unreadable, nil
}

// An asciiWriter takes whole values of JSON, and escapes all other characters, as PowerShell's > would garble them.
type asciiWriter struct{ out *bufio.Writer }

func (w asciiWriter) Write(text []byte) (int, error) {
	start := 0
	for at, b := range text {
		if b < utf8.RuneSelf || at < start {
			continue
		}
		w.out.Write(text[start:at])
		r, size := utf8.DecodeRune(text[at:])
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(w.out, `\u%04x`, unit)
		}
		start = at + size
	}
	_, err := w.out.Write(text[start:]) // an earlier error stays with the buffer
	return len(text), err
}
