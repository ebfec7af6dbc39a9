package tui

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
)

// A page is what a screen shows and does, as things stand.
type page struct {
	title, status string
	body          func(rows int) []string // it is drawn last, to fill the rows that are left
	width         int                     // 0 for that of the column
	hasRefusal    bool                    // the body has a place for it, or else it goes at the foot

	keys     []binding         // the most needed first
	press    func(key string)  // takes any other key
	typed    func(text string) // takes any other text; if nil, a character goes to press
	clicks   map[int]func()    // by the row of the body; if nil, the mouse is left to select text
	hasField bool
	midLine  bool // the field has text, and what is typed goes on with it
}

// bound returns what a key does, or nil.
func (p page) bound(key string) func() {
	if at := slices.IndexFunc(p.keys, func(b binding) bool { return b.takes(key) }); at >= 0 {
		return p.keys[at].do
	}
	return nil
}

// caret marks the place of the cursor in a line of a body. It is an escape, and so takes no cell.
const caret = "\x1b_caret\x1b\\"

const (
	wideColumn   = 60 // from here on there is room for more than what is needed
	widestColumn = 76
	tallestPage  = 44
	roomyHeight  = 18 // from here on there is room for rules and blank lines
	margins      = 4
)

func (a *app) resize(width, height int) {
	a.width, a.height = width, height
	a.column = min(width-margins, widestColumn)
	if width <= 44 {
		a.column = width
	}
}

// within draws in a column of another width.
func (a *app) within(width int, draw func() []string) []string {
	usual := a.column
	defer func() { a.column = usual }()
	a.column = width
	return draw()
}

func (a *app) roomy() bool { return a.height >= roomyHeight }

// gap returns a blank line, if the terminal can spare one.
func (a *app) gap() []string {
	if a.roomy() {
		return blank(1)
	}
	return nil
}

func (a *app) View() tea.View {
	v := tea.View{AltScreen: true, WindowTitle: "moo"}
	if a.width == 0 {
		return v
	}
	p := a.top().page()
	lines := a.frame(p)
	for y, line := range lines {
		if before, after, found := strings.Cut(line, caret); found {
			lines[y] = before + after
			v.Cursor = tea.NewCursor(min(ansi.StringWidth(before), a.width-1), y)
			v.Cursor.Shape = tea.CursorBar
		}
	}
	if !p.hasField {
		v.Cursor = nil
	}
	v.Content = strings.Join(lines, "\n")
	if a.wideSigns {
		v.Content = narrowSigns.Replace(v.Content)
	}
	if p.clicks != nil {
		v.MouseMode = tea.MouseModeCellMotion
	}
	return v
}

func (a *app) frame(p page) []string {
	width := cmp.Or(p.width, a.column)
	height := min(a.height, tallestPage)
	room := width - ansi.StringWidth(p.status)
	header := []string{pad(a.lit().Render(shortened(p.title, room-2))+" ", room) + p.status}

	footer := keyLines(p.keys, width)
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
	body := slices.Concat(p.body(rows), blank(rows))[:rows]
	lines := blank((a.height - height) / 3)
	a.bodyTop = len(lines) + len(header)
	for _, line := range slices.Concat(header, body, footer) {
		lines = append(lines, pad("", (a.width-width)/2)+ansi.Truncate(line, width, "…"))
	}
	return lines
}

// keyLines fits as many keys as it can on two lines.
func keyLines(keys []binding, width int) []string {
	var items []string
	for _, b := range keys {
		if b.does == "" {
			continue
		}
		key, _, _ := strings.Cut(b.keys, "|")
		first, size := utf8.DecodeRuneInString(b.does) // some labels are also buttons, with a capital
		more := append(items, strong.Render(key)+" "+muted.Render(string(unicode.ToLower(first))+b.does[size:]))
		if len(flow(more, "  ", width)) <= 2 {
			items = more
		}
	}
	return flow(items, "  ", width)
}
