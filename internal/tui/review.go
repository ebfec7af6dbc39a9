package tui

import (
	"context"
	"strconv"

	"github.com/charmbracelet/x/ansi"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

func newReview(a *app, m *match.Match) *pager {
	p := &pager{app: a, title: a.T("ui.review"), lines: func() []string { return a.paragraphs(muted, a.T("ui.thinking")) }}
	state := m.State()
	a.think(func(ctx context.Context) thought {
		review, err := m.Review(ctx)
		return func() {
			if p.lines = func() []string { return a.reviewLines(state, review) }; err != nil {
				p.lines = func() []string { return a.paragraphs(problem, a.Error(err)) }
			}
		}
	})
	return p
}

func (a *app) reviewLines(s match.State, review coach.Review) []string {
	worded := a.Reviewed(review, a.StyleOf(s))
	summary := worded.Summary
	lines := append(a.paragraphs(strong, summary[0]), a.paragraphs(plain, summary[1:]...)...)
	if len(review.Turns) == 0 {
		return lines
	}
	g := a.newGrid(a.StyleOf(s), len(s.Turns), nil)
	lines = append(append(append(lines, ""), a.paragraphs(muted, a.T("ui.chart"))...), g.chart(view.Narrowing(review))...)
	for i, v := range review.Turns {
		lines = append(append(lines, "", g.turn(v.Number, v.Turn)), a.hanging(g.label(""), worded.Verdicts[i])...)
	}
	return append(append(lines, ""), a.paragraphs(muted, a.T("ui.measures"))...)
}

func (g grid) chart(bars []view.Bar) (lines []string) {
	guessWidth := g.symbol*g.length + 1
	width := g.column() - g.number - guessWidth - ansi.StringWidth(locale.Number(int64(bars[0].Count))) - 3
	for turn, bar := range bars {
		number := ""
		if turn > 0 {
			number = strconv.Itoa(turn)
		}
		label := muted.Render(g.label(number)) + pad(bar.Label, guessWidth)
		lines = append(lines, label+accent.Render(bar.Draw(width))+" "+locale.Number(int64(bar.Count)))
	}
	return lines
}
