package tui

import (
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/view"
)

// A hiding is how a player's secret is chosen.
type hiding string

const (
	drawnSecret  hiding = "drawn"
	typedSecret  hiding = "typed"
	secretInHead hiding = "in_head"
)

func newDuelForm(a *app) *form {
	level := setup.Medium
	f := newDuelSetup(a, a.T("tui.duel"), []hiding{drawnSecret, typedSecret, secretInHead}, func(s *match.Setup) { s.Level = level })
	others := f.settings
	f.settings = func() []setting { return append([]setting{a.levelSetting(&level)}, others()...) }
	return f
}

func newFriendDuelForm(a *app) *form {
	return newDuelSetup(a, a.T("tui.duel_for_two"), []hiding{typedSecret, drawnSecret}, func(s *match.Setup) { s.Friend = true })
}

// newDuelSetup is the form that both kinds of duel have in common. The first hiding is the usual one.
func newDuelSetup(a *app, title string, hidings []hiding, setRival func(*match.Setup)) *form {
	d := newDraft(a, setup.DefaultGame)
	how := hidings[0]
	chosen := func() match.Setup {
		s := match.Setup{Game: d.name, Duel: true, InHead: how == secretInHead}
		setRival(&s)
		return s
	}
	return &form{
		app: a, title: title, action: a.T("ui.start"),
		settings: func() []setting {
			secret := choice(a.T("tui.own_secret"), &how, hidings, func(h hiding) string { return a.T("tui.secret_" + string(h)) })
			return []setting{secret, d.gameSetting(a.T("tui.game"))}
		},
		outcome: func() ([]string, error) { return a.describe(chosen()) },
		submit: func() error {
			if how != typedSecret {
				return a.start(chosen())
			}
			return a.askSecrets(title, chosen(), d.rules, a.Hidings(chosen(), d.rules))
		},
	}
}

// askSecrets has each person type a secret, and then starts the game.
func (a *app) askSecrets(title string, s match.Setup, rules game.Rules, hidings []view.Hiding) error {
	if len(hidings) == 0 {
		return a.start(s)
	}
	first := hidings[0]
	a.askSecret(strings.Join(view.Lines(title, first.Name), " · "), first.Question, rules, func(secret game.Code) error {
		a.back() // so that Esc can't lead the second player to the first one's secret
		*first.In(&s) = new(string(secret))
		return a.askSecrets(title, s, rules, hidings[1:])
	})
	return nil
}
