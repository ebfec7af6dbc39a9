package view

import (
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// titled begins a heading with a title that has all that is special about the game, its kind first.
func (k solo) titled(kind string) Heading {
	v, s := k.View, k.s
	tags := []string{v.T(nameKey(s))}
	if kind != "" {
		tags = append(tags, kind)
	}
	switch {
	case s.Room != "":
		tags = append(tags, v.T("kind.room", "code", s.Room))
	case s.Challenge:
		tags = append(tags, v.T("kind.challenge"))
	case s.Mode == play.Practice && s.Counts, s.Mode == play.Random:
	default:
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
	plain := len(tags) == 1
	if s.Assisted {
		tags = append(tags, v.T("kind.assisted"))
	}
	return Heading{Title: strings.Join(tags, " · "), Status: []string{}, Plain: plain}
}

// nameKey calls a game by its symbols, if they have been changed to another sort than its name promises.
func nameKey(s match.State) string {
	sortOf := func(rules game.Rules) string { return bySymbols(rules, "game.digits", "game.letters", "kind.symbols") }
	usual, _ := game.Named(s.Game)
	if key := "game." + s.Game; key != sortOf(usual) {
		return key
	}
	return sortOf(s.Rules)
}

// Title names a game with all that is special about it.
func (v *View) Title(s match.State) string { return v.Heading(s).Title }

// Result says in a few words where a game stands.
func (v *View) Result(s match.State) string { return v.Heading(s).Result }

// Goal says what to find, and in how many tries.
func (v *View) Goal(s match.State) string { return v.Bare(s).Goal }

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
