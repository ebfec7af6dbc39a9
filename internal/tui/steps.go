package tui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/moo/moo/internal/view"
)

// A citation is the turns, and the symbols in them, that the player's eye is led to.
type citation struct {
	turns   []int
	symbols string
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

// spoken puts a bar beside the coach's words, as a long text in colour is hard to read.
func (a *app) spoken(texts ...string) (lines []string) {
	for _, text := range texts {
		for _, line := range wrap(text, a.column-2) {
			lines = append(lines, a.accent().Render("│ ")+line)
		}
	}
	return lines
}

// evidence draws the turns that steps cite, with the symbols that they speak of lit.
func (g grid) evidence(steps ...view.Step) (lines []string) {
	g.cited = citationOf(steps...)
	for _, number := range g.cited.turns {
		lines = append(lines, g.turn(number))
	}
	return lines
}

// explanation draws each step over its evidence, so that it can be checked without looking elsewhere.
func (g grid) explanation(e *view.Explained) (lines []string) {
	for i, step := range e.Steps {
		label := strong.Render("(" + strconv.Itoa(i+1) + ") ")
		argument := g.hanging(label, strings.Join(view.StepLines(step), "\n"))
		lines = slices.Concat(lines, argument, g.evidence(step), blank(1))
	}
	return append(lines, g.paragraphs(g.good().Bold(true), e.Conclusion)...)
}
