package view

import (
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// Title names a game with all that is special about it.
func (v *View) Title(s match.State) string {
	tags := []string{v.T("game." + s.Game)}
	if s.Kind != "" {
		tags = append(tags, v.kindTitle(s.Kind, s.Level))
	}
	switch {
	case s.Room != "":
		tags = append(tags, v.T("kind.room", "code", s.Room))
	case s.Challenge && s.Kind == "":
		tags = append(tags, v.T("kind.challenge"))
	case s.Kind != "" && s.Date == "": // they count whatever their seed
	case s.Mode != play.Random:
		tags = append(tags, v.T("mode."+string(s.Mode), "date", s.Date))
	}
	if s.Replay {
		tags = append(tags, v.T("kind.replay"))
	}
	if s.Custom {
		tags = append(tags, v.T("kind.custom"))
	}
	if s.Hard {
		tags = append(tags, v.T("kind.hard"))
	}
	if s.Assisted {
		tags = append(tags, v.T("kind.assisted"))
	}
	return strings.Join(tags, " · ")
}

// Standing says how many tries are left, or with no limit, how many were used.
func (v *View) Standing(s match.State) string {
	if s.Tries > 0 {
		return v.T("play.tries_left", "n", s.TriesLeft())
	}
	return v.T("play.tries_used", "n", s.Guesses)
}

// Result says in a few words where a game stands.
func (v *View) Result(s match.State) string {
	switch {
	case s.Over() && s.Duel != nil:
		return v.duelResult(s)
	case s.Over() && s.Kind == play.PuzzleKind:
		return v.puzzleResult(s)
	}
	return v.T("result."+string(s.Result), "n", s.Guesses, "score", s.Score)
}

// GameNamed returns the game that a word names in any language, or else the word as it is.
func GameNamed(word string) string {
	if word == "" || slices.Contains(game.Names(), word) {
		return word
	}
	for _, language := range locale.Languages {
		l := locale.Load(language)
		for _, name := range game.Names() {
			if game.Clean(l.T("game."+name)) == game.Clean(word) {
				return name
			}
		}
	}
	return word
}
