package tui

import (
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// A page is what a screen shows. Its body is drawn last, to fill the rows that are left.
type page struct {
	title, status string
	keys          []string // keys and what they do, in turn, the most needed first
	body          func(rows int) []string
	cursor        *tea.Position // within the body, once that is drawn
}

const (
	widestColumn = 76
	tallestPage  = 44
	roomyHeight  = 18 // from here on there is room for rules and blank lines
)

// column returns the width of the text, which is centred on a wide terminal.
func (a *app) column() int {
	if a.width <= 44 {
		return a.width
	}
	return min(a.width-4, widestColumn)
}

func (a *app) roomy() bool { return a.height >= roomyHeight }

func (a *app) frame(p page) (lines []string, cursor *tea.Cursor) {
	width, height := a.column(), min(a.height, tallestPage)
	title := p.title
	for strings.Contains(title, " · ") && ansi.StringWidth(title+"  "+p.status) > width {
		title = title[:strings.LastIndex(title, " · ")]
	}
	lines = []string{pad(accent.Bold(true).Render(title)+" ", width-ansi.StringWidth(p.status)) + p.status}
	footer := a.keyLines(p.keys)
	if a.unsaved() != nil {
		footer = append([]string{problem.Render(a.T("ui.not_saved"))}, footer...)
	}
	if a.roomy() {
		rule := muted.Render(strings.Repeat("─", width))
		lines, footer = append(lines, rule), append([]string{rule}, footer...)
	}
	top, rows := (a.height-height)/3, max(height-len(lines)-len(footer), 1)
	body := p.body(rows)
	left := (a.width - width) / 2
	if p.cursor != nil {
		cursor = tea.NewCursor(min(left+p.cursor.X, a.width-1), top+len(lines)+p.cursor.Y)
		cursor.Shape = tea.CursorBar
	}
	lines = append(append(lines, append(body, make([]string, max(rows-len(body), 0))...)[:rows]...), footer...)
	for i, line := range lines {
		lines[i] = strings.Repeat(" ", left) + ansi.Truncate(line, width, "…")
	}
	return append(make([]string, top), lines...), cursor
}

// keyLines fits as many keys as it can on two lines.
func (a *app) keyLines(keys []string) []string {
	lines := []string{""}
	for i := 0; i+1 < len(keys); i += 2 {
		first, size := utf8.DecodeRuneInString(keys[i+1]) // some labels are also buttons, with a capital
		item, last := strong.Render(keys[i])+" "+muted.Render(string(unicode.ToLower(first))+keys[i+1][size:]), &lines[len(lines)-1]
		switch {
		case *last == "":
			*last = item
		case ansi.StringWidth(*last+item)+2 <= a.column():
			*last += "  " + item
		case len(lines) < 2:
			lines = append(lines, item)
		}
	}
	return lines
}
