package notation

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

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

// symbolsOf returns the symbols of the class that a token is made of, or nil if it has anything else.
func (s shape) symbolsOf(t token) []string {
	switch {
	case s.class == digitClass && t.is(digits),
		s.class == letterClass && t.is(letters) && span(t.text, isLetter) == len(t.text),
		s.class == mixedClass && strings.Trim(t.text, cmp.Or(s.alphabet, "0123456789ABCDEF")) == "":
		return strings.Split(t.text, "")
	case s.class == colourClass && t.is(colour), s.class == wordClass && mayBeSymbol(t):
		return []string{t.text}
	}
	return nil
}

func mayBeSymbol(t token) bool {
	if t.is(letters) {
		return len(t.text) > 1 && !t.is(telling|filler|andWord|butWord|inWord) || t.is(colour) || t.text == "RIGHT"
	}
	return !t.is(peg|doubt) && strings.ContainsFunc(t.text, func(r rune) bool { return unicode.Is(unicode.So, r) })
}

// A run is a row of symbols, written together or with the same mark between them.
type run struct {
	symbols []string
	ends    []int  // the index after each symbol's token
	mark    string // signs or spaces
}

// runAt returns the longest run that the tokens start with, and that is no part of a word.
// It may be empty.
func (s shape) runAt(before token, ts tokens) (r run) {
	at := 0
	for len(r.symbols) <= game.MaxSymbols && !sticks(before, ts[0]) {
		symbols := s.symbolsOf(ts.at(at))
		if len(symbols) == 0 || r.mark != "" && (len(symbols) > 1 || sticks(ts[at], ts.at(at+1))) {
			break
		}
		r.symbols = append(r.symbols, symbols...)
		r.ends = append(r.ends, slices.Repeat([]int{at + 1}, len(symbols))...)
		next := at + 1
		for next < len(ts) && ts[next].is(sign) && s.symbolsOf(ts[next]) == nil {
			next++
		}
		mark := cmp.Or(ts[at+1:next].join(""), "  "[:ts.at(next).gap])
		if len(r.symbols) == 1 {
			r.mark = mark
		} else if s.class == colourClass && ts.at(next).is(andWord) {
			mark, next = r.mark, next+1
		}
		if mark != r.mark || strings.ContainsAny(mark, ":>=?") {
			return r
		}
		at = next
	}
	if r.mark == "" && sticks(ts.at(at-1), ts.at(at)) {
		return run{}
	}
	return r
}

// withCodes returns a line's tokens with each code as one.
func (r *reader) withCodes(l *line) (ts tokens) {
	expectsClue := r.waiting != nil
	for rest := l.tokens; len(rest) > 0; {
		found := r.runAt(ts.last(), rest[:min(len(rest), longestTurn)])
		size, end := len(found.symbols), 1
		switch {
		case size <= r.length || found.mark == "" || rest.at(found.ends[size-1]).is(closing):
		case opensClue(rest[found.ends[r.length-1]:]): // the row runs into its first count, or its pegs
			size = r.length
		case len(ts) == 0 && r.countsUp && rest[0].n == r.numbered+1 && r.numbered == len(r.turns):
			r.numbered++
			rest = rest[1:]
			continue
		}
		var code token
		if size >= max(min(r.length, 3), r.length-1) {
			end = found.ends[size-1]
			s := site{l, ts[max(len(ts)-nearby, 0):], rest[:end], rest[end:min(end+nearby, len(rest))]}
			code.text = strings.Join(found.symbols[:size], " ")
			code.kind = r.kindOf(s, code.text, size == r.length, expectsClue)
		}
		if code.kind == 0 {
			ts = append(ts, rest[:end]...)
		} else {
			ts = append(ts, code)
		}
		rest = rest[end:]
		expectsClue = expectsClue || code.is(sureCode)
	}
	return ts
}

// A site is a run of symbols in its line.
type site struct {
	line               *line
	before, own, after tokens
}

// kindOf says whether a run is a code. It is if it fits and stands apart. Otherwise it is doubtful:
// it needs a clue after it, or must stand where the guesses do.
func (r *reader) kindOf(s site, code string, fits, expectsClue bool) kind {
	isWord := len(s.own) == 1 && !s.own.has(longNumber)
	isKnown := !s.own.has(unknown | longNumber)
	isTableWord := isWord && isKnown // such as BLACK, which may be a guess too
	isInPlace := r.frames[frameOf(s.line, s.before)] && !(isWord && expectsClue)
	switch {
	case s.after.match(unit, ahead|not|colon) > 0, isWord && !fits && !s.isListed():
	case isWord && expectsClue && s.before.last().is(numeral):
	case isTableWord && (expectsClue || r.near != nil && s.own.has(peg|filler) || s.isInClue()):
	case isTableWord && !isInPlace && (s.before.has(not|sign|number) || s.own.has(filler) && !r.options.OnlyTurns):
	case isKnown && (expectsClue || !fits) && readClue(slices.Concat(s.own, s.after).upTo(longNumber)).found():
	case fits && !isTableWord && !s.isAside() && s.isApart(), r.played[code] != nil:
		return sureCode
	case (!isWord || isInPlace || s.isApart()) && s.hasClue(),
		isInPlace && !s.isTalk(isTableWord) && !r.isProse(s.line):
		return sureCode | nearCode
	case !s.after.has(not | sign):
		return nearCode
	}
	return 0
}

// isTalk is for the first word of a phrase. A word of the table is talk unless it is alone,
// or a count follows.
func (s site) isTalk(isTableWord bool) bool {
	words := s.after.all(not | sign)
	switch {
	case words.has(exampleWord):
		return true
	case !isTableWord:
		return words.count(letters) > 1 && !words.has(clueStuff|every|nothingWord)
	case len(words) == 0:
		return s.own.has(filler)
	}
	return !words[0].is(telling) || !words.has(clueStuff) || !words.has(numeral)
}

// isInClue is for a word that has a count before it, or that leads to one,
// unless it has a column of its own.
func (s site) isInClue() bool {
	next := s.after.at(0)
	isHeading := next.text == ":" && s.own.has(guessWord|clueWord|turnWord) || s.after.has(legendWord)
	leads := next.is(placeNoun|good|bad) || next.is(colon) && (isHeading || !s.hasClue())
	return s.before.last().is(numeral) && s.own[0].gap != wide ||
		leads && next.gap != wide && len(s.own[0].text) > 2
}

// isListed is for the symbols to choose from, as in "Colours: RGBYOP".
func (s site) isListed() bool {
	return s.before.last().is(colon) && s.before.final(not|colon).is(listWord)
}

// isAside is for an amount, a list, the secret, and a guess that is only thought of.
func (s site) isAside() bool {
	isAmount := len(s.own) == 1 && s.before.final(not|colon).is(amountName)
	isPlayed := s.before.final(secretWord | guessWord | anyCode | stop | pause).is(guessWord)
	return isAmount || s.isListed() || s.line.says(adviceWord) || s.line.says(secretWord|inference) && !isPlayed
}

// hasClue is false for a prompt, as in "Round 2", and for the first word of a sentence.
func (s site) hasClue() bool {
	isName := len(s.own) == 1 && s.own.has(guessWord|turnWord|amountName|clueStuff)
	isPrompt := isName && s.after.at(0).gap != wide && !s.after.has(mayTell&^numeral)
	next := s.after.first(not | sign)
	isSentence := next.is(unknown) && next.is(letters) && len(next.text) > 3
	c := readClue(s.after.upTo(longNumber | exampleWord))
	isAdvice := (c.style == bare || c.style == worded) && s.line.says(adviceWord)
	return c.found() && !isPrompt && !isSentence && !isAdvice
}

// isApart tells a guess from words of a sentence, by what stands on either side.
// A number is one anywhere.
func (s site) isApart() bool {
	left, next := s.before.last(), s.after.at(0)
	switch {
	case s.own.has(longNumber):
		return true
	case s.before.final(not | copula | colon).is(guessWord):
		return !next.is(unknown) || !next.is(letters)
	case len(s.own) > 2 && left.is(placement) && left.is(letters) && len(left.text) > 1 && next.is(sign):
		return true // a row after its clue
	case left.is(letters | doubt):
		return false
	case len(s.own) > 1 && s.own.has(digits|colour):
		return !left.is(digits|verdict) || s.own[0].gap == wide
	}
	isName := s.after.match(colon, many|sign, letters) > 0
	return next.is(sign) && !isName || s.hasClue()
}

// opensClue reports whether the tokens start with a clue that needs the first of them.
func opensClue(ts tokens) bool {
	ts = ts[:min(len(ts), nearby)].upTo(longNumber)
	c, without := readClue(ts), readClue(ts[1:])
	isSymbol := c.isWeak && len(ts[0].text) == 1 // rather than a peg
	return c.found() && !isSymbol && (c.isWeak != without.isWeak || !slices.Equal(c.counts, without.counts))
}
