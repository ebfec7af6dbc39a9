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
	open     bool
	chosen   int // symbol
	position int // from 1; 0 for the secret as a whole
}

// notesKeys go before those of the board, which still work but are not listed.
func (b *board) notesKeys() []binding {
	done := func() { b.notes = notepad{chosen: b.notes.chosen} }
	markChosen := func() { b.mark(b.symbols()[b.notes.chosen]) }
	keys := []binding{
		{"tab|esc|enter", b.T("tui.done"), done},
		{"↑↓", b.T("tui.by_position"), nil},
		{"←→", b.T("tui.choose"), nil},
		{"space| ", b.T("tui.mark"), markChosen},
	}
	for _, other := range b.keys() {
		keys = append(keys, binding{other.keys, "", other.do})
	}
	return keys
}

func (b *board) symbols() []string { return strings.Split(b.state.Alphabet, "") }

func (b *board) moveInNotes(key string) {
	b.notes.chosen = around(b.notes.chosen+horizontal[key], len(b.symbols()))
	b.notes.position = around(b.notes.position+vertical[key], b.state.Length+1)
}

// mark steps each typed symbol to its next mark.
func (b *board) mark(text string) {
	var notes match.Notes
	marks := b.drawn.Notes.Marks[b.notes.position].Clone()
	for symbol := range strings.SplitSeq(string(b.state.Rules.Clean(text)), "") {
		if at := slices.Index(b.symbols(), symbol); at >= 0 {
			b.notes.chosen = at
			marks[symbol] = next(append([]play.Mark{""}, play.Marks...), marks[symbol], 1)
			notes = append(notes, play.Note{Symbol: symbol, Position: b.notes.position, Mark: marks[symbol]})
		}
	}
	b.do(notes)
}

// strip spreads the alphabet evenly over as few lines as it needs.
func (b *board) strip(g grid, position int) []string {
	symbols := b.symbols()
	label := b.stripLabel(position)
	fit := max((g.column-ansi.StringWidth(label))/(g.symbolWidth+2), 1)
	lines := make([]string, (len(symbols)+fit-1)/fit)
	perLine := (len(symbols) + len(lines) - 1) / len(lines)
	for i, symbol := range symbols {
		mark := g.markAt(symbol, position)
		style := plain
		if mark != "" || g.style.Colours {
			style = g.tileStyle(symbol, mark)
		}
		if strings.Contains(g.cited.symbols, symbol) && mark == "" { // it may be in none of the cited turns
			style = g.lit()
		}
		style = style.Reverse(b.notes == notepad{open: true, chosen: i, position: position})
		lines[i/perLine] += style.Render(dressed(pad(symbol, g.symbolWidth), mark))
	}
	return beside([]string{muted.Render(label)}, ansi.StringWidth(label), lines)
}

func (b *board) stripLabel(position int) string {
	numbered := b.T("tui.position", "n", position) + " "
	switch {
	case !b.hasAside && b.column < wideColumn: // the symbols need the room
		return ""
	case position > 0:
		return numbered
	case b.hasAside:
		return pad(b.T("tui.anywhere"), ansi.StringWidth(numbered))
	}
	return b.T("tui.notes") + " "
}

// table has a strip for each position, or only for the chosen one if they would take more than so many rows.
func (b *board) table(g grid, rows int) []string {
	var strips [][]string
	for position := range g.marks {
		strips = append(strips, b.strip(g, position))
	}
	if all := slices.Concat(strips...); len(all) <= rows {
		return all
	}
	return append(strips[b.notes.position], g.positionNotes()...)
}

// positionNotes lists the marks on each position that has any, for as many lines as that takes.
func (g grid) positionNotes() []string {
	var groups []string
	for position := 1; position < len(g.marks); position++ {
		var tiles string
		for symbol := range strings.SplitSeq(g.style.Rules.Alphabet, "") {
			if mark := g.markAt(symbol, position); g.marks[position][symbol] != "" {
				tiles += g.tileStyle(symbol, mark).Render(dressed(symbol, mark))
			}
		}
		if tiles != "" {
			groups = append(groups, muted.Render(g.T("tui.position", "n", position)+" ")+tiles)
		}
	}
	return flow(groups, "  ", g.column)
}
