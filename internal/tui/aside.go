package tui

// A wide terminal has the notes and the coach beside the turns.

import (
	"slices"

	"github.com/charmbracelet/x/ansi"
)

// besideTurns returns the width of the turns if there is room for an aside, or else 0.
func (b *board) besideTurns() int {
	const leastWidth, leastTurns, leastAside = 96, 48, 40
	width := widestColumn
	if b.drawn.OwnRows() {
		width = max(b.ownGrid().turnWidth(), leastTurns)
	}
	hasRoom := b.roomy() && b.width >= leastWidth && b.widePage()-width >= leastAside
	if !hasRoom || b.drawn.Notes == nil || b.drawn.Teaching != nil {
		return 0
	}
	return width
}

func (b *board) aside(rows int) []string {
	g := b.grid()
	lines := append(b.gap(), strong.Render(b.T("tui.notes_title")))
	for position := range g.marks {
		lines = append(lines, b.notes.strip(g, position)...)
	}
	if len(lines) > rows*2/3 { // as in a game of many symbols
		lines = slices.Concat(lines[:2], b.notes.strip(g, b.notes.position), g.positionNotes())
	}
	said := b.answerLines(false)
	switch {
	case b.thinking != nil:
		said = b.paragraphs(muted, b.T("ui.thinking"))
	case len(said) == 0:
		said = b.paragraphs(muted, b.T("tui.coach_idle", "key", tipKey.in(b.state.Rules)))
	}
	lines = slices.Concat(lines, blank(1), []string{strong.Render(b.T("tui.coach_title"))}, said)
	return b.abridged(lines, rows)
}

// withAside draws a page's body and its aside, each in a column of its own.
func (a *app) withAside(p page, rows int) []string {
	const gap = 3
	whole := a.drawnWidth
	defer func() { a.drawnWidth = whole }()
	a.drawnWidth = p.bodyWidth
	lines := slices.Concat(p.body(rows), blank(rows))[:rows]
	a.drawnWidth = whole - p.bodyWidth - gap
	for i, line := range p.aside(rows) {
		lines[i] = pad(ansi.Truncate(lines[i], p.bodyWidth, "…"), p.bodyWidth+gap) + line
	}
	return lines
}
