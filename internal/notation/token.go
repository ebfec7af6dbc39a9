package notation

import "unicode/utf8"

// A kind is a set of the things that a token can be.
type kind uint64

const (
	unknown    kind = 1 << iota
	number          // a count, in figures or as a word
	numeral         // a count in figures
	longNumber      // too long for a count
	label
	peg
	colourName
	comma
	fullStop
	colon
	remarkStart
	article
	symbolNoun
	placeNoun
	good
	bad
	negation
	lacking // a negation that can also mean "no", as in 没有数字正确
	inSecret
	every
	also
	other
	ofWhich
	only
	andWord
	butWord
	copula
	inWord // a filler that comes before a place
	partitive
	filler
	doubt
	question // a question mark that ends a phrase; any other stands for something unknown
	guessWord
	clueWord
	counter    // counts something besides symbols, such as tries
	amountName // a counter that may stand before a long number, where a guess never does
	secretWord
	winWord
	legendWord

	punctuation = comma | fullStop | colon | remarkStart
	verdict     = good | bad | inSecret
	counting    = number | label | every | lacking | article // a clue has one of these
	// inClue is all that a clue may be made of.
	inClue = number | label | punctuation | article | symbolNoun | placeNoun | verdict | negation | every | also | other |
		ofWhich | only | andWord | butWord | copula | partitive | filler
)

// A token is a word, a number or a sign of a folded text.
type token struct {
	kind       kind
	role       role // of a label
	value      int  // of a number
	text       string
	start, end int
}

func (t token) is(k kind) bool { return t.kind&k != 0 }

func (t token) isZeroInWords() bool { return t.is(number) && !t.is(numeral) && t.value == 0 }

func (t token) saysNone() bool { return t.is(lacking) || t.isZeroInWords() }

// namesCount reports whether the token is a label that takes a number, as "bulls" does and "nothing" does not.
func (t token) namesCount() bool { return t.is(label) && t.role != nothing && t.role != absent }

// isLetterLabel reports whether the token is a label such as the A of 1A2B.
func (t token) isLetterLabel() bool {
	first, size := utf8.DecodeRuneInString(t.text)
	return t.is(label) && size == len(t.text) && isWordLetter(first)
}

type tokens []token

// at returns the token at an index, or one of no kind if there is none.
func (ts tokens) at(i int) token {
	if i < 0 || i >= len(ts) {
		return token{}
	}
	return ts[i]
}

func (ts tokens) last() token { return ts.at(len(ts) - 1) }

func (ts tokens) index(k kind) int {
	for i := range ts {
		if ts[i].is(k) {
			return i
		}
	}
	return -1
}

func (ts tokens) lastIndex(k kind) int {
	i := len(ts) - 1
	for i >= 0 && !ts[i].is(k) {
		i--
	}
	return i
}

func (ts tokens) has(k kind) bool { return ts.index(k) >= 0 }

func (ts tokens) count(k kind) (n int) {
	for i := range ts {
		if ts[i].is(k) {
			n++
		}
	}
	return n
}

// allAre reports whether each token is of one of the kinds.
func (ts tokens) allAre(k kind) bool { return ts.count(k) == len(ts) }

// keep returns the tokens of these kinds.
func (ts tokens) keep(k kind) tokens {
	kept := make(tokens, 0, ts.count(k))
	for i := range ts {
		if ts[i].is(k) {
			kept = append(kept, ts[i])
		}
	}
	return kept
}

// before returns the tokens that end by the offset.
func (ts tokens) before(offset int) tokens {
	n := 0
	for n < len(ts) && ts[n].end <= offset {
		n++
	}
	return ts[:n]
}

// after returns the tokens that start from the offset.
func (ts tokens) after(offset int) tokens {
	for len(ts) > 0 && ts[0].start < offset {
		ts = ts[1:]
	}
	return ts
}
