package tui

import (
	tea "charm.land/bubbletea/v2"
	"github.com/moo/moo/internal/match"
)

// An idPrompt takes a friend's game id.
type idPrompt struct {
	*app
	id    field
	fault error
}

func (p *idPrompt) typed(text string) { p.fault = p.id.add(text) }

func (p *idPrompt) press(key string) {
	switch p.fault = nil; {
	case key == "esc":
		p.back()
	case key == "enter" && match.IsExit(p.id.text):
		p.quit()
	case key == "enter":
		p.fault = p.start(match.Setup{ID: &p.id.text})
	default:
		p.id.edit(key)
	}
}

func (p *idPrompt) page() page {
	cursor := &tea.Position{}
	keys := []string{"enter", p.T("ui.start"), "esc", p.T("tui.back")}
	return page{title: p.T("ui.friend"), keys: keys, cursor: cursor, body: func(int) []string {
		lines := append(p.paragraphs(plain, p.T("tui.friend_how")), "")
		entry, x := p.id.draw(p.column())
		*cursor = tea.Position{X: x, Y: len(lines)}
		if lines = append(lines, entry, ""); p.fault != nil {
			lines = append(lines, p.paragraphs(problem, "! "+p.Error(p.fault))...)
		}
		return lines
	}}
}
