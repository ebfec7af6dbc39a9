package tui

import (
	"cmp"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

// A shortcut has no letter or digit. Its sign gives way to an alphabet that has it, and then its F key remains.
type shortcut struct{ sign, key string }

var (
	helpKey     = shortcut{"?", "F1"}
	leftKey     = shortcut{"#", "F2"}
	deduceKey   = shortcut{"=", "F3"}
	tipKey      = shortcut{"!", "F4"}
	crossOutKey = shortcut{"-", "F5"}
	noteKey     = shortcut{"+", "F6"}
	answersKey  = shortcut{"*", "F7"}
	checkKey    = shortcut{"~", "F8"}

	coachKeys = map[match.Command]shortcut{
		match.Left:   leftKey,
		match.Deduce: deduceKey,
		match.Tip:    tipKey,
		match.Check:  checkKey,
	}
)

// in returns the key to press in a game with these rules.
func (s shortcut) in(rules game.Rules) string {
	if strings.Contains(rules.Alphabet, s.sign) {
		return s.key
	}
	return s.sign
}

func (s shortcut) both(rules game.Rules) string { return s.in(rules) + "|" + s.key }

// keys has every shortcut, but lists each only while it is useful.
func (b *board) keys() []binding {
	d := b.drawn
	rules := b.state.Rules
	notes := cmp.Or(d.Notes, new(view.Notes))
	rung := cmp.Or(d.Ladder, new(view.Ladder)).Label
	hinted := b.hinted()
	acts := func(s shortcut, useful bool, does string, action match.Action) binding {
		return binding{s.both(rules), only(useful, does), func() { b.do(action) }}
	}
	return []binding{
		when(hinted != "" && b.entry.text() != hinted, "→", b.T("ui.use_hint", "guess", hinted), nil),
		{"enter", only(d.Prompt.Wants == view.WantsOnward, b.T("ui.go_on")), b.submit},
		when(d.Correctable(), "fix N", b.T("tui.fix"), nil),
		acts(noteKey, len(notes.Deduced) > 0, b.T("tui.note_facts"), notes.Deduced),
		acts(crossOutKey, len(notes.CrossOut) > 0, b.T("tui.cross_out"), notes.CrossOut),
		acts(helpKey, true, b.T("tui.does_help"), match.Help),
		acts(tipKey, true, strings.ToLower(rung), match.Tip),
		acts(deduceKey, false, "", match.Deduce),
		acts(checkKey, rung != "" && b.hasMarks(), b.T("word.check"), match.Check),
		acts(leftKey, d.Command(match.Left).Name != "", b.T("tui.does_left"), match.Left),
		when(d.Notes != nil, "tab", b.T("tui.notes"), func() { b.notes.open = true }),
		when(d.Given && len(b.state.Known) > b.height/2, "↑↓", b.T("tui.scroll"), nil),
		{"esc", b.T("tui.back"), b.leave},
		{match.Typed("exit", rules), b.T("tui.leave"), nil},
		{answersKey.both(rules), only(len(d.Answers) > 0, b.T("tui.answers")), b.readOn},
		when(b.recallable() != nil, "↑", b.T("tui.recall"), nil),
	}
}

// help shows a game's rules, words and keys.
func (a *app) help(s match.State) {
	b := a.Board(s)
	a.read(a.T("ui.how_to_play"), func() []string {
		lines := a.paragraphs(plain, strings.Join(b.Rules, "\n\n"), "\n"+a.T("tui.words"))
		entry := func(label, text string) {
			lines = append(lines, a.hanging(strong.Render(pad(label, 10)), text)...)
		}
		for _, command := range b.Commands[1:] {
			entry(pad(command.Word, 7)+coachKeys[command.Name].in(s.Rules), command.Does)
		}
		lines = append(lines, "", a.T("tui.keys"))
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
	})
}
