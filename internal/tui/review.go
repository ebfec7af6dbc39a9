package tui

import (
	"cmp"
	"context"
	"slices"

	"charm.land/lipgloss/v2"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// A review shows one person's guesses, with a turn chosen to be tried again.
type review struct {
	*pager
	of           *snapshot
	shown, other view.Reviewed // the other is of a duel of two people
	chosen       int
	detailed     bool
}

func (s *snapshot) showReview(reviews match.Review) {
	r := &review{of: s}
	r.pager = &pager{app: s.app, title: s.T("ui.review"), lines: r.draw}
	r.show(s.ReviewedGame(reviews, s.state))
	s.push(r)
}

func (r *review) show(worded view.Reviewed) {
	r.shown, r.other = worded, r.shown
	if worded.Rival != nil {
		r.other = *worded.Rival
	}
	r.chosen = max(worded.Costliest, 1)
}

func (r *review) press(key string) {
	if key == "tab" && r.other.Side != "" {
		r.show(r.other)
	}
	r.chosen = max(min(r.chosen+horizontal[key], len(r.shown.Turns)), 1)
	r.pager.press(key)
}

func (r *review) typed(text string) {
	switch key := game.Fold(text); {
	case key == "D":
		r.detailed = !r.detailed
	case key == "A" && len(r.shown.Turns) > 0:
		r.push(r.retry())
	case key == "L" && r.shown.Lesson != nil:
		r.start(match.Setup{Lesson: r.shown.Lesson.Learn})
	default:
		r.pager.typed(text)
	}
}

func (r *review) page() page {
	p := r.pager.page()
	p.status = r.shown.Side
	lesson := cmp.Or(r.shown.Lesson, new(view.Lesson)).Title
	p.keys = append([]keyHelp{
		{"a", r.T("retry.title", "turn", r.chosen)},
		{"←→", r.T("review.choose")},
		{"d", r.T("ui.details")},
		when(r.other.Side != "", "tab", r.other.Side),
		when(lesson != "", "l", r.T("ui.practise", "lesson", lesson)),
	}, p.keys...)
	return p
}

func (r *review) draw() []string {
	w := r.shown
	lines := append(r.paragraphs(strong, w.Summary[0]), "")
	if w.Lesson != nil { // before the turns, which a small screen has to scroll to
		lines = slices.Concat(lines, r.spoken(w.Lesson.Text), blank(1))
	}
	g := r.of.ownGrid()
	g.cited.turns = []int{r.chosen}
	for i, v := range w.Turns {
		lines = append(lines, flow([]string{g.turn(v.Number, v.Turn), r.graded(v.Grade).Render(w.Verdicts[i])}, r.column())...)
		if r.detailed {
			lines = append(lines, r.hanging(g.label(""), w.Figures[i])...)
		}
	}
	if r.detailed {
		lines = slices.Concat(lines, blank(1), r.paragraphs(plain, w.Details...))
	}
	return lines
}

func (a *app) graded(grade coach.Grade) lipgloss.Style {
	return map[coach.Grade]lipgloss.Style{coach.Best: a.good(), coach.Slip: nearly, coach.Blunder: problem}[grade].Bold(true)
}

// retry asks for guesses at the chosen turn, and rates each.
func (r *review) retry() *prompt {
	record := r.shown.Record.Until(r.chosen)
	style := r.NarratorOfGame(r.of.state)
	p := &prompt{app: r.app, title: r.T("retry.title", "turn", r.chosen), question: style.RetryPrompt(r.shown, r.chosen)}
	p.above = func() []string { return r.of.ownGrid().turns(record.Turns) }
	p.submit = func(guess string) {
		rate := func(ctx context.Context) (coach.Retry, error) { return match.Retry(ctx, record, guess) }
		await(r.app, rate, func(retry coach.Retry) {
			rated := style.Retried(retry)
			p.answer.text = ""
			p.below = func() []string {
				verdict := r.of.ownGrid().tiles(retry.Guess, "") + " " + r.graded(retry.Grade).Render(rated.Verdict)
				return append([]string{verdict}, r.paragraphs(plain, rated.Text)...)
			}
		})
	}
	return p
}
