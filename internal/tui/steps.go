package tui

import (
	"slices"
	"strconv"

	"github.com/charmbracelet/x/ansi"
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// newSteps returns the steps of an answer that the player had not had before.
func (a *app) newSteps(answer match.Answer, s match.State) []view.Step {
	fact := a.Told(answer, s).Fact
	if fact == nil {
		return nil
	}
	return untold(fact.Steps)
}

func untold(steps []view.Step) []view.Step {
	return slices.DeleteFunc(slices.Clone(steps), func(step view.Step) bool { return step.Told })
}

func citationOf(steps ...view.Step) (c citation) {
	for _, step := range steps {
		c.turns = append(c.turns, step.Turns...)
		c.symbols += step.Symbols
	}
	slices.Sort(c.turns)
	c.turns = slices.Compact(c.turns)
	return c
}

// argument wraps a step, with each step inside a what-if on a line of its own.
func argument(step view.Step, width int) []string {
	if step.Opening == "" {
		return wrap(step.Text, width)
	}
	lines := wrap(step.Opening, width)
	for _, inner := range step.Steps {
		lines = append(lines, beside("- ", wrap(inner.Text, width-2))...)
	}
	return append(lines, wrap(step.Closing, width)...)
}

// evidence draws the turns that steps cite, with the symbols that they speak of lit.
func (g grid) evidence(turns []game.Turn, steps ...view.Step) (lines []string) {
	g.cited = citationOf(steps...)
	for _, number := range g.cited.turns {
		lines = append(lines, g.turn(number, turns[number-1]))
	}
	return lines
}

// explanation draws each step over its evidence, so that it can be checked without looking elsewhere.
func (g grid) explanation(turns []game.Turn, e view.Explained) (lines []string) {
	for i, step := range e.Steps {
		label := "(" + strconv.Itoa(i+1) + ") "
		text := argument(step, g.column()-ansi.StringWidth(label))
		lines = slices.Concat(lines, beside(strong.Render(label), text), g.evidence(turns, step), blank(1))
	}
	return append(lines, g.paragraphs(g.good().Bold(true), e.Conclusion)...)
}
