package tui

import (
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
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
	return &form{
		app: a, title: title, action: a.T("ui.start"),
		settings: func() []setting {
			secret := choice(a.T("tui.own_secret"), &how, hidings, func(h hiding) string { return a.T("tui.secret_" + string(h)) })
			return []setting{secret, d.gameSetting(a.T("tui.game"))}
		},
		outcome: func() ([]string, error) {
			return []string{a.Goal(match.State{Kind: play.DuelKind, Rules: d.rules})}, nil
		},
		submit: func() error {
			s := match.Setup{Game: d.name, Duel: true, InHead: how == secretInHead}
			setRival(&s)
			if how != typedSecret {
				return a.start(s)
			}
			a.askSecrets(title, s, d.rules)
			return nil
		},
	}
}

// askSecrets has each person type a secret, and then starts the duel.
func (a *app) askSecrets(title string, s match.Setup, rules game.Rules) {
	s.InHead = false // a rematch with a typed secret may follow one in the head
	if !s.Friend {
		a.askSecret(title, a.T("tui.hide_yours", "secret", a.Secret(rules)), rules, func(secret game.Code) error {
			s.Mine = new(string(secret))
			return a.start(s)
		})
		return
	}
	first, second := a.Sides(match.State{Level: play.Friend})
	question := func(name, other string) string {
		return a.T("tui.hide_from", "name", name, "other", other, "secret", a.Secret(rules))
	}
	a.askSecret(title+" · "+first, question(first, second), rules, func(mine game.Code) error {
		a.back() // so that Esc can't lead the second player to the first one's secret
		a.askSecret(title+" · "+second, question(second, first), rules, func(theirs game.Code) error {
			s.Mine = new(string(mine))
			s.Secret = new(string(theirs))
			return a.start(s)
		})
		return nil
	})
}

func awaits(s match.State, move play.Move) bool { return s.Duel != nil && s.Duel.Awaits == move }

// twoPeople share the screen, and so have no notes, which are about one secret.
func twoPeople(s match.State) bool { return s.Level == play.Friend }

// moversTurns returns the guesses of whoever is to guess now.
func moversTurns(s match.State) []game.Turn {
	if awaits(s, play.RivalGuesses) {
		return s.Duel.Turns
	}
	return s.Turns
}

// duelIntro explains a duel that has just begun.
func (b *board) duelIntro(s match.State, style view.Style) []string {
	lines := b.paragraphs(plain, b.Goal(s))
	if first := b.Sentences(b.Mine(s), b.Awaited(s)); first != "" {
		lines = slices.Concat(b.paragraphs(b.accent().Bold(true), first), lines)
	}
	return append(lines, b.paragraphs(muted, b.Legend(style))...)
}

// duelPrompt asks for the awaited move, and the first time for a clue, says how to write one.
func (b *board) duelPrompt(s match.State, style view.Style) []string {
	lines := b.paragraphs(b.accent().Bold(true), b.Awaited(s))
	if awaits(s, play.PlayerReplies) && len(s.Duel.Turns) == 0 {
		lines = append(lines, b.paragraphs(muted, b.HowToReply(style))...)
	}
	return lines
}
