package notation

import (
	"slices"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

// parseTally reads counts with labels, as in 1A2B or "bulls: 1, cows: 2", and pegs, and bare numbers.
func parseTally(ts tokens) clue {
	if !ts.allAre(number | label | punctuation | filler | andWord | article | copula) {
		return clue{}
	}
	if ts.has(placeNoun | verdict) {
		return clue{}
	}
	parts := ts.keep(number | label | article)
	switch {
	case len(parts) == 0, ts[0].is(andWord) && !parts.has(number):
		return clue{}
	case len(parts) == 1 && parts[0].role == nothing:
		return clue{counts: []count{{role: nothing}}}
	case parts.allAre(number):
		return bareNumbers(parts, ts)
	case !parts[0].is(number|article) && parts[len(parts)-1].is(number):
		slices.Reverse(parts)
		c := bindLabels(parts)
		if c.style == tallied && ts.has(colon) {
			c.style = listed
		}
		return c
	}
	return bindLabels(parts)
}

func bareNumbers(numbers, all tokens) clue {
	inFigures := numbers.allAre(numeral)
	mixesForms := !inFigures && numbers.has(numeral)
	isProse := !inFigures && len(all) > len(numbers)+all.count(punctuation)
	if len(numbers) > 2 || mixesForms || isProse {
		return clue{}
	}
	c := clue{style: bare}
	for _, t := range numbers {
		if t.value > game.MaxLength {
			return clue{}
		}
		c.counts = append(c.counts, count{n: t.value})
	}
	return c
}

// bindLabels gives each label the number before it, or else a count of one.
func bindLabels(parts tokens) clue {
	var c clue
	hasNumbers := parts.has(number | article)
	for i := 0; i < len(parts); i++ {
		n := 1
		switch t := parts[i]; {
		case t.is(number):
			n = t.value
			i++
		case t.is(article):
			i++
		case t.is(peg):
			c.style = pegged
		default:
			return clue{}
		}
		name := parts.at(i)
		if !name.is(label) || name.role == nothing {
			return clue{}
		}
		earlier := slices.IndexFunc(c.counts, func(other count) bool { return other.role == name.role })
		switch {
		case earlier < 0:
			c.counts = append(c.counts, count{name.role, n, name.text})
		case name.role == absent || !hasNumbers && c.counts[earlier].label == name.text:
			c.counts[earlier].n += n
		default:
			return clue{}
		}
	}
	return c
}

// hasTally reports whether some number has a label beside it.
func (ts tokens) hasTally() bool {
	for i, t := range ts {
		next := ts.at(i + 1)
		if t.is(numeral) && next.namesCount() {
			return true
		}
		if t.is(label) && next.is(colon) && ts.at(i+2).is(number) {
			return true
		}
	}
	return false
}

// hasPegSigns reports whether some token is a peg or a colour, and no word.
func (ts tokens) hasPegSigns() bool {
	for _, t := range ts {
		if t.is(peg|colourName) && t.role != absent && isPicture(t.text) {
			return true
		}
	}
	return false
}

func isPicture(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	isShape := '■' <= first && first <= '⯿'
	isEmoji := '🌀' <= first && first <= '🫿'
	return isShape || isEmoji
}
