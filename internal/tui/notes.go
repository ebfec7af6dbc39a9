package tui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// A notepad is the alphabet strip, where the player marks symbols as on paper.
type notepad struct {
	open     bool
	chosen   int // symbol
	position int // from 1; 0 for the secret as a whole
}

// typed steps each typed symbol to its next mark, or the chosen one if a space was typed.
func (n *notepad) typed(rules game.Rules, all []play.Notes, text string) (notes match.Notes) {
	symbols := strings.Split(rules.Alphabet, "")
	if strings.TrimSpace(text) == "" {
		text = symbols[n.chosen]
	}
	marks := all[n.position].Clone()
	for symbol := range strings.SplitSeq(string(rules.Clean(text)), "") {
		if at := slices.Index(symbols, symbol); at >= 0 {
			n.chosen = at
			marks[symbol] = next(append([]play.Mark{""}, play.Marks...), marks[symbol], 1)
			notes = append(notes, play.Note{Symbol: symbol, Position: n.position, Mark: marks[symbol]})
		}
	}
	return notes
}

func (n *notepad) press(rules game.Rules, key string) {
	if key == "tab" || key == "esc" || key == "enter" {
		*n = notepad{chosen: n.chosen}
	}
	n.chosen = around(n.chosen+horizontal[key], len([]rune(rules.Alphabet)))
	n.position = around(n.position+vertical[key], rules.Length+1)
}

// strip spreads the alphabet evenly over as few lines as it needs.
func (n *notepad) strip(g grid, position int) []string {
	symbols := strings.Split(g.style.Rules.Alphabet, "")
	label := g.stripLabel(position)
	fit := max((g.column()-ansi.StringWidth(label))/(g.symbolWidth+2), 1)
	lines := make([]string, (len(symbols)+fit-1)/fit)
	perLine := (len(symbols) + len(lines) - 1) / len(lines)
	for i, symbol := range symbols {
		mark := g.marks[0][symbol]
		if position > 0 {
			mark = g.markAt(symbol, position-1)
		}
		style := plain
		if mark != "" || g.style.Colours {
			style = g.tileStyle(symbol, mark)
		}
		if strings.Contains(g.cited.symbols, symbol) && mark == "" { // it may be in none of the cited turns
			style = g.accent().Bold(true)
		}
		style = style.Reverse(n.open && position == n.position && i == n.chosen)
		lines[i/perLine] += style.Render(dressed(pad(symbol, g.symbolWidth), mark))
	}
	return beside(muted.Render(label), lines)
}

func (g grid) stripLabel(position int) string {
	isAside := g.drawnWidth > 0
	numbered := g.T("tui.position", "n", position) + " "
	switch {
	case !isAside && g.column() < wideColumn: // the symbols need the room
		return ""
	case position > 0:
		return numbered
	case isAside:
		return pad(g.T("tui.anywhere"), ansi.StringWidth(numbered))
	}
	return g.T("tui.notes") + " "
}

// positionNotes lists the marks on each position that has any, for as many lines as that takes.
func (g grid) positionNotes() []string {
	var groups []string
	for position, marks := range g.marks[1:] {
		var tiles string
		for symbol := range strings.SplitSeq(g.style.Rules.Alphabet, "") {
			if marks[symbol] != "" {
				mark := g.markAt(symbol, position)
				tiles += g.tileStyle(symbol, mark).Render(dressed(symbol, mark))
			}
		}
		if tiles != "" {
			groups = append(groups, muted.Render(g.T("tui.position", "n", position+1)+" ")+tiles)
		}
	}
	return flow(groups, g.column())
}
