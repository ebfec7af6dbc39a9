package engine

// Where secrets and guesses come from lists of words, the start holds the listed
// secrets alone, and the listed guesses stand in for all others. No two words
// differ in names alone, so there is no symmetry. All else works as in any game.

import (
	"slices"
	"sync"
)

// A wordList is the lists of some rules, in the forms that the solver needs.
type wordList struct {
	start   *Position
	guesses []code       // the most familiar first
	rank    map[code]int // in guesses
	book    *book        // nil unless all words may be guessed
}

// wordLists has a function that returns the *wordList, by the rules without their tries.
var wordLists sync.Map

func wordListOf(sp *space) *wordList {
	rules := sp.rules
	rules.Tries = 0
	list, _ := wordLists.LoadOrStore(rules, sync.OnceValue(func() *wordList { return newWordList(sp) }))
	return list.(func() *wordList)()
}

func newWordList(sp *space) *wordList {
	words := sp.rules.ListedGuesses()
	list := &wordList{start: listedSecrets(sp), rank: make(map[code]int, len(words))}
	if sp.rules.GuessRepeats {
		list.book = &wordsBook
	}
	for rank, word := range words {
		list.guesses = append(list.guesses, sp.encodeChecked(word))
		list.rank[list.guesses[rank]] = rank
	}
	return list
}

func listedSecrets(sp *space) *Position {
	b := newBuilder(sp)
	sh := b.next.shapes[0] // the only one, as no secret repeats a letter
	var groups []group
	orders := map[symbolSet][]uint64{}
	for i := range sp.rules.Secrets() {
		secret := sp.encodeChecked(sp.rules.Secret(i))
		g := group{held: sp.symbolsOf(secret), symbols: secret}
		slots := g.symbols[:sp.length]
		slices.Sort(slots)
		if orders[g.held] == nil {
			orders[g.held] = make([]uint64, sh.words)
			groups = append(groups, g)
		}
		for word := range sh.words {
			order := ^uint64(0)
			for position, s := range secret[:sp.length] {
				order &= sh.with(position, slices.Index(slots, s))[word]
			}
			orders[g.held][word] |= order
		}
	}
	for _, g := range groups {
		b.add(g, orders[g.held], countBits(orders[g.held]))
	}
	return b.position()
}

// preferred sorts codes so that a hint takes the first of those that are equally good:
// the most familiar word, or else the lowest code.
func (sp *space) preferred(codes []code) []code {
	if sp.words == nil {
		sortCodes(codes)
		return codes
	}
	ranks := make([]int, len(codes))
	for i, c := range codes {
		ranks[i] = sp.words.rank[c]
	}
	slices.Sort(ranks)
	for i, rank := range ranks {
		codes[i] = sp.words.guesses[rank]
	}
	return codes
}
