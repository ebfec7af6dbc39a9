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
	nearCode // may be something else; on its own, it is a guess only if the next line has a clue

	stop  // ends a sentence
	pause // ends a clause
	colon
	closing
	dash
	plus

	symbolNoun
	colourNoun
	placeNoun
	inPlace
	outOfPlace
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
	copula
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

	// These qualify the kinds of a pattern.
	many  // any number of tokens, or none
	not   // of any other kind
	ahead // is only looked at

	number    = digits | numeral
	verdict   = good | bad | inSecret
	placeWord = placeNoun | inPlace | outOfPlace
	placement = placeWord | label
	clueStuff = verdict | placement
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
	n    int // a numeral's value
	gap  int
}

func (t token) is(k kind) bool { return t.kind&k != 0 }

// isFigure reports whether t is a numeral that is written in digits.
func (t token) isFigure() bool { return t.is(numeral) && t.is(digits) }

// sticks reports whether two tokens are one word, as in ben1987.
func sticks(a, b token) bool { return b.gap == glued && a.is(letters|digits) && b.is(letters|digits) }

type tokens []token

// at returns the token at i. Beyond either end is a sign with no text.
func (ts tokens) at(i int) token {
	if i < 0 || i >= len(ts) {
		return token{kind: sign, gap: wide}
	}
	return ts[i]
}

func (ts tokens) last() token { return ts.at(len(ts) - 1) }

// find returns the index of the next token of a kind after i, or before it if step is -1.
// It may be beyond the end.
func (ts tokens) find(i, step int, k kind) int {
	i += step
	for 0 <= i && i < len(ts) && ts[i].is(k) == (k&not != 0) {
		i += step
	}
	return i
}

func (ts tokens) index(k kind) int     { return ts.find(-1, 1, k) }
func (ts tokens) lastIndex(k kind) int { return ts.find(len(ts), -1, k) }
func (ts tokens) has(k kind) bool      { return ts.index(k) < len(ts) }
func (ts tokens) first(k kind) token   { return ts.at(ts.index(k)) }
func (ts tokens) final(k kind) token   { return ts.at(ts.lastIndex(k)) }
func (ts tokens) count(k kind) int     { return len(ts.all(k)) }

// upTo returns the tokens up to and with the first of a kind, or all of them.
func (ts tokens) upTo(k kind) tokens { return ts[:min(ts.index(k)+1, len(ts))] }

// since returns the tokens after the last of a kind, or all of them.
func (ts tokens) since(k kind) tokens { return ts[ts.lastIndex(k)+1:] }

func (ts tokens) all(k kind) (found tokens) {
	for i := ts.index(k); i < len(ts); i = ts.find(i, 1, k) {
		found = append(found, ts[i])
	}
	return found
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

// keep returns a copy with those parts that have a token of the needed kind.
func (ts tokens) keep(needed, cutAfter kind) tokens {
	return slices.Concat(slices.DeleteFunc(ts.split(cutAfter), func(part tokens) bool { return !part.has(needed) })...)
}

func (ts tokens) join(gap string) string {
	texts := make([]string, len(ts))
	for i, t := range ts {
		texts[i] = t.text
	}
	return strings.Join(texts, gap)
}

// match returns how many of the first tokens the pattern takes, or 0. It never backtracks.
func (ts tokens) match(pattern ...kind) (size int) {
	at := 0
	for _, k := range pattern {
		switch {
		case k&many != 0:
			at = ts.find(at-1, 1, k^not)
		case ts.at(at).is(k) == (k&not != 0):
			return 0
		default:
			at++
		}
		if k&ahead == 0 {
			size = min(at, len(ts))
		}
	}
	return size
}

// rewrite works in place. Of each match of the pattern it leaves the first token, with another kind.
func (ts tokens) rewrite(result kind, pattern ...kind) tokens {
	for i := ts.index(pattern[0]); i < len(ts); i = ts.find(i, 1, pattern[0]) {
		if size := ts[i:].match(pattern...); size > 0 {
			ts[i].kind = result
			ts = slices.Delete(ts, i+1, i+size)
		}
	}
	return ts
}
