package match

import (
	"net/url"
	"testing"
	"time"

	"github.com/moo/moo/internal/setup"
)

func TestEveryInvitationLeadsToItsGame(t *testing.T) {
	now := new(time.Date(2026, 3, 20, 12, 0, 0, 0, time.UTC))
	for _, s := range []Setup{
		{},
		{Game: "letters", Hard: true},
		{Daily: true},
		{Game: "bulls", Daily: true, Date: "2026-03-01", Hard: true},
		{Puzzle: true, Level: setup.Medium},
		{Game: "digits", Puzzle: true, Daily: true, Level: setup.Medium},
	} {
		m := must(newHost(t, now).Start(t.Context(), s))
		win(m)
		invitation := m.State().Invitation()
		link := "https://example.org/moo/" + invitation.Fragment
		for _, text := range []string{
			invitation.Fragment, link, "来玩：" + link + "。", "(" + link + ")", url.QueryEscape(link),
			"A friend can play it: " + invitation.Command + "\n",
		} {
			friends := must(newHost(t, now).Start(t.Context(), Setup{ID: &text}))
			win(friends)
			if got := friends.State(); got.Invitation() != invitation || got.ID != m.State().ID {
				t.Errorf("%q leads to %v", text, got.Invitation())
			}
		}
	}
}
