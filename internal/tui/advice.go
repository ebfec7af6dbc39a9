package tui

import (
	"context"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
)

func (b *board) ask(question match.Question) {
	b.stopThinking()
	ctx, cancel := context.WithCancel(b.ctx)
	b.thinking = cancel
	b.think(func(context.Context) thought {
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
func (b *board) advice() (answers []match.Answer) {
	for _, answer := range slices.Backward(b.answers) {
		if answer.After == b.state.Guesses {
			answers = append(answers, answer)
		}
	}
	return answers
}

// hinted returns the coach's guess for this turn, if it has been asked for.
func (b *board) hinted() game.Code {
	for _, answer := range b.advice() {
		if answer.Hint != nil {
			return answer.Hint.Guess
		}
	}
	return ""
}

// cited returns the turns and symbols of the answer that is on show.
func (b *board) cited() citation {
	advice := b.advice()
	switch {
	case len(advice) == 0:
		return citation{}
	case advice[0].Nudge != nil:
		return citation{turns: advice[0].Nudge.Turns}
	}
	return citationOf(b.newSteps(advice[0], b.state)...)
}

func (a *app) spokenWidth() int { return a.column() - 2 }

// spoken puts a bar beside the coach's words, as a long text in colour is hard to read.
func (a *app) spoken(words []string) (lines []string) {
	for _, line := range words {
		lines = append(lines, a.accent().Render("│ ")+line)
	}
	return lines
}

func (a *app) answerLines(answer match.Answer, s match.State) []string {
	told := a.Told(answer, s)
	if told.Fact == nil {
		return a.spoken(wrap(told.Message, a.spokenWidth()))
	}
	var lines []string
	if told.Lead != "" {
		lines = wrap(told.Lead, a.spokenWidth())
	}
	for _, step := range untold(told.Fact.Steps) {
		lines = append(lines, argument(step, a.spokenWidth())...)
	}
	return a.spoken(lines)
}

// newAnswers shows all that the coach has said in a game.
func newAnswers(a *app, m *match.Match) *pager {
	return &pager{app: a, title: a.T("tui.answers_title"), lines: func() []string {
		if lines := a.saidLines(m.State(), m.Answers(), true); lines != nil {
			return lines
		}
		return a.paragraphs(plain, a.T("tui.no_answers"))
	}}
}

// saidLines draws the coach's answers, the newest first, and perhaps the turns that each cites.
func (a *app) saidLines(s match.State, answers []match.Answer, withTurns bool) (lines []string) {
	b := a.Bare(s)
	for i, answer := range slices.Backward(answers) {
		asked := " · " + a.T("word."+string(answer.Kind))
		heading := a.T("tui.after_turn", "n", answer.After) + asked
		switch {
		case b.Given:
			heading = a.T("tui.hint_number", "n", i+1)
		case answer.After == 0:
			heading = a.T("tui.at_start") + asked
		}
		lines = append(lines, muted.Render(heading))
		if withTurns {
			lines = append(lines, a.gridOf(s, b).evidence(s.Known(), a.newSteps(answer, s)...)...)
		}
		lines = slices.Concat(lines, a.answerLines(answer, s), blank(min(i, 1)))
	}
	return lines
}
