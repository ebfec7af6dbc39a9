package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
)

// A pager is a screen that is only read.
type pager struct {
	*app
	scroller
	title string
	lines func() []string // drawn anew, as the width may have changed
}

func (a *app) read(title string, lines func() []string) {
	a.push(&pager{app: a, title: title, lines: lines})
}

// page is also left by the keys that open one.
func (p *pager) page() page {
	keys := []binding{
		{"↑↓", p.T("tui.scroll"), nil},
		{"esc|enter|q|?|f1|*", p.T("tui.back"), p.back},
	}
	return page{title: p.title, keys: keys, press: p.scrollDown, body: func(rows int) []string {
		return p.fromTop(p.lines(), rows, p.T("tui.more"))
	}}
}

// share asks the terminal to copy a text. Many ignore that, and none says so, so the text is shown as well.
func (a *app) share(text string) *pager {
	text = strings.TrimSpace(text)
	a.send(tea.SetClipboard(text))
	return &pager{app: a, title: a.T("tui.share"), lines: func() []string {
		return slices.Concat(a.paragraphs(muted, a.T("tui.copy_asked")), blank(1), a.paragraphs(plain, text))
	}}
}
