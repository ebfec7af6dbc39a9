package view

import (
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
)

// Suggest asks whether a mistyped word meant the closest choice. It is empty if none is close.
func (v *View) Suggest(word string, choices []string) string {
	const furthest = 2
	word = strings.TrimLeft(strings.ToLower(word), "-")
	for edits := range min(furthest+1, len(word)) {
		for _, choice := range choices {
			// All have the same command before a word, or the dashes of a flag.
			name := strings.TrimLeft(choice[strings.LastIndex(choice, " ")+1:], "-")
			isCutShort := len(word) > 2 && strings.HasPrefix(name, word)
			if within(edits, word, name) || edits > 0 && isCutShort {
				return v.T("error.did_you_mean", "choice", choice)
			}
		}
	}
	return ""
}

// within reports whether so many insertions, deletions and changes can turn a into b.
func within(edits int, a, b string) bool {
	switch {
	case a == "" || b == "" || edits < 0:
		return len(a)+len(b) <= edits
	case a[0] == b[0]:
		return within(edits, a[1:], b[1:])
	}
	return within(edits-1, a[1:], b) || within(edits-1, a, b[1:]) || within(edits-1, a[1:], b[1:])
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
