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

	coachKeys = map[match.Command]shortcut{match.Left: leftKey, match.Deduce: deduceKey, match.Tip: tipKey, match.Check: checkKey}
)

// in returns the key to press in a game with these rules.
func (s shortcut) in(rules game.Rules) string {
	if strings.Contains(rules.Alphabet, s.sign) {
		return s.key
	}
	return s.sign
}

func (s shortcut) both(rules game.Rules) string { return s.in(rules) + "|" + s.key }

func (b *board) does(action match.Action) func() { return func() { b.do(action) } }

// shortcuts work whether they are listed or not, and in the notes too.
func (b *board) shortcuts() []binding {
	rules := b.state.Rules
	notes := cmp.Or(b.drawn.Notes, new(view.Notes))
	keys := []binding{
		{helpKey.both(rules), "", b.does(match.Help)},
		{crossOutKey.both(rules), "", b.does(notes.CrossOut)},
		{noteKey.both(rules), "", b.does(notes.Deduced)},
		{answersKey.both(rules), "", b.readOn},
	}
	for command, key := range coachKeys {
		keys = append(keys, binding{key.both(rules), "", b.does(command)})
	}
	return keys
}

func (b *board) keys() []binding {
	d, rules := b.drawn, b.state.Rules
	notes := cmp.Or(d.Notes, new(view.Notes))
	rung := cmp.Or(d.Ladder, new(view.Ladder)).Label
	hinted := b.hinted()
	return []binding{
		when(hinted != "" && b.entry.text() != hinted, "→", b.T("ui.use_hint", "guess", hinted), nil),
		when(d.Prompt.Wants == view.WantsOnward, "enter", b.T("ui.go_on"), nil),
		when(d.Correctable(), "fix N", b.T("tui.fix"), nil),
		when(len(notes.Deduced) > 0, noteKey.in(rules), b.T("tui.note_facts"), nil),
		when(len(notes.CrossOut) > 0, crossOutKey.in(rules), b.T("tui.cross_out"), nil),
		{helpKey.in(rules), b.T("tui.does_help"), nil},
		{tipKey.in(rules), strings.ToLower(rung), nil},
		when(rung != "" && b.hasMarks(), checkKey.in(rules), b.T("word.check"), nil),
		when(d.Command(match.Left).Name != "", leftKey.in(rules), b.T("tui.does_left"), nil),
		when(d.Notes != nil, "tab", b.T("tui.notes"), func() { b.notes.open = true }),
		when(d.Given && len(b.state.Known) > b.height/2, "↑↓", b.T("tui.scroll"), nil),
		{"esc", b.T("tui.back"), b.leave},
		{match.Typed("exit", rules), b.T("tui.leave"), nil},
		when(len(d.Answers) > 0, answersKey.in(rules), b.T("tui.answers"), nil),
		when(b.recallable() != nil, "↑", b.T("tui.recall"), nil),
		{"enter", "", b.submit},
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
