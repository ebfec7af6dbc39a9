package notation

import (
	"slices"
	"strings"
)

// A kind is what a token may be doing. It is a set, since a word can do several things.
type kind uint64

// words.go shows most kinds best, by the words that have them.
const (
	digits  kind = 1 << iota
	letters      // of a script that puts spaces between its words
	sign
	unknown    // a word that is not in the table
	numeral    // small enough to be a count
	longNumber // too large for one
	label      // says what the count beside it counts
	peg        // a label that stands for one when it has no count
	colour
	sureCode // stands in place of a guess's tokens
	nearCode // may be a guess, but is not questioned for having no clue

	stop  // ends a sentence
	pause // ends a clause
	colon
	opening
	closing
	dash
	plus

	symbolNoun
	colourNoun
	placeNoun
	good
	bad
	negation
	inSecret
	nothingWord
	every
	other
	theRest
	ofWhich
	only
	andWord
	butWord
	inWord
	partitive // the number after it is the whole, and no count
	among     // the number before it is
	copula
	article
	filler
	doubt

	guessWord
	clueWord
	turnWord
	amountName // of the number after it, which is no count
	unit       // of the number before it
	secretWord
	adviceWord
	winWord
	exampleWord
	legendWord
	supposing
	inference
	correction
	rejection
	askWord

	repeatWord
	distinctWord
	allowing
	firstWord
	rangeWord
	listWord

	verdict   = good | bad | inSecret
	clueStuff = verdict | placeNoun | label
	telling   = clueStuff | numeral | negation | symbolNoun
	mayTell   = clueStuff | numeral | nothingWord | winWord | every | plus | dash // one of which any clue has
	anyCode   = sureCode | nearCode
)

// The space before a token.
const (
	glued = iota
	narrow
	wide // a tab, or several spaces
)

// A token is a number, a word, a phrase of the table or a sign.
type token struct {
	text string // a code has a space between its symbols
	kind kind
	n    int  // a numeral's value
	role role // a label's
	gap  uint8
}

func (t token) is(k kind) bool { return t.kind&k != 0 }

// isFigure reports whether t is a numeral that is written in digits.
func (t token) isFigure() bool { return t.is(numeral) && t.is(digits) }

type tokens []token

// at returns the token at i. Beyond either end is a sign with no text.
func (ts tokens) at(i int) token {
	if i < 0 || i >= len(ts) {
		return token{kind: sign, gap: wide}
	}
	return ts[i]
}

func (ts tokens) last() token { return ts.at(len(ts) - 1) }

func (ts tokens) index(k kind) int {
	for i := range ts {
		if ts[i].kind&k != 0 {
			return i
		}
	}
	return -1
}

func (ts tokens) lastIndex(k kind) int { return ts.skipUntil(len(ts), -1, k, true) }

func (ts tokens) has(k kind) bool { return ts.index(k) >= 0 }

func (ts tokens) count(k kind) (n int) {
	for _, t := range ts {
		if t.is(k) {
			n++
		}
	}
	return n
}

// are reports whether every token is of the kind.
func (ts tokens) are(k kind) bool { return ts.skip(-1, 1, k) == len(ts) }

// all returns the tokens of a kind.
func (ts tokens) all(k kind) (found tokens) {
	for _, t := range ts {
		if t.is(k) {
			found = append(found, t)
		}
	}
	return found
}

func (ts tokens) without(k kind) tokens {
	return slices.DeleteFunc(slices.Clone(ts), func(t token) bool { return t.is(k) })
}

// skip returns the first index after i, or before it if step is -1, whose token is not of the kind.
func (ts tokens) skip(i, step int, k kind) int { return ts.skipUntil(i, step, k, false) }

func (ts tokens) skipUntil(i, step int, k kind, is bool) int {
	i += step
	for 0 <= i && i < len(ts) && ts[i].is(k) != is {
		i += step
	}
	return i
}

// after returns the first token after i that is not of the kind, and before the last one before it.
func (ts tokens) after(i int, k kind) token  { return ts.at(ts.skip(i, 1, k)) }
func (ts tokens) before(i int, k kind) token { return ts.at(ts.skip(i, -1, k)) }

// upTo returns the tokens up to and with the first of a kind, or all of them.
func (ts tokens) upTo(k kind) tokens {
	return ts[:min(ts.skipUntil(-1, 1, k, true)+1, len(ts))]
}

// split cuts the tokens after each one of a kind.
func (ts tokens) split(k kind) (parts []tokens) {
	for len(ts) > 0 {
		part := ts.upTo(k)
		parts = append(parts, part)
		ts = ts[len(part):]
	}
	return parts
}

func (ts tokens) join(gap string) string {
	texts := make([]string, len(ts))
	for i, t := range ts {
		texts[i] = t.text
	}
	return strings.Join(texts, gap)
}
