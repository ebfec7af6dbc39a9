package engine

import (
	"bytes"
	"math/bits"
	"slices"

	"github.com/moo/moo/game"
)

// A code holds each symbol as its index in the alphabet.
// It has room to spare, as 16 bytes are quicker to copy than 10.
type code [16]uint8

func compareCodes(a, b code) int { return bytes.Compare(a[:], b[:]) }

// A symbolSet has one bit for each symbol of the alphabet.
type symbolSet uint64

func (s symbolSet) has(symbol uint8) bool { return s>>symbol&1 != 0 }
func (s symbolSet) first() uint8          { return uint8(bits.TrailingZeros64(uint64(s))) }
func (s symbolSet) size() int             { return bits.OnesCount64(uint64(s)) }

// maxClues bounds the number of different clues under any rules.
const maxClues = (game.MaxLength + 1) * (game.MaxLength + 2) / 2

// told says which counts a clue tells.
type told uint8

const (
	bothCounts told = iota
	placedOnly
	presentOnly
)

// of returns a clue without the count that is not told.
func (t told) of(clue game.Clue) game.Clue {
	switch t {
	case placedOnly:
		clue.Present = clue.Placed
	case presentOnly:
		clue.Placed = 0
	}
	return clue
}

// A space is the rules in the form that the solver computes with. It numbers
// the clues from 0 to win without a gap, so that they index arrays.
type space struct {
	rules       game.Rules
	symbols     []rune
	length      int
	zero        int // the symbol that may not lead a secret, or -1
	told        told
	clueBase    [game.MaxLength + 1]uint8 // a clue's number is clueBase[present] + placed
	clueOf      []game.Clue               // by number
	win         uint8
	words       *wordList // nil unless guesses must be words
	model       *model    // of the worth of positions; nil if there is none
	longestGame int       // 0 if there is no such aim
}

func newSpace(rules game.Rules, told told) *space {
	sp := &space{
		rules:   rules,
		symbols: []rune(rules.Alphabet),
		length:  rules.Length,
		zero:    -1,
		told:    told,
	}
	if rules.BansLeadingZero() {
		sp.zero = slices.Index(sp.symbols, '0')
	}
	if rules.Words {
		sp.words = wordListOf(sp)
	}
	if sp.hasWorth() {
		sp.model = &fitted
		sp.longestGame = longestGame
	}
	for present := range sp.length + 1 {
		if told == placedOnly {
			sp.clueOf = append(sp.clueOf, game.Clue{Present: present, Placed: present})
			continue
		}
		sp.clueBase[present] = uint8(len(sp.clueOf))
		for placed := range present + 1 {
			sp.clueOf = append(sp.clueOf, game.Clue{Present: present, Placed: placed})
		}
	}
	// All present with one out of place can't happen, so a win takes its number.
	sp.clueOf = slices.DeleteFunc(sp.clueOf, func(c game.Clue) bool {
		return c.Present == sp.length && c.Placed == sp.length-1
	})
	sp.win = uint8(len(sp.clueOf) - 1)
	return sp
}

func (sp *space) clues() int { return int(sp.win) + 1 }

func (sp *space) clueNumber(present, placed int) uint8 {
	return min(sp.clueBase[present]+uint8(placed), sp.win)
}

// compare returns the number of the clue that the guess earns.
func (sp *space) compare(secret, guess code) uint8 {
	var unmatched [game.MaxSymbols]int8
	for _, s := range secret[:sp.length] {
		unmatched[s]++
	}
	present, placed := 0, 0
	for position, s := range guess[:sp.length] {
		if secret[position] == s {
			placed++
		}
		unmatched[s]--
		if unmatched[s] >= 0 {
			present++
		}
	}
	return sp.clueNumber(present, placed)
}

// byClue sorts secrets by the number of the clue that the guess earns.
func (sp *space) byClue(secrets []code, guess code) [][]code {
	parts := make([][]code, sp.clues())
	for _, secret := range secrets {
		clue := sp.compare(secret, guess)
		parts[clue] = append(parts[clue], secret)
	}
	return parts
}

// encode accepts repeats and unlisted words whatever the rules say, as
// records from elsewhere have them.
func (sp *space) encode(text game.Code) (code, error) {
	if err := sp.rules.CheckSymbols(text); err != nil {
		return code{}, err
	}
	return sp.encodeChecked(text), nil
}

func (sp *space) encodeChecked(text game.Code) (c code) {
	for position, symbol := range []rune(text) {
		c[position] = uint8(slices.Index(sp.symbols, symbol))
	}
	return c
}

func (sp *space) decode(c code) game.Code {
	text := make([]rune, sp.length)
	for position := range text {
		text[position] = sp.symbols[c[position]]
	}
	return game.Code(text)
}

func (sp *space) decodeAll(codes []code) []game.Code {
	texts := make([]game.Code, len(codes))
	for i, c := range codes {
		texts[i] = sp.decode(c)
	}
	return texts
}

func (sp *space) allSymbols() symbolSet { return 1<<len(sp.symbols) - 1 }

func (sp *space) symbolsOf(codes ...code) symbolSet {
	var set symbolSet
	for _, c := range codes {
		for _, s := range c[:sp.length] {
			set |= 1 << s
		}
	}
	return set
}

func (sp *space) spell(set symbolSet) string {
	var text []rune
	for s, symbol := range sp.symbols {
		if set.has(uint8(s)) {
			text = append(text, symbol)
		}
	}
	return string(text)
}
