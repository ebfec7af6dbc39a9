package tui

import (
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
)

// A prompt asks a question, and takes a typed answer.
type prompt struct {
	*app
	scroller
	title  string
	draw   func() exchange
	submit func(answer string)
	hidden bool // others may be watching
	answer field
}

// An exchange is the lines around a prompt's field, from the top down. A refusal takes the place of the reply.
type exchange struct{ turns, details, question, reply []string }

func (a *app) newPrompt(title, question string, submit func(string)) *prompt {
	return &prompt{app: a, title: title, submit: submit, draw: func() exchange {
		return exchange{question: append(a.paragraphs(plain, question), "")}
	}}
}

// askSecret takes a legal secret without showing it.
func (a *app) askSecret(title, question string, rules game.Rules, take func(game.Code)) {
	p := a.newPrompt(title, question, func(answer string) {
		secret := rules.Clean(answer)
		a.refusal = match.CheckSecret(rules, secret)
		if a.refusal == nil {
			take(secret)
		}
	})
	p.hidden = true
	a.push(p)
}

func (p *prompt) page() page {
	return page{
		title:      p.title,
		body:       p.body,
		hasRefusal: true,
		keys: []binding{
			{"enter", p.T("tui.next"), p.enter},
			{"esc", p.T("tui.back"), p.back},
		},
		press:    p.press,
		typed:    p.typed,
		hasField: true,
		midLine:  p.answer.text() != "",
	}
}

func (p *prompt) typed(text string) { p.refusal = p.answer.insert(text, asTyped) }

func (p *prompt) press(key string) {
	p.answer.edit(key)
	p.scrollUp(key)
}

// enter leaves a refused answer to be mended, unless it can't be seen.
func (p *prompt) enter() {
	p.submit(p.answer.text())
	p.after(func() {
		switch {
		case p.refusal != nil && match.IsExit(p.answer.text()):
			p.quit()
		case p.refusal == nil, p.hidden:
			p.answer.set("")
		}
	})
}

// body gives its rows first to the newest turn and the field, then to the reply, the question, the details and older turns.
func (p *prompt) body(rows int) []string {
	e := p.draw()
	shown := p.answer
	if p.refusal != nil {
		e.reply = p.complaint(p.refusal)
	}
	if p.hidden {
		shown.symbols = slices.Repeat([]rune("•"), len(shown.symbols))
	}

	free := space(rows - 1)
	newest := free.reserve(min(len(e.turns), 1))
	reply := free.take(p.apart(e.reply))
	question := free.take(p.apart(e.question))
	details := free.take(cut(p.apart(e.details), int(free), p.T("tui.read_on", "key", "tab")))
	turns := p.fromBottom(e.turns, newest+int(free))
	return slices.Concat(turns, details, question, []string{p.input(shown)}, reply)
}

// apart puts a gap above some lines, if there are any.
func (a *app) apart(lines []string) []string {
	if len(lines) == 0 {
		return nil
	}
	return append(a.gap(), lines...)
}
