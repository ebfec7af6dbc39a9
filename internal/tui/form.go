package tui

import (
	"strconv"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
)

// A form is a list of settings, with the game that they come to below it.
type form struct {
	list
	title, action string
	settings      func() []setting
	submit        func()

	wanted  match.Setup // but for its rules
	rules   game.Rules
	symbols field
}

// openForm shows one that starts such a game, and has no settings yet.
func (a *app) openForm(title string, wanted match.Setup) *form {
	f := &form{list: a.newList(), title: title, action: a.T("ui.start"), wanted: wanted}
	f.submit = func() { a.start(f.setup()) }
	f.wanted.Game = setup.DefaultGame
	f.resetRules()
	a.push(f)
	return f
}

func (f *form) resetRules() {
	f.rules, _ = game.Named(f.wanted.Game)
	f.symbols.set(view.Alphabet(f.rules.Alphabet))
}

func (f *form) setup() match.Setup {
	s := f.wanted
	s.Changes = setup.ChangesTo(f.rules)
	s.Alphabet = nil
	s.Symbols = new(f.symbols.text())
	return s
}

// A setting is one row of a form. It is stepped through, or typed, or both.
type setting struct {
	label, value string
	step         func(by int)
	number       *int
	text         *field
}

func choice[T comparable](label string, value *T, values []T, name func(T) string) setting {
	step := func(by int) { *value = next(values, *value, by) }
	return setting{label: label, value: name(*value), step: step}
}

func (a *app) toggle(label string, on *bool) setting {
	name := func(on bool) string { return a.T("tui." + strconv.FormatBool(on)) }
	return choice(label, on, []bool{false, true}, name)
}

func number(label string, n *int) setting {
	step := func(by int) { *n = max(*n+by, 0) }
	return setting{label: label, value: strconv.Itoa(*n), step: step, number: n}
}

func (f *form) page() page {
	settings := f.settings()
	var items []item
	for _, s := range settings {
		value := "‹ " + s.value + " ›"
		if s.text != nil {
			value = "  " + s.text.text()
		}
		items = append(items, item{"", s.label + "  ", value, func() { f.press(s, " ") }})
	}
	chosen := settings[f.chosen]
	if chosen.text != nil {
		items[f.chosen].detail = "  " + chosen.text.line(f.column-labelWidth(items)-5)
	}

	verdict, err := f.verdict()
	p := f.offer(f.title, [][]item{items}, verdict)
	p.keys = []binding{
		{"enter", f.action, f.submit},
		{"←→", f.T("tui.change"), nil},
		{"esc", f.T("tui.back"), f.back},
		{"↑↓", f.T("tui.choose"), nil},
	}
	if err != nil {
		p.keys[0].do = nil
	}
	p.press = func(key string) {
		f.press(chosen, key)
		f.move(key, len(items))
	}
	if chosen.text != nil {
		p.hasField = true
		p.typed = func(text string) { f.refusal = chosen.text.insert(text, game.Fold) }
	}
	return p
}

// press changes a setting, and what follows from it.
func (f *form) press(s setting, key string) {
	const mostTyped = 9999
	named := f.wanted.Game
	switch {
	case s.text != nil:
		s.text.edit(key)
	case horizontal[key] != 0:
		s.step(horizontal[key])
	case key == " ":
		s.step(1)
	case s.number == nil:
	case key == "backspace":
		*s.number /= 10
	default:
		if n, err := strconv.Atoi(s.value + key); err == nil && n <= mostTyped {
			*s.number = n
		}
	}
	f.rules = setup.Guessable(f.rules)
	if f.wanted.Game != named {
		f.resetRules()
	}
}

// verdict says what the settings come to, or why they can't work.
func (f *form) verdict() ([]string, error) {
	s, err := f.setup().Blank()
	if err != nil {
		return f.complaint(err), err
	}
	secrets := f.T("tui.secrets", "n", s.Secrets())
	if !f.roomy() {
		return f.paragraphs(muted, secrets), nil
	}
	return f.paragraphs(muted, f.Board(s).Goal, secrets), nil
}
