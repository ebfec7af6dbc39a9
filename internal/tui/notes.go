package tui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// A notepad is the alphabet strip, where the player marks symbols as on paper.
type notepad struct {
	open   bool
	chosen int
}

// typed steps each typed symbol to its next mark, or the chosen one if a space was typed.
func (n *notepad) typed(s match.State, text string) (notes match.Notes) {
	symbols := strings.Split(s.Alphabet, "")
	if text == "" {
		text = symbols[n.chosen]
	}
	for symbol := range strings.SplitSeq(text, "") {
		if at := slices.Index(symbols, symbol); at >= 0 {
			n.chosen = at
			s.Notes[symbol] = next(append([]play.Mark{""}, play.Marks...), s.Notes[symbol], 1)
			notes = append(notes, play.Note{Symbol: symbol, Mark: s.Notes[symbol]})
		}
	}
	return notes
}

func (n *notepad) press(m *match.Match, key string) {
	size := len([]rune(m.State().Alphabet))
	n.chosen = (n.chosen + map[string]int{"left": -1, "right": 1}[key] + size) % size
}

// next returns the item so many steps on, round and round.
func next[T comparable](items []T, item T, steps int) T {
	return items[(slices.Index(items, item)+steps+len(items))%len(items)]
}

// draw spreads the alphabet evenly over as few lines as it needs.
func (n *notepad) draw(g grid, alphabet string) []string {
	symbols := strings.Split(alphabet, "")
	fit := max(g.column()/(g.symbol+2), 1)
	lines := make([]string, (len(symbols)+fit-1)/fit)
	perLine := (len(symbols) + len(lines) - 1) / len(lines)
	for i, symbol := range symbols {
		style, mark := plain, g.notes[symbol]
		if mark != "" {
			style = g.theme.tile(mark)
		}
		lines[i/perLine] += style.Reverse(n.open && i == n.chosen).Render(dressed(pad(symbol, g.symbol), mark))
	}
	if label := g.T("tui.notes") + " "; ansi.StringWidth(label+lines[0]) <= g.column() {
		for i := range lines {
			lines[i], label = muted.Render(label)+lines[i], pad("", ansi.StringWidth(label))
		}
	}
	return lines
}
