package tui

import (
	"cmp"
	"context"
	"slices"

	"charm.land/lipgloss/v2"

	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// A review shows one person's guesses, with a turn chosen to be tried again.
type review struct {
	pager
	style        view.Narrator
	shown, other view.Reviewed // the other is of a duel of two people
	chosen       int
	detailed     bool
}

func (b *board) review(reviews match.Review) {
	worded := b.ReviewedGame(reviews, b.state)
	r := &review{style: b.NarratorOfGame(b.state), other: worded}
	if worded.Rival != nil {
		r.shown = *worded.Rival
	}
	r.pager = pager{app: b.app, title: b.T("ui.review"), lines: r.draw}
	r.swap()
	b.push(r)
}

func (r *review) swap() {
	r.shown, r.other = r.other, r.shown
	r.style.Turns = r.shown.Record.Turns
	r.chosen = max(r.shown.Costliest, 1)
}

func (r *review) page() page {
	p := r.pager.page()
	p.status = r.shown.Side
	lesson := cmp.Or(r.shown.Lesson, new(view.Lesson))
	practise := r.starts(match.Setup{Lesson: lesson.Learn})
	p.keys = append([]binding{
		when(len(r.shown.Turns) > 0, "a", r.T("retry.title", "turn", r.chosen), r.retry),
		{"←→", r.T("review.choose"), nil},
		{"d", r.T("ui.details"), func() { r.detailed = !r.detailed }},
		when(r.other.Side != "", "tab", r.other.Side, r.swap),
		when(lesson.Title != "", "l", r.T("ui.practise", "lesson", lesson.Title), practise),
	}, p.keys...)
	p.press = func(key string) {
		r.chosen = max(min(r.chosen+horizontal[key], len(r.shown.Turns)), 1)
		r.scrollDown(key)
	}
	return p
}

func (r *review) draw() []string {
	w := r.shown
	lines := append(r.paragraphs(strong, w.Summary[0]), "")
	if w.Lesson != nil { // before the turns, which a small screen has to scroll to
		lines = slices.Concat(lines, r.spoken(w.Lesson.Text), blank(1))
	}
	g := r.newGrid(r.style)
	g.cited.turns = []int{r.chosen}
	for i, v := range w.Turns {
		lines = append(lines, r.verdict(g.turn(v.Number), v.Grade, w.Verdicts[i])...)
		if r.detailed {
			lines = append(lines, r.hanging(g.label(""), w.Figures[i])...)
		}
	}
	if r.detailed {
		lines = slices.Concat(lines, blank(1), r.paragraphs(plain, w.Details...))
	}
	return lines
}

// verdict puts a word beside tiles, or else under them.
func (a *app) verdict(tiles string, grade coach.Grade, word string) []string {
	style := map[coach.Grade]lipgloss.Style{
		coach.Best:    a.good(),
		coach.Slip:    nearly,
		coach.Blunder: problem,
	}[grade]
	return flow([]string{tiles, style.Bold(true).Render(word)}, "  ", a.column)
}

// retry asks for guesses at the chosen turn, and rates each.
func (r *review) retry() {
	record := r.shown.Record.Until(r.chosen)
	style := r.style
	style.Turns = record.Turns

	var rated view.Retried
	p := &prompt{app: r.app, title: r.T("retry.title", "turn", r.chosen)}
	p.submit = func(guess string) {
		rate := func(ctx context.Context) (coach.Retry, error) { return match.Retry(ctx, record, guess) }
		await(r.app, rate, func(retry coach.Retry) { rated = style.Retried(retry) })
	}
	p.draw = func() exchange {
		g := r.newGrid(style)
		e := exchange{turns: g.turns()}
		e.question = r.paragraphs(plain, style.RetryPrompt(r.shown, r.chosen))
		if rated.Guess != "" {
			verdict := r.verdict(g.tiles(rated.Guess, ""), rated.Grade, rated.Verdict)
			e.reply = append(verdict, r.paragraphs(plain, rated.Text)...)
		}
		return e
	}
	r.push(p)
}
