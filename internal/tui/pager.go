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

var coachKeys = map[match.Command]shortcut{match.Left: leftKey, match.Deduce: deduceKey, match.Hint: hintKey}

func newHelp(a *app, s match.State) *pager {
	return &pager{app: a, title: a.T("ui.how_to_play"), lines: func() (lines []string) {
		entry := func(label, text string) { lines = append(lines, a.hanging(strong.Render(pad(label, 10)), text)...) }
		for _, paragraph := range a.Rules(s) {
			lines = slices.Concat(lines, a.paragraphs(plain, paragraph), blank(1))
		}
		lines = append(lines, a.paragraphs(plain, a.T("tui.words"))...)
		for _, command := range s.Commands()[1:] {
			label := a.Word(command, s.Rules)
			if key, ok := coachKeys[command]; ok {
				label = pad(label, 7) + key.in(s.Rules)
			}
			entry(label, a.Does(command, s))
		}
		lines = slices.Concat(lines, blank(1), a.paragraphs(plain, a.T("tui.keys")))
		if !twoPeople(s) {
			entry("tab", a.T("tui.key_notes"))
			entry(crossOutKey.in(s.Rules), a.T("tui.key_cross_out"))
			entry(noteKey.in(s.Rules), a.T("tui.key_note_facts"))
			entry(answersKey.in(s.Rules), a.T("tui.key_answers"))
		}
		if s.PuzzleState == nil {
			entry("↑ ↓", a.T("tui.key_recall"))
		}
		entry("ctrl-u", a.T("tui.key_clear"))
		return lines
	}}
}
