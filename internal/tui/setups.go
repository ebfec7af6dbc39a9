package tui

import (
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
)

func (f *form) gameSetting(label string) setting {
	return choice(label, &f.wanted.Game, game.Names(), func(name string) string { return f.T("game." + name) })
}

func (f *form) levelSetting() setting {
	return choice(f.T("tui.level"), &f.wanted.Level, setup.Levels, f.Level)
}

// secretSettings are the rules that say what the secret can be.
func (f *form) secretSettings() []setting {
	if f.rules.Words {
		return []setting{f.gameSetting(f.T("form.game")), f.toggle(f.T("form.rare_words"), &f.rules.RareWords)}
	}
	return []setting{
		f.gameSetting(f.T("form.game")),
		{label: f.T("form.alphabet"), text: &f.symbols},
		number(f.T("form.length"), &f.rules.Length),
		f.toggle(f.T("form.repeats"), &f.rules.Repeats),
		f.toggle(f.T("form.leading_zero"), &f.rules.LeadingZero),
	}
}

func (f *form) ruleSettings() []setting {
	return append(f.secretSettings(),
		number(f.T("form.tries"), &f.rules.Tries),
		f.toggle(f.T("form.guess_repeats"), &f.rules.GuessRepeats),
		f.toggle(f.T("form.hard"), &f.wanted.Hard),
	)
}

func (a *app) customForm() {
	f := a.openForm(a.T("ui.custom"), match.Setup{})
	f.settings = func() []setting { return append(f.ruleSettings(), f.toggle(f.T("form.evil"), &f.wanted.Evil)) }
}

func (a *app) puzzleForm() {
	f := a.openForm(a.T("tui.puzzle"), match.Setup{Puzzle: true, Level: setup.Easy})
	f.settings = func() []setting { return slices.Insert(f.secretSettings(), 1, f.levelSetting()) }
}

// challengeForm leads to an invitation, which also stays in the scrollback.
func (a *app) challengeForm() {
	f := a.openForm(a.T("tui.make_challenge"), match.Setup{})
	f.action = a.T("tui.next")
	f.settings = f.ruleSettings
	f.submit = func() {
		c, _ := f.setup().Challenge() // the form has checked it
		question := a.T("tui.challenge_secret", "secret", a.Secret(c.Choosable()))
		a.askSecret(f.title, question, c.Choosable(), func(secret game.Code) {
			c.Choose(secret)
			var s match.State
			s.ID = c.ID()
			s.Hard = f.wanted.Hard
			invitation := a.Invitation(s)
			a.invitations = append(a.invitations, invitation)
			a.replace(a.share(invitation))
		})
	}
}

// A hiding is how a player's secret is chosen.
type hiding string

const (
	drawnSecret  hiding = "drawn"
	typedSecret  hiding = "typed"
	secretInHead hiding = "in_head"
)

func (a *app) duelForm() {
	duel := match.Setup{Duel: true, Level: setup.Medium}
	a.anyDuelForm(a.T("tui.duel"), duel, drawnSecret, typedSecret, secretInHead)
}

func (a *app) friendDuelForm() {
	duel := match.Setup{Duel: true, Friend: true}
	a.anyDuelForm(a.T("tui.duel_for_two"), duel, typedSecret, drawnSecret)
}

// anyDuelForm takes the first hiding for the usual one.
func (a *app) anyDuelForm(title string, wanted match.Setup, hidings ...hiding) {
	f := a.openForm(title, wanted)
	how := hidings[0]
	f.settings = func() (settings []setting) {
		if wanted.Level != "" {
			settings = append(settings, f.levelSetting())
		}
		name := func(h hiding) string { return a.T("tui.secret_" + string(h)) }
		return append(settings, choice(a.T("tui.own_secret"), &how, hidings, name), f.gameSetting(a.T("tui.game")))
	}
	f.submit = func() {
		f.wanted.InHead = how == secretInHead
		var asked []view.Hiding
		if how == typedSecret {
			asked = a.Hidings(wanted, f.rules)
		}
		a.askSecrets(title, f.setup(), f.rules, asked)
	}
}

// askSecrets has each person type a secret, and then starts the game.
func (a *app) askSecrets(title string, s match.Setup, rules game.Rules, hidings []view.Hiding) {
	if len(hidings) == 0 {
		a.start(s)
		return
	}
	first := hidings[0]
	heading := strings.Join(view.Lines(title, first.Name), " · ")
	a.askSecret(heading, first.Question, rules, func(secret game.Code) {
		a.back() // so that Esc can't lead the second player to the first one's secret
		*first.In(&s) = new(string(secret))
		a.askSecrets(title, s, rules, hidings[1:])
	})
}
