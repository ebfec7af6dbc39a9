package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
)

// A prompt asks a question, and takes a typed answer.
type prompt struct {
	*app
	title, question string
	hidden          bool // others may be watching
	submit          func(answer string)
	above, below    func() []string // what the question is about, and what came of the last answer; may be nil

	about  scroller
	answer field
}

// askSecret takes a legal secret without showing it.
func (a *app) askSecret(title, question string, rules game.Rules, take func(game.Code)) {
	a.push(&prompt{app: a, title: title, question: question, hidden: true, submit: func(answer string) {
		secret := rules.Clean(answer)
		a.refusal = match.CheckSecret(rules, secret)
		if a.refusal == nil {
			take(secret)
		}
	}})
}

func (p *prompt) typed(text string) { p.refusal = p.answer.add(text) }

func (p *prompt) press(key string) {
	switch key {
	case "esc":
		p.back()
	case "enter":
		p.submit(p.answer.text)
		p.after(p.submitted)
	default:
		p.answer.edit(key)
		p.about.scrollUp(key)
	}
}

func (p *prompt) submitted() {
	switch {
	case p.refusal == nil:
	case match.IsExit(p.answer.text):
		p.quit()
	case p.hidden: // what can't be seen can't be mended
		p.answer.text = ""
	}
}

func (p *prompt) page() page {
	cursor := &tea.Position{}
	keys := []keyHelp{{"enter", p.T("tui.next")}, {"esc", p.T("tui.back")}}
	return page{title: p.title, keys: keys, cursor: cursor, hasRefusal: true, body: func(rows int) []string {
		shown := p.answer.text
		if p.hidden {
			shown = strings.Repeat("•", len([]rune(game.Clean(shown))))
		}
		entry, x := p.input(shown)
		free := space(rows - 1)
		below := free.take(p.complaint(p.refusal))
		if p.refusal == nil && p.below != nil {
			below = free.take(p.below())
		}
		question := free.take(slices.Concat(p.gap(), p.paragraphs(plain, p.question), blank(1)))
		gap := free.take(blank(1))
		if p.above != nil {
			question = append(p.about.fromBottom(p.above(), max(int(free), 1)), question...)
		}
		*cursor = tea.Position{X: x, Y: len(question)}
		return slices.Concat(question, []string{entry}, gap, below)
	}}
}
