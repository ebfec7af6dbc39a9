package tui

import (
	"context"
	"slices"
	"strconv"

	"github.com/charmbracelet/x/ansi"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

func newReview(a *app, m *match.Match) *pager {
	state := m.State()
	return a.later(a.T("ui.review"), func(ctx context.Context) (func() []string, error) {
		review, err := m.Review(ctx)
		return func() []string { return a.reviewLines(state, a.ReviewedGame(review, state)) }, err
	})
}

func (a *app) reviewLines(s match.State, worded view.Reviewed) []string {
	lines := a.sideLines(s, worded)
	if worded.Rival != nil {
		lines = slices.Concat(lines, blank(1), a.sideLines(s, *worded.Rival))
	}
	return slices.Concat(lines, blank(1), a.paragraphs(muted, a.T("ui.measures")))
}

// sideLines draws the review of one person's guesses.
func (a *app) sideLines(s match.State, worded view.Reviewed) []string {
	lines := a.paragraphs(strong, worded.Summary[0])
	if worded.Side != "" {
		lines = slices.Insert(lines, 0, a.accent().Bold(true).Render(worded.Side))
	}
	if len(worded.Turns) == 0 {
		return lines
	}
	g := a.gridOf(s, a.Bare(s))
	// The lesson comes before the turns and the sums, which a small screen has to scroll to.
	last := len(worded.Summary) - 1
	sums := worded.Summary[1:last]
	lesson := worded.Summary[last]
	lines = slices.Concat(lines, blank(1), a.spoken(wrap(lesson, a.spokenWidth())))
	if worded.Lesson != nil {
		g.cited = citationOf(worded.Lesson.Steps...)
	}
	for i, v := range worded.Turns {
		lines = slices.Concat(lines, []string{"", g.turn(v.Number, v.Turn)}, a.hanging(g.label(""), worded.Verdicts[i]))
	}
	for _, sum := range sums {
		lines = slices.Concat(lines, blank(1), a.paragraphs(plain, sum))
	}
	return slices.Concat(lines, blank(1), a.paragraphs(muted, a.T("ui.chart")), g.chart(view.Narrowing(worded.Review)))
}

func (g grid) chart(bars []view.Bar) (lines []string) {
	guessWidth := g.symbolWidth*g.style.Rules.Length + 1
	width := g.column() - g.numberWidth - guessWidth - ansi.StringWidth(locale.Number(int64(bars[0].Count))) - 3
	for turn, bar := range bars {
		number := ""
		if turn > 0 {
			number = strconv.Itoa(turn)
		}
		label := muted.Render(g.label(number)) + pad(bar.Label, guessWidth)
		lines = append(lines, label+g.accent().Render(bar.Draw(width))+" "+locale.Number(int64(bar.Count)))
	}
	return lines
}
