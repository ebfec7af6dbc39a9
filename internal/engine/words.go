package engine

// Where secrets and guesses come from lists of words, the start holds the listed
// secrets alone, and the listed guesses stand in for all others. No two words
// differ in names alone, so there is no symmetry. All else works as in any game.

import (
	"cmp"
	"slices"
	"sync"
)

// A wordList is the lists of some rules, in the forms that the solver needs.
type wordList struct {
	secrets []*block
	guesses []code       // the most familiar first
	rank    map[code]int // in guesses
}

// wordLists has a function that returns the *wordList, by the rules
// without their tries.
var wordLists sync.Map

func wordListOf(sp *space) *wordList {
	rules := sp.rules
	rules.Tries = 0
	build := sync.OnceValue(func() *wordList { return newWordList(sp) })
	list, _ := wordLists.LoadOrStore(rules, build)
	return list.(func() *wordList)()
}

func newWordList(sp *space) *wordList {
	words := sp.rules.ListedGuesses()
	list := &wordList{secrets: []*block{listedSecrets(sp)}, rank: make(map[code]int, len(words))}
	for rank, word := range words {
		list.guesses = append(list.guesses, sp.encodeChecked(word))
		list.rank[list.guesses[rank]] = rank
	}
	return list
}

func listedSecrets(sp *space) *block {
	b := &block{shape: shapesOf(sp)[0]} // the only one, as no secret repeats a letter
	places := map[symbolSet]int{}
	for i := range sp.rules.Secrets() {
		secret := sp.encodeChecked(sp.rules.Secret(i))
		m := newMatcher(secret, sp.length)
		if _, ok := places[m.held]; !ok {
			places[m.held] = len(b.labels)
			slices.Sort(secret[:sp.length])
			b.labels = append(b.labels, label{held: m.held, symbols: secret})
			b.bits = append(b.bits, make([]uint64, b.shape.words)...)
		}
		g := b.group(places[m.held])
		g.count++
		m.aim(g)
		for word := range g.orders() {
			g.orders()[word] |= m.placed(g.shape, word).equal(sp.length)
		}
	}
	return b
}

// preferred sorts codes so that a hint takes the first of those that
// are equally good: the most familiar word, or else the lowest code.
func (sp *space) preferred(codes []code) []code {
	order := compareCodes
	if sp.words != nil {
		order = func(a, b code) int { return cmp.Compare(sp.words.rank[a], sp.words.rank[b]) }
	}
	slices.SortFunc(codes, order)
	return codes
}
