package tui

import (
	"context"
	"math"
	"strconv"

	"github.com/charmbracelet/x/ansi"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
)

func newReview(a *app, m *match.Match) *pager {
	p := &pager{app: a, title: a.T("ui.review"), lines: func() []string { return a.paragraphs(muted, a.T("ui.thinking")) }}
	record, state := m.Record(), m.State()
	a.think(func(ctx context.Context) thought {
		review, err := record.Review(ctx)
		return func() {
			if p.lines = func() []string { return a.reviewLines(state, review) }; err != nil {
				p.lines = func() []string { return a.paragraphs(problem, a.Error(err)) }
			}
		}
	})
	return p
}

func (a *app) reviewLines(s match.State, review coach.Review) []string {
	summary := a.Summary(review)
	lines := append(a.paragraphs(strong, summary[0]), a.paragraphs(plain, summary[1:]...)...)
	if len(review.Turns) == 0 {
		return lines
	}
	g := a.newGrid(s.Rules, len(s.Turns), a.show.For(s.Game), nil)
	lines = append(append(append(lines, ""), a.paragraphs(muted, a.T("ui.chart"))...), g.chart(review)...)
	for _, v := range review.Turns {
		lines = append(append(lines, "", g.turn(v.Number, v.Turn)), a.hanging(g.label(""), a.Verdict(v))...)
	}
	return append(append(lines, ""), a.paragraphs(muted, a.T("ui.measures"))...)
}

// chart draws the candidates on a scale of logarithms, where a steady game is a straight slope.
func (g grid) chart(review coach.Review) []string {
	start := review.Turns[0].Before
	guessWidth := g.symbol*g.length + 1
	width := g.column() - g.number - guessWidth - ansi.StringWidth(locale.Number(int64(start))) - 3
	bar := func(number, guess string, candidates int) string {
		share := math.Log(float64(candidates)+0.5) / math.Log(float64(start)+0.5)
		return muted.Render(g.label(number)) + pad(guess, guessWidth) +
			accent.Render(locale.Bar(share, width)) + " " + locale.Number(int64(candidates))
	}
	lines := []string{bar("", "", start)}
	for _, v := range review.Turns {
		lines = append(lines, bar(strconv.Itoa(v.Number), string(v.Guess), v.After))
	}
	return lines
}
