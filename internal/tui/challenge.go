package tui

import (
	"regexp"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
)

func newIDPrompt(a *app) *prompt {
	return &prompt{app: a, title: a.T("tui.take_challenge"), question: a.T("tui.friend_how"), submit: a.takeChallenge}
}

// takeChallenge plays the game that a text invites to, or goes to the one that the player already has of it.
func (a *app) takeChallenge(text string) error { return a.start(invitedTo(text)) }

// invitedTo reads a link from the page, or a command from a terminal. A daily has no id in either.
func invitedTo(text string) match.Setup {
	hard := strings.Contains(text, "--hard") || strings.Contains(text, "&hard=1")
	daily := regexp.MustCompile(`daily[= ]([a-z]+)(?:&date=| --date )(\d{4}-\d\d-\d\d)`).FindStringSubmatch(text)
	if daily != nil {
		return match.Setup{Game: daily[1], Daily: true, Date: daily[2], Hard: hard}
	}
	return match.Setup{ID: &text, Hard: hard, Reopen: true}
}

func newChallengeForm(a *app) *form {
	d := newDraft(a, setup.DefaultGame)
	title := a.T("tui.make_challenge")
	return &form{
		app: a, title: title, action: a.T("tui.next"),
		settings: func() []setting { return append(d.ruleSettings(), a.toggle(a.T("form.hard"), &d.hard)) },
		outcome:  d.outcome,
		submit: func() error {
			c, err := d.setup().Challenge()
			if err != nil {
				return err
			}
			a.askSecret(title, a.T("tui.challenge_secret", "secret", a.Secret(c.Rules)), c.Rules, func(secret game.Code) error {
				c.Secret = secret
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
