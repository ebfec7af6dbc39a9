package tui

import (
	"context"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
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
	return page{title: p.title, keys: keys, body: func(rows int) []string {
		return p.fromTop(p.lines(), rows, p.T("tui.more"))
	}}
}

// later returns a pager whose lines take slow work.
func (a *app) later(title string, work func(context.Context) (lines func() []string, err error)) *pager {
	p := &pager{app: a, title: title, lines: func() []string { return a.paragraphs(muted, a.T("ui.thinking")) }}
	a.think(func(ctx context.Context) thought {
		lines, err := work(ctx)
		if err != nil {
			lines = func() []string { return a.complaint(err) }
		}
		return func() { p.lines = lines }
	})
	return p
}

func newHelp(a *app, s match.State) *pager {
	return &pager{app: a, title: a.T("ui.how_to_play"), lines: func() (lines []string) {
		entry := func(label, text string) { lines = append(lines, a.hanging(strong.Render(pad(label, 9)), text)...) }
		for _, paragraph := range a.Rules(s) {
			lines = slices.Concat(lines, a.paragraphs(plain, paragraph), blank(1))
		}
		lines = append(lines, a.paragraphs(plain, a.T("tui.words"))...)
		for _, command := range match.GameCommands[1:] {
			entry(a.Word(command, s.Rules), a.T("does."+string(command)))
		}
		lines = slices.Concat(lines, blank(1), a.paragraphs(plain, a.T("tui.keys")))
		entry(leftKey.in(s.Rules)+" "+deduceKey.in(s.Rules)+" "+hintKey.in(s.Rules), a.T("tui.key_coach"))
		entry(answersKey.in(s.Rules), a.T("tui.key_answers"))
		entry(noteKey.in(s.Rules), a.T("tui.key_note_facts"))
		entry("tab", a.T("tui.key_notes"))
		entry(crossOutKey.in(s.Rules), a.T("tui.key_cross_out"))
		entry("↑ ↓", a.T("tui.key_recall"))
		entry("ctrl-u", a.T("tui.key_clear"))
		return lines
	}}
}
