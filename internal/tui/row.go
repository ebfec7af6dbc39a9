package tui

import (
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/refuse"
)

// A row is a guess being typed. Typing replaces the symbols under the cursor, as they sit on tiles.
type row struct {
	rules   game.Rules
	symbols []rune
	cursor  int

	recalled int    // the number of the turn that was brought back, or 0
	draft    string // what the row held before that
}

func (r *row) text() string { return string(r.symbols) }

func (r *row) set(text string) {
	r.symbols = []rune(text)
	r.cursor = len(r.symbols)
	r.recalled = 0
}

func (r *row) add(text string) error {
	if len(r.text())+len(text) > match.MaxLineBytes {
		return refuse.LineTooLong
	}
	// An accent may come as a key of its own, and belongs to the symbol before it.
	before := []rune(harmless(string(r.rules.Clean(string(r.symbols[:r.cursor]) + text))))
	after := r.symbols[min(max(len(before), r.cursor), len(r.symbols)):]
	r.set(string(before) + string(after))
	r.cursor = len(before)
	return nil
}

func (r *row) edit(key string) {
	switch key {
	case "left":
		r.cursor = max(r.cursor-1, 0)
	case "right":
		r.cursor = min(r.cursor+1, len(r.symbols))
	case "backspace":
		r.erase(r.cursor - 1)
	case "delete":
		r.erase(min(r.cursor, len(r.symbols)-1))
	case "ctrl+u":
		r.set("")
	}
}

func (r *row) erase(at int) {
	if at >= 0 {
		r.set(string(r.symbols[:at]) + string(r.symbols[at+1:]))
		r.cursor = at
	}
}

// recall steps through the earlier guesses as a shell does through its commands.
func (r *row) recall(turns []game.Turn, by int) {
	draftAt := len(turns) + 1
	from := r.recalled
	if from == 0 {
		from = draftAt
		r.draft = r.text()
	}
	to := max(from+by, 1)
	if to >= draftAt {
		r.set(r.draft)
		return
	}
	r.set(string(turns[to-1].Guess))
	r.recalled = to
}
