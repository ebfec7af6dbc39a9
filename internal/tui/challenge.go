package tui

import (
	"regexp"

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
	find := func(pattern string) string {
		found := regexp.MustCompile(pattern).FindStringSubmatch(text)
		if found == nil {
			return ""
		}
		return found[1]
	}
	hard := find(`(--hard|&hard=1)`) != ""
	date := find(`(?:&date=|--date )(\d{4}-\d\d-\d\d)`)
	name := find(`(?:#|moo )(?:daily|puzzle)[= ]([a-z]+)`)
	if date == "" || name == "" {
		return match.Setup{ID: &text, Hard: hard, Reopen: true}
	}
	level := setup.Level(find(`(?:&puzzle=|--level )([a-z]+)`))
	return match.Setup{Game: name, Daily: true, Date: date, Hard: hard, Puzzle: level != "", Level: level}
}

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
