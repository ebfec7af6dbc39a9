package tui

import (
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
)

func (f *form) resetRules() {
	f.rules, _ = game.Named(f.wanted.Game)
	f.symbols.text = view.Alphabet(f.rules.Alphabet)
}

func (f *form) gameSetting(label string) setting {
	return choice(label, &f.wanted.Game, game.Names(), func(name string) string { return f.T("game." + name) }).then(f.resetRules)
}

func (f *form) levelSetting() setting {
	return choice(f.T("tui.level"), &f.wanted.Level, setup.Levels, f.Level)
}

func (f *form) keepGuessable() { f.rules = setup.Guessable(f.rules) }

// secretSettings are the rules that say what the secret can be.
func (f *form) secretSettings() []setting {
	if f.rules.Words {
		return []setting{f.gameSetting(f.T("form.game")), f.toggle(f.T("form.rare_words"), &f.rules.RareWords)}
	}
	return []setting{
		f.gameSetting(f.T("form.game")),
		{label: f.T("form.alphabet"), text: &f.symbols},
		number(f.T("form.length"), &f.rules.Length),
		f.toggle(f.T("form.repeats"), &f.rules.Repeats).then(f.keepGuessable),
		f.toggle(f.T("form.leading_zero"), &f.rules.LeadingZero),
	}
}

func (f *form) ruleSettings() []setting {
	return append(f.secretSettings(),
		number(f.T("form.tries"), &f.rules.Tries),
		f.toggle(f.T("form.guess_repeats"), &f.rules.GuessRepeats).then(f.keepGuessable),
		f.toggle(f.T("form.hard"), &f.wanted.Hard),
	)
}

func (f *form) setup() match.Setup {
	s := f.wanted
	s.Changes = setup.ChangesTo(f.rules)
	s.Alphabet = nil
	s.Symbols = new(f.symbols.text)
	return s
}

func newCustomForm(a *app) *form {
	f := newForm(a, a.T("ui.custom"), match.Setup{})
	f.settings = func() []setting { return append(f.ruleSettings(), f.toggle(f.T("form.evil"), &f.wanted.Evil)) }
	return f
}
