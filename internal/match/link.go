package match

import (
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
)

// A friend is invited to a game by a link to the page, or by a command for a terminal.
// Both are written and read here.

// An Invitation leads a friend to the same game.
type Invitation struct {
	Fragment string // of the page's address, where no server or proxy logs it
	Command  string
}

// Invitation is empty for a game that has no id.
// A daily goes by its date, as its id would spoil the friend's own.
func (s State) Invitation() (i Invitation) {
	switch level := string(s.Level); {
	case s.ID == "":
		return i
	case s.Date == "":
		i.Fragment = "#id=" + s.ID
		i.Command = "moo play --id " + s.ID
	case level == "":
		i.Fragment = "#daily=" + s.Game + "&date=" + s.Date
		i.Command = "moo daily " + s.Game + " --date " + s.Date
	default:
		i.Fragment = "#daily=" + s.Game + "&puzzle=" + level + "&date=" + s.Date
		i.Command = "moo puzzle " + s.Game + " --level " + level + " --date " + s.Date
	}
	if s.Hard {
		i.Fragment += "&hard=1"
		i.Command += " --hard"
	}
	return i
}

// followLink takes in all that the text of the id says,
// which may be an invitation with a chat's words around it.
func (s Setup) followLink() Setup {
	if s.ID == nil || s.Game != "" {
		return s
	}
	const letters = "abcdefghijklmnopqrstuvwxyz"
	unescape := strings.NewReplacer("%23", "#", "%26", "&", "%3d", "=", "&amp;", "&")
	text := unescape.Replace(strings.ToLower(game.Fold(*s.ID)))
	level := setup.Level(after(text, letters, "&puzzle=", "--level "))
	isHard := strings.Contains(text, "&hard=1") || strings.Contains(text, "--hard")
	s.Hard = s.Hard || isHard && level == ""
	date := after(text, "0123456789-", "&date=", "--date ")
	if date == "" && !strings.Contains(text, "#daily") {
		return s
	}
	s.ID = nil
	s.Daily = true
	s.Date = date
	s.Game = after(text, letters, "#daily=", "moo daily ", "moo puzzle ")
	s.Puzzle = level != ""
	s.Level = level
	return s
}

// after returns the run of the given characters that follows one of some labels in a text.
func after(text, characters string, labels ...string) string {
	for _, label := range labels {
		if _, rest, found := strings.Cut(text, label); found {
			return strings.TrimSuffix(rest, strings.TrimLeft(rest, characters))
		}
	}
	return ""
}
