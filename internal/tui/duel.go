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
	return newDuelSetup(a, a.T("tui.duel"), match.Setup{Duel: true, Level: setup.Medium}, drawnSecret, typedSecret, secretInHead)
}

func newFriendDuelForm(a *app) *form {
	return newDuelSetup(a, a.T("tui.duel_for_two"), match.Setup{Duel: true, Friend: true}, typedSecret, drawnSecret)
}

// newDuelSetup is the form that both have in common. The first hiding is the usual one.
func newDuelSetup(a *app, title string, wanted match.Setup, hidings ...hiding) *form {
	f := newForm(a, title, wanted)
	how := hidings[0]
	f.settings = func() (settings []setting) {
		if wanted.Level != "" {
			settings = append(settings, f.levelSetting())
		}
		secret := choice(a.T("tui.own_secret"), &how, hidings, func(h hiding) string { return a.T("tui.secret_" + string(h)) })
		return append(settings, secret.then(func() { f.wanted.InHead = how == secretInHead }), f.gameSetting(a.T("tui.game")))
	}
	f.submit = func() {
		var asked []view.Hiding
		if how == typedSecret {
			asked = a.Hidings(wanted, f.rules)
		}
		a.askSecrets(title, f.setup(), f.rules, asked)
	}
	return f
}

// askSecrets has each person type a secret, and then starts the game.
func (a *app) askSecrets(title string, s match.Setup, rules game.Rules, hidings []view.Hiding) {
	if len(hidings) == 0 {
		a.start(s)
		return
	}
	first := hidings[0]
	a.askSecret(strings.Join(view.Lines(title, first.Name), " · "), first.Question, rules, func(secret game.Code) {
		a.back() // so that Esc can't lead the second player to the first one's secret
		*first.In(&s) = new(string(secret))
		a.askSecrets(title, s, rules, hidings[1:])
	})
}
