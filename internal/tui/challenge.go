package tui

import (
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
)

func newIDPrompt(a *app) *prompt {
	return &prompt{app: a, title: a.T("tui.take_challenge"), question: a.T("tui.friend_how"), submit: a.takeChallenge}
}

// takeChallenge plays the game that a text invites to, or goes to the one that the player already has of it.
func (a *app) takeChallenge(text string) { a.start(match.Setup{ID: &text, Reopen: true}) }

func newChallengeForm(a *app) *form {
	f := newForm(a, a.T("tui.make_challenge"), match.Setup{})
	f.action = a.T("tui.next")
	f.settings = f.ruleSettings
	f.submit = func() {
		c, _ := f.setup().Challenge() // the form has checked it
		a.askSecret(f.title, a.T("tui.challenge_secret", "secret", a.Secret(c.Choosable())), c.Choosable(), func(secret game.Code) {
			c.Choose(secret)
			a.offer(a.Invitation(match.State{Setting: match.Setting{Hard: f.wanted.Hard}, Standing: match.Standing{ID: c.ID()}}))
		})
	}
	return f
}

// offer shares an invitation, which also stays in the scrollback.
func (a *app) offer(invitation string) {
	a.invitations = append(a.invitations, invitation)
	a.unwind()
	a.share(invitation)
}
