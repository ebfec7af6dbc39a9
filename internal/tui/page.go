package tui

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// A page is what a screen shows. Its body is drawn last, to fill the rows that are left.
type page struct {
	title, status string
	keys          []keyHelp // the most needed first
	body          func(rows int) []string
	cursor        *tea.Position // within the body, once that is drawn
	isList        bool          // j, k and the wheel move in it
	hasRefusal    bool          // the body has a place for it, or else it goes at the foot
	click         func(row int) // nil unless rows of the body can be clicked

	aside     func(rows int) []string // to the right of the body, unless bodyWidth is 0
	bodyWidth int
}

// A keyHelp says what a key does.
type keyHelp struct{ key, does string }

// when gives a key that is only listed while it is useful.
func when(useful bool, key, does string) keyHelp {
	if !useful {
		return keyHelp{}
	}
	return keyHelp{key, does}
}

const (
	wideColumn   = 60 // from here on there is room for more than what is needed
	widestColumn = 76
	widestPage   = 124 // with an aside
	tallestPage  = 44
	roomyHeight  = 18 // from here on there is room for rules and blank lines
)

// column returns the width of the text, which is centred on a wide terminal.
func (a *app) column() int {
	switch {
	case a.drawnWidth > 0:
		return a.drawnWidth
	case a.width <= 44:
		return a.width
	}
	return min(a.widePage(), widestColumn)
}

func (a *app) widePage() int { return min(a.width-4, widestPage) }

func (a *app) roomy() bool { return a.height >= roomyHeight }

// gap returns a blank line, if the terminal can spare one.
func (a *app) gap() []string {
	if a.roomy() {
		return blank(1)
	}
	return nil
}

func (a *app) frame(p page) (lines []string, cursor *tea.Cursor) {
	draw := p.body
	if p.bodyWidth > 0 {
		draw = func(rows int) []string { return a.withAside(p, rows) }
		a.drawnWidth = a.widePage()
		defer func() { a.drawnWidth = 0 }()
	}
	width := a.column()
	height := min(a.height, tallestPage)
	top := (a.height - height) / 3
	left := (a.width - width) / 2
	header := []string{a.titleLine(p)}
	footer := a.keyLines(p.keys)
	if a.unsaved() != nil {
		footer = slices.Insert(footer, 0, problem.Render(a.T("ui.not_saved")))
	}
	if spinner := a.spinner(); spinner != "" {
		footer = append([]string{spinner}, blank(len(footer)-1)...)
	}
	if !p.hasRefusal {
		footer = append(cut(a.complaint(a.refusal), height/2, "…"), footer...)
	}
	if a.roomy() {
		rule := muted.Render(ansi.Truncate(strings.Repeat("─", width), width, ""))
		header = append(header, rule)
		footer = slices.Insert(footer, 0, rule)
	}
	rows := max(height-len(header)-len(footer), 1)
	body := slices.Concat(draw(rows), blank(rows))[:rows]
	a.bodyTop = top + len(header)
	if p.cursor != nil {
		cursor = tea.NewCursor(min(left+p.cursor.X, a.width-1), a.bodyTop+p.cursor.Y)
		cursor.Shape = tea.CursorBar
	}
	lines = blank(top)
	for _, line := range slices.Concat(header, body, footer) {
		lines = append(lines, pad("", left)+ansi.Truncate(line, width, "…"))
	}
	return lines, cursor
}

// titleLine drops a title's last tags until the status fits beside it.
func (a *app) titleLine(p page) string {
	room := a.column() - ansi.StringWidth(p.status)
	return pad(a.accent().Bold(true).Render(shortened(p.title, room-2))+" ", room) + p.status
}

func shortened(title string, width int) string {
	for strings.Contains(title, " · ") && ansi.StringWidth(title) > width {
		title = title[:strings.LastIndex(title, " · ")]
	}
	return title
}

// keyLines fits as many keys as it can on two lines.
func (a *app) keyLines(keys []keyHelp) []string {
	var items []string
	for _, k := range keys {
		first, size := utf8.DecodeRuneInString(k.does) // some labels are also buttons, with a capital
		item := strong.Render(k.key) + " " + muted.Render(string(unicode.ToLower(first))+k.does[size:])
		more := append(items, item)
		if k.key != "" && len(flow(more, a.column())) <= 2 {
			items = more
		}
	}
	return flow(items, a.column())
}
