package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// Unicode leaves the width of signs such as ● and “ to the terminal, and many East
// Asian ones make them two cells wide. The renderer counts one cell, and loses its
// place. So moo writes one sign at the start, and asks where that left the cursor.
// If it was wide, every such sign of moo's gives way to a plain one.
var narrowSigns = strings.NewReplacer(
	"─", "-", "│", "|", "▇", "#", "●", "*", "○", "o", "·", "-", "•", "*", "…", "~",
	"“", `"`, "”", `"`, "‘", "'", "’", "'", "–", "-", "—", "-", "×", "x", "≈", "~", "∞", "-",
	"←", "<", "→", ">", "↑", "^", "↓", "v", "\uFFFD", "?",
	"▁", "_", "▂", ".", "▃", ":", "▄", "-", "▅", "=", "▆", "+", "█", "#",
)

// probeColumn counts from 1. Further left, the terminal's answer could pass for F3.
const probeColumn = 20

var measureSigns = tea.Raw(ansi.SaveCursor +
	ansi.CursorHorizontalAbsolute(probeColumn) + "●" + ansi.RequestCursorPositionReport +
	ansi.CursorHorizontalAbsolute(probeColumn) + ansi.EraseCharacter(2) +
	ansi.RestoreCursor)

func (a *app) signsMeasured(cursor tea.CursorPositionMsg) {
	cells := cursor.X - (probeColumn - 1)
	// With RUNEWIDTH_EASTASIAN set, the renderer counts two as well.
	if cells == 2 && ansi.StringWidth("●") == 1 {
		a.wideSigns = true
		a.send(tea.ClearScreen)
	}
}
