package view

import (
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
)

// Suggest asks whether a mistyped word meant the closest choice. It is empty if none is close.
func (v *View) Suggest(word string, choices []string) string {
	const longestWord, furthest = 40, 2
	closest, least := "", furthest+1
	word = strings.TrimLeft(strings.ToLower(word[:min(len(word), longestWord)]), "-")
	for _, choice := range choices {
		name := bare(choice)
		edits := distance(word, name)
		if len(word) > 2 && strings.HasPrefix(name, word) {
			edits = min(edits, 1)
		}
		if edits < least && edits < len(word) {
			closest, least = choice, edits
		}
	}
	if closest == "" {
		return ""
	}
	return v.T("error.did_you_mean", "choice", closest)
}

// bare drops what all choices have in common: the command before a word, or the dashes of a flag.
func bare(choice string) string {
	return strings.TrimLeft(choice[strings.LastIndex(choice, " ")+1:], "-")
}

// distance counts the insertions, deletions and changes that turn a into b.
func distance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			least := min(diagonal, row[j]+1, row[j+1]+1)
			diagonal = row[j+1]
			row[j+1] = least
		}
	}
	return row[len(b)]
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
