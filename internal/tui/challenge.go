package tui

import (
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
)

func newIDPrompt(a *app) *prompt {
	return &prompt{app: a, title: a.T("tui.take_challenge"), question: a.T("tui.friend_how"), submit: a.takeChallenge}
}

// takeChallenge plays the game that a text invites to, or goes to the one that the player already has of it.
func (a *app) takeChallenge(text string) error { return a.start(match.Setup{ID: &text, Reopen: true}) }

func newChallengeForm(a *app) *form {
	d := newDraft(a, setup.DefaultGame)
	title := a.T("tui.make_challenge")
	return &form{
		app: a, title: title, action: a.T("tui.next"),
		settings: d.ruleSettings,
		outcome:  d.outcome,
		submit: func() error {
			c, err := d.setup().Challenge()
			if err != nil {
				return err
			}
			a.askSecret(title, a.T("tui.challenge_secret", "secret", a.Secret(c.Choosable())), c.Choosable(), func(secret game.Code) error {
				c.Choose(secret)
				a.offer(a.Invitation(match.State{ID: c.ID(), Hard: d.hard}))
				return nil
			})
			return nil
		},
	}
}

// offer shares an invitation, which also stays in the scrollback.
func (a *app) offer(invitation string) {
	a.invitations = append(a.invitations, invitation)
	a.unwind()
	a.share(invitation)
}
