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

// GameNamed returns the game that a word names in any language, or else the word as it is.
func GameNamed(word string) string {
	return named(word, game.Names(), func(v *View, name string) string { return v.T("game." + name) })
}

// named returns the name that has a word as its title in some language, or else the word.
func named(word string, names []string, title func(*View, string) string) string {
	if word == "" || slices.Contains(names, word) {
		return word
	}
	bare := func(text string) game.Code { return game.Clean(strings.NewReplacer("_", "", "-", "").Replace(text)) }
	for _, language := range locale.Languages {
		v := New(language)
		for _, name := range names {
			if bare(word) == bare(name) || bare(word) == bare(title(v, name)) {
				return name
			}
		}
	}
	return word
}
