package tui

import (
	"slices"
	"strconv"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// newLearnMenu has the next lesson, a rated puzzle, and a menu for each stage.
func newLearnMenu(a *app) *menu {
	return newMenu(a, func() (string, [][]item) {
		course := a.Course(a.host.Progress())
		next := item{"n", a.T("ui.go_on"), a.LessonTitle(course.Next), a.starts(match.Setup{Lesson: course.Next})}
		var stages []item
		for i, l := range course.Lessons {
			if i == 0 || l.Stage != course.Lessons[i-1].Stage {
				open := opens(a, func(a *app) *menu { return newStageMenu(a, course, l.Stage) })
				stages = append(stages, item{strconv.Itoa(len(stages) + 1), l.Stage, "", open})
			}
			stages[len(stages)-1].detail += map[bool]string{true: "●", false: "○"}[l.Done]
		}
		return a.T("ui.learn") + " · " + course.Progress, [][]item{{next}, stages, {a.ratedItem()}}
	})
}

func newStageMenu(a *app, course view.Course, stage string) *menu {
	var items []item
	for _, l := range course.Lessons {
		if l.Stage == stage {
			done := map[bool]string{true: a.T("learn.done")}[l.Done]
			items = append(items, item{strconv.Itoa(len(items) + 1), l.Title, done, a.starts(match.Setup{Lesson: l.Name})})
		}
	}
	return newMenu(a, func() (string, [][]item) { return stage, [][]item{items} })
}

func (a *app) ratedItem() item {
	about := a.T("ui.rated_about", "rating", strconv.Itoa(a.host.Progress().Rating.Rating))
	return item{"r", a.T("ui.rated"), about, a.starts(match.Setup{Puzzle: true, Rated: true})}
}

// readOn shows all that the board teaches, which a small terminal cuts short, or else all that the coach has said.
func (b *board) readOn() {
	if b.drawn.Teaching == nil {
		b.showAnswers()
		return
	}
	b.push(&pager{app: b.app, title: b.drawn.Title, lines: func() []string {
		return slices.Concat(b.paragraphs(plain, b.drawn.Goal), b.grid().turns(b.state.Known), b.teaching(b.drawn.Teaching, []string{}))
	}})
}

// teaching draws what the board says of its rows, and what it asks. A refusal takes the place of how to answer.
func (b *board) teaching(t *view.Teaching, aboutTyping []string) []string {
	verdict := b.good().Bold(true)
	if t.Wrong {
		verdict = problem
	}
	reasons := b.spoken(view.StepLines(t.Steps...)...)
	if aboutTyping == nil {
		aboutTyping = b.paragraphs(muted, b.drawn.Prompt.How)
	}
	question := b.paragraphs(b.accent().Bold(true), b.drawn.Prompt.Text)
	return slices.Concat(b.paragraphs(plain, t.Known), b.paragraphs(verdict, t.Verdict), reasons, question, aboutTyping)
}
