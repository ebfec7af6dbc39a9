package tui

import (
	"strings"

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
	if p.scroll(key, 1); key == "esc" || key == "enter" || key == "f1" {
		p.back()
	}
}

func (p *pager) typed(text string) {
	if strings.Contains("Q?", game.Fold(text)) {
		p.back()
	}
}

func (p *pager) page() page {
	return page{title: p.title, keys: []string{"↑↓", p.T("tui.scroll"), "esc", p.T("tui.back")}, body: func(rows int) []string {
		return p.fromTop(p.lines(), rows, p.T("tui.more"))
	}}
}

func newHelp(a *app, s match.State) *pager {
	return &pager{app: a, title: a.T("ui.how_to_play"), lines: func() (lines []string) {
		for _, paragraph := range a.Rules(s) {
			lines = append(append(lines, a.paragraphs(plain, paragraph)...), "")
		}
		lines = append(lines, a.paragraphs(plain, a.T("tui.words"))...)
		for _, command := range match.GameCommands[1:] {
			lines = append(lines, a.hanging(strong.Render(pad(a.Word(command, s.Rules), 9)), a.T("does."+string(command)))...)
		}
		return append(append(lines, ""), a.paragraphs(plain, a.T("tui.other_keys"))...)
	}}
}

func newStats(a *app) *pager {
	all, err := a.host.Stats()
	return &pager{app: a, title: a.T("ui.stats"), lines: func() (lines []string) {
		if err != nil {
			return a.paragraphs(problem, a.Error(err))
		}
		for _, section := range a.Stats(all) {
			lines = append(lines, strong.Render(section.Title))
			lines = append(lines, a.paragraphs(plain, section.Lines...)...)
			for _, bar := range a.Chart(section.Chart, a.column()-26) {
				lines = append(lines, accent.Render(bar))
			}
			lines = append(lines, "")
		}
		if lines == nil {
			return a.paragraphs(plain, a.T("ui.no_stats"))
		}
		return lines[:len(lines)-1]
	}}
}
