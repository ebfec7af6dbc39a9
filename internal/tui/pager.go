package tui

import (
	"context"

	"github.com/moo/moo/game"
)

// A pager is a screen that is only read.
type pager struct {
	*app
	scroller
	title string
	lines func() []string // drawn anew, as the width may have changed
}

func (p *pager) press(key string) {
	p.scrollDown(key)
	if key == "esc" || key == "enter" || key == helpKey.key {
		p.back()
	}
}

func (p *pager) typed(text string) {
	switch game.Fold(text) {
	case "Q", helpKey.sign, answersKey.sign:
		p.back()
	case " ":
		p.scrollDown("pgdown")
	}
}

func (p *pager) page() page {
	keys := []keyHelp{{"↑↓", p.T("tui.scroll")}, {"esc", p.T("tui.back")}}
	return page{title: p.title, keys: keys, isList: true, body: func(rows int) []string {
		return p.fromTop(p.lines(), rows, p.T("tui.more"))
	}}
}

// A work is slow, and gives a function that draws its result.
type work func(context.Context) (lines func() []string, err error)

// eventually starts the work, and returns a function that draws what there is of it.
func (a *app) eventually(do work) func() []string {
	draw := func() []string { return a.paragraphs(muted, a.T("ui.thinking")) }
	a.think(func(ctx context.Context) thought {
		lines, err := do(ctx)
		if err != nil {
			lines = func() []string { return a.complaint(err) }
		}
		return func() { draw = lines }
	})
	return func() []string { return draw() }
}

// later returns a pager whose lines take slow work.
func (a *app) later(title string, do work) *pager {
	return &pager{app: a, title: title, lines: a.eventually(do)}
}
