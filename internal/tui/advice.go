package tui

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// ask lets the coach think while the player types on.
func (b *board) ask(question match.Question) {
	b.stopThinking()
	ctx, cancel := context.WithCancel(b.ctx)
	b.thinking = cancel
	b.think(func() thought {
		answer := question.Answer(ctx)
		return func() {
			b.after(func() {
				if ctx.Err() == nil { // or else the player has gone on without it
					b.stopThinking()
					b.do(answer)
				}
			})
		}
	})
}

func (b *board) stopThinking() {
	if b.thinking != nil {
		b.thinking()
		b.thinking = nil
	}
}

// advice returns what the coach has said since the last turn, the newest first.
func (b *board) advice() (answers []view.Told) {
	for _, answer := range slices.Backward(b.drawn.Answers) {
		if answer.After == b.state.Guesses {
			answers = append(answers, answer)
		}
	}
	return answers
}

// hinted returns the coach's guess for this turn, if it has been asked for and the entry can take it.
func (b *board) hinted() string {
	for _, answer := range b.advice() {
		if answer.Hint != nil && !b.typingLine() {
			return string(answer.Hint.Guess)
		}
	}
	return ""
}

// cited returns what the message speaks of.
func (b *board) cited() citation {
	doubted := slices.IndexFunc(b.drawn.Sides[0].Rows, func(row view.Row) bool { return row.Doubted })
	switch advice := b.advice(); {
	case b.entry.recalled > 0:
		return citation{turns: []int{b.entry.recalled}}
	case len(advice) > 0 && advice[0].Nudge != nil:
		return citation{turns: advice[0].Nudge.Turns}
	case len(advice) > 0:
		return citationOf(advice[0].News()...)
	case doubted >= 0:
		return citation{turns: []int{doubted + 1}}
	case b.drawn.Teaching != nil:
		return citationOf(b.drawn.Teaching.Steps...)
	}
	return citation{}
}

// readOn shows all that the board teaches, which a small terminal cuts short, or else all that the coach has said.
func (b *board) readOn() {
	if b.drawn.Teaching == nil {
		b.readAnswers()
		return
	}
	b.read(b.drawn.Title, func() []string {
		return slices.Concat(b.paragraphs(plain, b.drawn.Goal), b.grid().turns(), b.teaching([]string{}))
	})
}

func (b *board) readAnswers() {
	b.read(b.T("tui.answers_title"), func() []string {
		if len(b.drawn.Answers) == 0 {
			return b.paragraphs(plain, b.T("tui.no_answers"))
		}
		return b.answerLines(true)
	})
}

// answerLines draws the coach's answers, the newest first, and perhaps the turns that each cites.
func (b *board) answerLines(withTurns bool) (lines []string) {
	for i, answer := range slices.Backward(b.drawn.Answers) {
		asked := " · " + b.T("word."+string(answer.Kind))
		heading := b.T("tui.after_turn", "n", answer.After) + asked
		switch {
		case b.drawn.Given:
			heading = b.T("tui.hint_number", "n", i+1)
		case answer.After == 0:
			heading = b.T("tui.at_start") + asked
		}
		lines = append(lines, muted.Render(heading))
		if withTurns {
			lines = append(lines, b.ownGrid().evidence(answer.News()...)...)
		}
		lines = slices.Concat(lines, b.spoken(answer.Lines()...), blank(min(i, 1)))
	}
	return lines
}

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
