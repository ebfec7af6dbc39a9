package game

import (
	"slices"
	"strings"
	"sync"
)

//go:generate go test -run WordListsFollowSCOWL -write

// Seeds, dailies and puzzles depend on these lists and their order, so they never change.
// Each is read when it is first needed, as a browser has to fetch it.
var (
	commonWords = sync.OnceValue(func() []Code { return readWords("secrets.txt") })
	allWords    = sync.OnceValue(func() []Code { return readWords("guesses.txt") })
	// These are the words that can be secrets under [Rules.RareWords].
	wordsWithoutRepeats = sync.OnceValue(func() []Code { return slices.DeleteFunc(slices.Clone(allWords()), repeats) })

	isWord = sync.OnceValue(func() map[Code]bool {
		set := make(map[Code]bool, len(allWords()))
		for _, word := range allWords() {
			set[word] = true
		}
		return set
	})
)

func readWords(list string) (words []Code) {
	for word := range strings.FieldsSeq(strings.ToUpper(listText(list))) {
		words = append(words, Code(word))
	}
	return words
}

func repeats(word Code) bool {
	return strings.ContainsFunc(string(word), func(s rune) bool { return strings.Count(string(word), string(s)) > 1 })
}

func isCommon(word Code) bool {
	_, found := slices.BinarySearch(commonWords(), word)
	return found
}

// ListedGuesses returns every legal guess, the most familiar first.
// It returns nil unless the rules ask for words.
func (r Rules) ListedGuesses() []Code {
	switch {
	case !r.Words:
		return nil
	case r.GuessRepeats:
		return slices.Clone(allWords())
	}
	return slices.Clone(wordsWithoutRepeats())
}

func (r Rules) listedSecrets() []Code {
	if r.RareWords {
		return wordsWithoutRepeats()
	}
	return commonWords()
}

// suitsWords reports whether the rules leave alone all that the lists settle.
func (r Rules) suitsWords() bool {
	return r.Alphabet == letters && r.Length == 5 && !r.Repeats && r.LeadingZero
}
