package notation

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

// A class is a sort of symbols.
type class uint8

const (
	digitClass class = iota
	colourClass
	letterClass
	mixedClass // whatever a given alphabet has, or else hexadecimal digits
	wordClass  // words or pictures, each of which is a symbol
)

// A shape is what the guesses of a record look like.
type shape struct {
	class     class
	length    int
	alphabet  string // if one was given
	numbered  bool   // each row of symbols starts with its turn's number
	clueAbove bool
}

// symbolsOf returns the symbols of the class that a token is made of, or nil if it has anything else.
func (s shape) symbolsOf(t token) []string {
	if s.class == digitClass && !t.is(digits) || s.class == colourClass && !t.is(colour) { // as most tokens are
		return nil
	}
	first, size := utf8.DecodeRuneInString(t.text)
	isPicture := size == len(t.text) && unicode.Is(unicode.So, first) && !t.is(peg) && first != utf8.RuneError
	isWord := t.is(letters) && size < len(t.text) && (!t.is(telling|filler|andWord|butWord|inWord) || t.is(colour) || t.text == "RIGHT")
	isGiven := t.text != "" && strings.Trim(t.text, cmp.Or(s.alphabet, "0123456789ABCDEF")) == ""
	switch {
	case s.class == colourClass && t.is(colour), s.class == wordClass && (isPicture || isWord):
		return []string{t.text}
	case strings.ContainsAny(t.text, " '"):
	case s.class == digitClass && t.is(digits), s.class == letterClass && t.is(letters), s.class == mixedClass && isGiven:
		return strings.Split(t.text, "")
	}
	return nil
}

// sticks reports whether two tokens are one word, as in ben1987.
func sticks(a, b token) bool { return b.gap == glued && a.is(letters|digits) && b.is(letters|digits) }

// A run is a row of symbols, written together or with the same mark between them.
type run struct {
	symbols []string
	ends    []int // the index after each symbol's token
	spaced  bool
}

// runAt returns the longest run that starts at a token. It may be empty.
func (s shape) runAt(ts tokens, i int) (r run) {
	if sticks(ts.at(i-1), ts[i]) {
		return r
	}
	at := i
	for ; at < len(ts) && (at == i || ts[at].gap == glued) && len(r.symbols) <= game.MaxSymbols; at++ {
		symbols := s.symbolsOf(ts[at])
		if symbols == nil {
			break
		}
		for _, symbol := range symbols {
			r.symbols = append(r.symbols, symbol)
			r.ends = append(r.ends, at+1)
		}
	}
	switch {
	case sticks(ts.at(at-1), ts.at(at)):
		return run{}
	case len(r.symbols) == 1:
		return s.spacedRunAt(ts, i)
	}
	return r
}

func (s shape) spacedRunAt(ts tokens, at int) (r run) {
	r.spaced = true
	firstMark := ""
	for len(s.symbolsOf(ts.at(at))) == 1 && !sticks(ts[at], ts.at(at+1)) && len(r.symbols) <= game.MaxSymbols {
		r.symbols = append(r.symbols, ts[at].text)
		r.ends = append(r.ends, at+1)
		next := at + 1
		for next < len(ts) && ts[next].is(sign) && s.symbolsOf(ts[next]) == nil {
			next++
		}
		mark := ts[at+1 : next].join("")
		if mark == "" && ts.at(next).gap == wide {
			mark = "\t"
		}
		if len(r.symbols) == 1 {
			firstMark = mark
		} else if s.class == colourClass && ts.at(next).is(andWord) {
			next++
			mark = firstMark
		}
		if mark != firstMark || strings.ContainsAny(mark, ":>=?") {
			break
		}
		at = next
	}
	return r
}

// withCodes returns a line's tokens with each code as one.
func (r *reader) withCodes(all tokens) tokens {
	ts := make(tokens, 0, len(all))
	if r.numbered && all.at(0).is(digits) && len(all[0].text) < r.length {
		all = all[1:]
	}
	expectsClue := len(r.waiting) > 0
	for i, end := 0, 0; i < len(all); i = end {
		found := r.runAt(all, i)
		end = i + 1
		size := len(found.symbols)
		if size > r.length && found.spaced && !all.at(found.ends[size-1]).is(closing) && opensClue(all[found.ends[r.length-1]:]) {
			size = r.length // the rest of the row is the clue's first count, or its pegs
		}
		code := token{gap: all[i].gap}
		if size >= min(r.length, 3) && size >= r.length-1 {
			end = found.ends[size-1]
			code.text = strings.Join(found.symbols[:size], " ")
			before, after := all[max(i-longestTurn, 0):i], all[end:min(end+longestTurn/4, len(all))]
			code.kind = r.kindOf(site{before, all[i:end], after, found.spaced, size, code.text}, expectsClue)
		}
		if code.kind == 0 {
			ts = append(ts, all[i:end]...)
			continue
		}
		ts = append(ts, code)
		expectsClue = expectsClue || code.is(sureCode) && (r.turnOf(code) < 0 || !all.at(end).is(andWord))
	}
	return ts
}

// A site is a run of symbols in its line.
type site struct {
	before, own, after tokens
	spaced             bool
	size               int
	text               string
}

// kindOf says whether a run is a code, and how surely. A number is one anywhere, but a word or a row must stand apart.
func (r *reader) kindOf(s site, expectsClue bool) kind {
	isWord := !s.spaced && s.own.has(letters) && !s.own.has(digits) && r.class != colourClass
	fits := s.size == r.length
	switch {
	case s.after.at(0).is(unit) && !s.after.at(1).is(colon), (expectsClue || !fits) && s.mayBeClue():
		return 0
	case isWord && s.before.before(len(s.before), sign).is(colour): // one of a row of colours
		return 0
	case isWord && !s.own.has(unknown):
		if expectsClue || !fits {
			return 0
		}
		return r.kindOfKnownWord(s)
	case r.turnOf(token{text: s.text}) >= 0:
		return sureCode
	case isWord && !fits && !s.before.has(listWord), r.class == wordClass && !s.isApart():
		return 0
	case !fits, !s.spaced && s.before.before(len(s.before), colon).is(amountName):
		return nearCode
	case isWord && r.alphabet != "" && strings.Trim(s.own.join(""), r.alphabet) != "":
		return nearCode
	case !isWord && !s.spaced, s.isApart():
		return sureCode
	}
	return nearCode
}

// kindOfKnownWord is for a word of the table, such as BLACK or ROUND, in a game whose guesses are words too.
func (r *reader) kindOfKnownWord(s site) kind {
	next := s.after.at(0)
	hasOwnColumn := s.before.last().is(sign) && (next.gap == wide || next.is(inSecret)) && startsClue(s.after)
	isNumbered := next.is(digits) && !s.after.at(1).is(label) && !r.options.Order.IsSingle()
	isPrompt := s.own.has(guessWord|clueWord|turnWord|amountName|secretWord) && (isNumbered || next.is(turnWord)) || next.is(colon)
	switch {
	case hasOwnColumn:
		return sureCode
	case s.mayBeClue() && (r.isOpen() || !next.is(sign|digits)), isPrompt:
		return 0
	case r.turnOf(token{text: s.text}) >= 0:
		return sureCode
	case !s.isApart(), s.before.has(clueStuff), s.before.last().is(numeral) && !startsClue(s.after):
		return 0
	}
	return nearCode
}

func (s site) mayBeClue() bool {
	return !s.own.has(unknown|longNumber) && startsClue(slices.Concat(s.own, s.after))
}

// isApart tells a guess from words of a sentence, by what stands on either side.
func (s site) isApart() bool {
	if s.before.before(len(s.before), copula|colon).is(guessWord) {
		return !s.after.at(0).is(unknown) || !s.after[0].is(letters)
	}
	left := s.before.last()
	opens := left.is(sign) && (!left.is(doubt) || s.own[0].gap != glued) || left.is(digits) && (!s.spaced || s.own[0].gap == wide)
	isName := s.after.at(0).is(colon) && s.after.at(1).is(letters) && !s.spaced
	isMidRow := s.spaced && left.is(pause|dash) && s.before.at(len(s.before)-2).is(letters) && len(s.before[len(s.before)-2].text) == 1
	return opens && !isMidRow && (s.after.at(0).is(sign) && !isName || startsClue(s.after))
}

// opensClue reports whether the tokens are a clue that needs the first of them.
func opensClue(ts tokens) bool {
	ts = ts[:min(len(ts), longestTurn/4)].upTo(longNumber)
	c, without := readClue(ts), readClue(ts[min(len(ts), 1):])
	return c.found() && !(c.weak && len(ts[0].text) == 1) && (c.weak != without.weak || !slices.Equal(c.counts, without.counts))
}

// startsClue reports whether the tokens up to the next long number are a clue.
func startsClue(ts tokens) bool {
	ts = ts[:min(len(ts), longestTurn/4)].upTo(longNumber)
	return readClue(ts).found()
}
