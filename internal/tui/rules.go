package tui

import (
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
)

// A draft is rules that a form is changing.
type draft struct {
	*app
	name       string
	rules      game.Rules
	symbols    field
	hard, evil bool
}

func newDraft(a *app, name string) *draft {
	d := &draft{app: a, name: name}
	d.reset()
	return d
}

func (d *draft) reset() {
	d.rules, _ = game.Named(d.name)
	d.symbols.text = view.Alphabet(d.rules.Alphabet)
}

func (d *draft) gameSetting(label string) setting {
	return choice(label, &d.name, game.Names(), func(name string) string { return d.T("game." + name) }).then(d.reset)
}

func (d *draft) keepGuessable() { d.rules = setup.Guessable(d.rules) }

// secretSettings are the rules that say what the secret can be.
func (d *draft) secretSettings() []setting {
	if d.rules.Words {
		return []setting{d.gameSetting(d.T("form.game")), d.toggle(d.T("form.rare_words"), &d.rules.RareWords)}
	}
	return []setting{
		d.gameSetting(d.T("form.game")),
		{label: d.T("form.alphabet"), text: &d.symbols},
		number(d.T("form.length"), &d.rules.Length),
		d.toggle(d.T("form.repeats"), &d.rules.Repeats).then(d.keepGuessable),
		d.toggle(d.T("form.leading_zero"), &d.rules.LeadingZero),
	}
}

func (d *draft) ruleSettings() []setting {
	return append(d.secretSettings(),
		number(d.T("form.tries"), &d.rules.Tries),
		d.toggle(d.T("form.guess_repeats"), &d.rules.GuessRepeats).then(d.keepGuessable),
		d.toggle(d.T("form.hard"), &d.hard),
	)
}

func (d *draft) setup() match.Setup {
	changes := setup.ChangesTo(d.rules)
	changes.Alphabet = nil
	changes.Symbols = new(d.symbols.text)
	return match.Setup{Game: d.name, Changes: changes, Hard: d.hard, Evil: d.evil}
}

func (d *draft) outcome() ([]string, error) { return d.describe(d.setup()) }

// describe says what game a form would start.
func (a *app) describe(setup match.Setup) ([]string, error) {
	s, err := setup.Blank()
	if err != nil {
		return nil, err
	}
	return []string{a.Goal(s), a.T("tui.secrets", "n", s.Secrets())}, nil
}

func newCustomForm(a *app) *form {
	d := newDraft(a, setup.DefaultGame)
	return &form{
		app: a, title: a.T("ui.custom"), action: a.T("ui.start"),
		settings: func() []setting { return append(d.ruleSettings(), a.toggle(a.T("form.evil"), &d.evil)) },
		outcome:  d.outcome,
		submit:   func() error { return a.start(d.setup()) },
	}
}
