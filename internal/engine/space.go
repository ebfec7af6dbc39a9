package engine

import (
	"bytes"
	"math/bits"
	"slices"

	"github.com/moo/moo/game"
)

// A code holds each symbol as its index in the alphabet.
type code [game.MaxLength]uint8

func compareCodes(a, b code) int { return bytes.Compare(a[:], b[:]) }

// sortCodes sorts codes as numbers of six bits to a symbol, which is quicker than comparing them.
func sortCodes(codes []code) {
	numbers := make([]uint64, len(codes))
	for i := range codes {
		for _, s := range codes[i] {
			numbers[i] = numbers[i]<<6 | uint64(s)
		}
	}
	slices.Sort(numbers)
	for i, number := range numbers {
		for position := range codes[i] {
			codes[i][position] = uint8(number>>(6*(game.MaxLength-1-position))) % 64
		}
	}
}

// A symbolSet has one bit for each symbol of the alphabet.
type symbolSet uint64

func (s symbolSet) has(symbol uint8) bool { return s>>symbol&1 != 0 }
func (s symbolSet) first() uint8          { return uint8(bits.TrailingZeros64(uint64(s))) }
func (s symbolSet) size() int             { return bits.OnesCount64(uint64(s)) }

// maxClues bounds the number of different clues under any rules.
const maxClues = (game.MaxLength + 1) * (game.MaxLength + 2) / 2

// A space is the rules in the form that the solver computes with. It numbers
// the clues from 0 to win without a gap, so that they index arrays.
type space struct {
	rules       game.Rules
	symbols     []rune
	length      int
	zero        int // the symbol that may not lead a secret, or -1
	placedOnly  bool
	presentOnly bool
	words       *wordList // nil unless guesses must be words
	clueBase    [16]uint8 // a clue's number is clueBase[present] + placed
	win         uint8
	model       *model // of the worth of positions; nil if there is none
	longestGame int    // 0 if there is no such aim
}

func newSpace(rules game.Rules, placedOnly bool) *space {
	sp := &space{rules: rules, symbols: []rune(rules.Alphabet), length: rules.Length, zero: -1, placedOnly: placedOnly}
	if rules.BansLeadingZero() {
		sp.zero = slices.Index(sp.symbols, '0')
	}
	if rules.Words {
		sp.words = wordListOf(sp)
	}
	if sp.hasWorth() {
		sp.model = fitted()
		sp.longestGame = longestGame
	}
	sp.win = uint8(sp.length)
	if !placedOnly {
		for present := range sp.length + 1 {
			sp.clueBase[present] = uint8(present * (present + 1) / 2)
		}
		// All present with one out of place can't happen, so a win takes its number.
		sp.win += sp.clueBase[sp.length] - 1
	}
	return sp
}

func (sp *space) clues() int { return int(sp.win) + 1 }

func (sp *space) clueNumber(present, placed int) uint8 {
	return min(sp.clueBase[present]+uint8(placed), sp.win)
}

func (sp *space) clue(number uint8) game.Clue {
	if number == sp.win {
		return game.Clue{Present: sp.length, Placed: sp.length}
	}
	if sp.placedOnly {
		return game.Clue{Present: int(number), Placed: int(number)}
	}
	present := sp.length
	for sp.clueBase[present] > number {
		present--
	}
	return game.Clue{Present: present, Placed: int(number - sp.clueBase[present])}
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

// encode accepts repeats and unlisted words whatever the rules say, as records from elsewhere have them.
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
