package tui

import (
	"cmp"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
)

// A form is a list of choices, with the game that they come to below it.
type form struct {
	*app
	title, action string
	settings      func() []setting
	submit        func()
	chosen        int

	wanted  match.Setup // but for its rules
	rules   game.Rules
	symbols field
}

// newForm returns one that starts such a game, and has no settings yet.
func newForm(a *app, title string, wanted match.Setup) *form {
	f := &form{app: a, title: title, action: a.T("ui.start"), wanted: wanted}
	f.submit = func() { a.start(f.setup()) }
	f.wanted.Game = setup.DefaultGame
	f.resetRules()
	return f
}

// A setting is one row of a form. It is stepped through, or typed, or both.
type setting struct {
	label, value string
	step         func(by int)
	number       *int
	text         *field
}

func choice[T comparable](label string, value *T, values []T, name func(T) string) setting {
	return setting{label: label, value: name(*value), step: func(by int) { *value = next(values, *value, by) }}
}

func (a *app) toggle(label string, on *bool) setting {
	return choice(label, on, []bool{false, true}, func(on bool) string { return a.T("tui." + strconv.FormatBool(on)) })
}

func number(label string, n *int) setting {
	return setting{label: label, value: strconv.Itoa(*n), number: n, step: func(by int) { *n = max(*n+by, 0) }}
}

// then returns the setting with something more to do after each step.
func (s setting) then(do func()) setting {
	step := s.step
	s.step = func(by int) {
		step(by)
		do()
	}
	return s
}

func (f *form) press(key string) {
	settings := f.settings()
	switch s := settings[f.chosen]; {
	case key == "esc":
		f.back()
	case key == "enter":
		f.enter()
	case nextRow[key] != 0:
		f.chosen = around(f.chosen+nextRow[key], len(settings))
	case s.text != nil:
		s.text.edit(key)
	case horizontal[key] != 0:
		s.step(horizontal[key])
	case key == "backspace" && s.number != nil:
		*s.number /= 10
	}
}

func (f *form) enter() {
	_, f.refusal = f.setup().Blank()
	if f.refusal == nil {
		f.submit()
	}
}

func (f *form) typed(text string) {
	const mostTyped = 9999
	switch s := f.settings()[f.chosen]; {
	case s.text != nil:
		f.refusal = s.text.add(text)
		s.text.text = game.Fold(s.text.text) // whole, as an accent may come as a key of its own
	case text == " ":
		s.step(1)
	case s.number != nil:
		n, err := strconv.Atoi(strconv.Itoa(*s.number) + game.Fold(text))
		if err == nil && n <= mostTyped {
			*s.number = n
		}
	}
}

func (f *form) page() page {
	keys := []keyHelp{{"enter", f.action}, {"←→", f.T("tui.change")}, {"esc", f.T("tui.back")}, {"↑↓", f.T("tui.choose")}}
	p := page{title: f.title, keys: keys, hasRefusal: true}
	if f.settings()[f.chosen].text != nil {
		p.cursor = &tea.Position{}
	}
	p.isList = p.cursor == nil
	p.body = func(rows int) []string {
		lines := f.lines()
		free := space(rows - 1)
		verdict := free.take(f.verdict())
		below := free.takeWhole(blank(1), len(lines)-1)
		above := free.takeWhole(f.gap(), len(lines)-1)
		shown := min(len(lines), max(int(free)+1, 1))
		first := max(f.chosen+1-shown, 0)
		if p.cursor != nil {
			*p.cursor = tea.Position{X: ansi.StringWidth(lines[f.chosen]), Y: len(above) + f.chosen - first}
		}
		return slices.Concat(above, lines[first:first+shown], below, verdict)
	}
	return p
}

func (f *form) lines() (lines []string) {
	settings := f.settings()
	labelWidth := 0
	for _, s := range settings {
		labelWidth = max(labelWidth, ansi.StringWidth(s.label)+2)
	}
	for i, s := range settings {
		value := "‹ " + s.value + " ›"
		if s.text != nil {
			value = "  " + tail(s.text.text, f.column()-labelWidth-5)
		}
		pointer, style := f.pointer(i == f.chosen)
		lines = append(lines, pointer+style.Render(pad(s.label, labelWidth)+value))
	}
	return lines
}

// verdict says what the choices come to, or why they can't work.
func (f *form) verdict() []string {
	s, err := f.setup().Blank()
	if err := cmp.Or(f.refusal, err); err != nil {
		return f.complaint(err)
	}
	secrets := f.T("tui.secrets", "n", s.Secrets())
	if !f.roomy() {
		return f.paragraphs(muted, secrets)
	}
	return f.paragraphs(muted, f.Board(s).Goal, secrets)
}
