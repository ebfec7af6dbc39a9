package tui

import (
	"slices"
	"strconv"

	"github.com/moo/moo/internal/match"
)

var nextKeys = map[string]string{"again": "n", "typed": "s", "replay": "a"}

func (b *board) endingPage() page {
	end := b.drawn.Ending
	keys := []binding{when(end.Retraction != "", "f", b.T("tui.retract"), b.retract)}
	for _, next := range end.Next {
		start := func() { b.askSecrets(next.Label, next.Setup, b.state.Rules, next.Hides) }
		keys = append(keys, binding{nextKeys[next.Name], next.Label, start})
	}
	review := func() { await(b.app, b.match.Review, b.review) }
	share := func() { b.push(b.share(end.Share + "\n" + end.Invitation)) }
	keys = append(keys,
		when(end.Review != "", "r", b.T("ui.review"), review),
		when(b.drawn.Given, "↑↓", b.T("tui.scroll"), nil),
		binding{"c", b.T("tui.share"), share},
		binding{"esc", b.T("tui.back"), b.back},
		binding{"q", b.T("tui.leave"), b.quit},
		when(len(b.drawn.Answers) > 0, answersKey.sign, b.T("tui.answers"), b.readAnswers),
		binding{helpKey.sign, "", func() { b.help(b.state) }},
	)

	p := page{title: b.drawn.Title, keys: keys, press: b.scrollUp, body: b.body}
	if b.drawn.Given {
		p.press = b.scrollDown
		p.body = b.solution
	}
	return p
}

// outcome says how the game ended, and where that leaves the streak or the running score.
func (b *board) outcome() []string {
	end := b.drawn.Ending
	style := strong
	if end.Celebrate {
		style = b.good().Bold(true)
	}
	return append(b.paragraphs(style, end.Outcome), b.paragraphs(plain, end.Standing)...)
}

// solution is the body of given rows, which is read from the top.
func (b *board) solution(rows int) []string {
	g := b.grid()
	lines := slices.Concat(b.gap(), b.outcome(), b.gap(), g.turns(), blank(1))
	if explained := b.drawn.Ending.Solution; explained != nil {
		lines = slices.Concat(lines, b.paragraphs(strong, b.T("puzzle.solution")), g.explanation(explained), blank(1))
	}
	lines = append(lines, b.paragraphs(muted, b.drawn.Ending.Invitation)...)
	return b.fromTop(lines, rows, b.T("tui.more"))
}

// retract asks for the true clue of the rival's last guess.
func (b *board) retract() {
	rows := b.drawn.Sides[1].Rows
	question := b.T("duel.ask", "guess", rows[len(rows)-1].Guess)
	b.push(b.newPrompt(b.drawn.Title, question, func(clue string) {
		b.do(match.Line{Text: "fix " + strconv.Itoa(len(rows)) + " " + clue, Bare: b.NarratorOfGame(b.state).Bare()})
		b.after(func() {
			if b.refusal == nil {
				b.open(b)
			}
		})
	}))
}
