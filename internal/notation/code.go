package notation

import (
	"context"
	"strings"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

// A class is the sort of symbols in a code.
type class int

const (
	digits class = iota
	colourSymbols
	letters // or any other symbols
)

// A shape is what the guesses of one record have in common.
type shape struct {
	length int
	class  class
}

// A code is a part of a line that could be a guess.
type code struct {
	shape
	text       game.Code
	start, end int
	spaced     bool  // its symbols are written apart
	needsClue  bool  // it is cut out of a longer word or row, so it is no guess alone
	isLabel    bool  // it introduces the clue to a guess on an earlier line
	flaws      int   // signs that it is cut out of something else
	names      Names // of its colours
	clue       clue  // that the rest of the line gives it
}

// findCodes gives each line its codes and clues. It stops at a record that has too many.
func findCodes(ctx context.Context, lines []*line, o Options) error {
	f := codeFinder{Options: o, mixed: mixesDigits(o.Alphabet)}
	f.hasColours = strings.ContainsFunc(o.Alphabet, func(r rune) bool { return coloursByName()[string(r)] != 0 })
	withClues, searched := 0, 0
	for i, l := range untilDone(ctx, lines) {
		l.index = i
		l.tokens = lex(l.text)
		if l.isTooLong() {
			continue
		}
		l.codes = f.codesOf(l)
		hasClue := l.readClues()
		if hasClue || l.tokens.has(verdict) && l.tokens.withoutOtherNumbers().looksLikeClue() {
			withClues++
		}
		for _, c := range l.codes {
			isNumber := c.class != letters && (c.length > 2 || len(l.tokens) == 1)
			isRow := c.spaced && (c.class != letters || l.mayHaveClue())
			if isNumber || isRow {
				searched += max(len(l.text), 40)
			}
		}
		if withClues > mostClueLines || searched > mostSearched {
			return &Error{Reason: TooManyTurns}
		}
	}
	return nil
}

const (
	mostClueLines = 4 * MaxTurns // a turn may take three lines, and have an echo
	// Each code has its line searched for a clue. This many bytes are far more than MaxTurns need.
	mostSearched = 1500 * MaxTurns
)

// mixesDigits reports whether the symbols are partly digits.
func mixesDigits(symbols string) bool {
	return strings.ContainsFunc(symbols, isDigit) && span(symbols, isDigit) < len(symbols)
}

// A codeFinder takes digits, Latin letters and those of the alphabet for symbols.
type codeFinder struct {
	Options
	mixed      bool   // the alphabet has digits and other symbols
	hasColours bool   // as symbols of its own
	words      []code // of the last line, kept for its memory
}

func (f codeFinder) isSymbol(r rune) bool {
	return isDigit(r) || isLetter(r) || strings.ContainsRune(f.Alphabet, r)
}

func (f codeFinder) codeOf(symbols string, start, end int) code {
	c := code{text: game.Code(symbols), start: start, end: end}
	c.length = utf8.RuneCountInString(symbols)
	if f.mixed || !isDigit(rune(symbols[0])) {
		c.class = letters
	}
	return c
}

func (f *codeFinder) codesOf(l *line) []code {
	// These bound the work for one line of prose.
	const mostWords, mostCodes = 8, 20
	words := f.words[:0]
	for at := 0; at < len(l.text); {
		size := span(l.text[at:], f.isSymbol)
		if size > 0 {
			words = append(words, f.codeOf(l.text[at:at+size], at, at+size))
		} else {
			_, size = utf8.DecodeRuneInString(l.text[at:])
		}
		at += size
	}
	f.words = words
	codes := f.spacedCodes(l, words)
	for _, c := range colourCodes(l) {
		if !f.hasColours || c.names != nil && strings.ContainsAny(f.Alphabet, string(c.text)) {
			codes = append(codes, c)
		}
	}
	for i, word := range words {
		switch {
		case !f.mixed && mixesDigits(string(word.text)):
			codes = append(codes, f.gluedCodes(word)...)
		case word.length == 1 && f.Length != 1 && word.end <= l.body:
		case isPartOfNumber(l.text, word) || word.length > 2*game.MaxLength:
		case word.length < 3 && !f.mayBeShortGuess(l, word):
		case word.class == digits || i < mostWords || i == len(words)-1:
			codes = append(codes, word)
		}
	}
	return codes[:min(len(codes), mostCodes)]
}

// mayBeShortGuess goes by where a code of one or two symbols stands, since a count looks the same.
func (f *codeFinder) mayBeShortGuess(l *line, word code) bool {
	before := l.leadUpTo(word)
	opensLine := before.allAre(punctuation)
	isAnnounced := word.class == digits && word.start >= l.body && before.lastClause().has(guessWord)
	pairIsLikely := f.Length == 2 || l.isSetOff(word) || isAnnounced
	isLikelyPair := word.length == 2 && pairIsLikely
	return opensLine || isLikelyPair || l.followsGuessWord(word)
}

// isPartOfNumber finds the 141 of 3.141, and the 1234 of the name 阿明@1234.
func isPartOfNumber(text string, word code) bool {
	before := text[:word.start]
	isFraction := strings.HasSuffix(before, "0.") && !strings.HasSuffix(before, "10.")
	return word.class == digits && isFraction || strings.HasSuffix(before, "@")
}

// gluedCodes returns the guesses whose clue touches them, as in 12341A2B.
func (f codeFinder) gluedCodes(word code) []code {
	text := string(word.text)
	run := span(text, isDigit)
	cuts := []int{run - 1, run}
	if run == 0 {
		cuts = []int{span(text, func(r rune) bool { return !isDigit(r) })}
	}
	var codes []code
	for _, cut := range cuts {
		isLongEnough := cut >= 3 || cut > 0 && cut == f.Length
		if isLongEnough && loneClue(text[cut:]).found() {
			c := f.codeOf(text[:cut], word.start, word.start+cut)
			c.needsClue = true
			c.flaws = 1
			codes = append(codes, c)
		}
	}
	return codes
}

func (c code) isWord() bool {
	return c.class == letters && !c.spaced && span(string(c.text), isLetter) == len(c.text)
}

// isGuessLike reports whether a code is unlikely to be anything but a guess. A word or a short number may be much else.
func (c code) isGuessLike() bool { return c.length > 2 && !c.isWord() }
