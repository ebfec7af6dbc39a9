package tui

import (
	"slices"

	"github.com/moo/moo/internal/match"
)

func newHelp(a *app, s match.State) *pager {
	return &pager{app: a, title: a.T("ui.how_to_play"), lines: func() (lines []string) {
		b := a.Board(s)
		entry := func(label, text string) { lines = append(lines, a.hanging(strong.Render(pad(label, 10)), text)...) }
		for _, paragraph := range b.Rules {
			lines = slices.Concat(lines, a.paragraphs(plain, paragraph), blank(1))
		}
		lines = append(lines, a.paragraphs(plain, a.T("tui.words"))...)
		for _, command := range b.Commands[1:] {
			label := command.Word
			if at := slices.IndexFunc(shortcuts, func(k shortcut) bool { return k.command == command.Name }); at >= 0 {
				label = pad(label, 7) + shortcuts[at].in(s.Rules)
			}
			entry(label, command.Does)
		}
		lines = slices.Concat(lines, blank(1), a.paragraphs(plain, a.T("tui.keys")))
		if b.Notes != nil {
			entry("tab", a.T("tui.key_notes"))
			entry(crossOutKey.in(s.Rules), a.T("tui.key_cross_out"))
			entry(noteKey.in(s.Rules), a.T("tui.key_note_facts"))
			entry(answersKey.in(s.Rules), a.T("tui.key_answers"))
		}
		if !b.Given {
			entry("↑ ↓", a.T("tui.key_recall"))
		}
		entry("ctrl-u", a.T("tui.key_clear"))
		return lines
	}}
}
