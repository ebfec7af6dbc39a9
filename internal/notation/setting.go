package notation

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// What stands around a code on its line. Every stage after findCodes asks these questions.

// wordOf returns the code's first token, which says whether the reader knows it as a word.
func (l *line) wordOf(c code) token { return l.tokens.after(c.start).at(0) }

// bodyBefore returns the tokens between the line's turn number and the code.
func (l *line) bodyBefore(c code) tokens { return l.tokens.before(c.start).after(l.body) }

// leadUpTo is bodyBefore, but for a code within the turn number it goes back to the start of the line.
func (l *line) leadUpTo(c code) tokens {
	if c.start < l.body {
		return l.tokens.before(c.start)
	}
	return l.bodyBefore(c)
}

func (l *line) colonFollows(c code) bool { return strings.HasPrefix(l.text[c.end:], ":") }

func (l *line) followsGuessWord(word code) bool {
	before := l.tokens.before(word.start)
	return before.at(before.lastIndex(^punctuation)).is(guessWord)
}

// wordBefore returns the last word before the code, which may be that of the line's label.
func (l *line) wordBefore(c code) token {
	before := l.tokens.before(c.start)
	if !before.has(^punctuation) {
		before = lex(l.speaker)
	}
	return before.at(before.lastIndex(^punctuation))
}

// frameOf returns what the line says before a code, but for numbers.
func (l *line) frameOf(c code) string {
	return strings.Map(func(r rune) rune {
		if isDigit(r) || r == ' ' {
			return -1
		}
		return r
	}, l.speaker+l.text[:c.start])
}

// opensPhrase reports whether the code is the first thing on its line, or is set off from what is.
func (l *line) opensPhrase(c code) bool {
	return l.bodyBefore(c).allAre(punctuation|numeral|guessWord) || l.isSetOff(c)
}

// isSetOff reports whether a colon, a prompt, a bracket or a quote comes right before the code.
func (l *line) isSetOff(c code) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(l.text[:c.start]))
	return strings.ContainsRune(`:>"'`, last) || unicode.In(last, unicode.Ps, unicode.Pe)
}

// standsOut reports whether a code with no clue is set apart like a guess. Any number is; a word must be alone, or announced.
func (l *line) standsOut(c code) bool {
	if !c.isWord() && (c.class != letters || c.length > 2) {
		return true
	}
	return l.isAlone(c) || l.isAnnounced(c)
}

// isAlone reports whether the line has only the code, after a number or a prompt.
func (l *line) isAlone(c code) bool {
	before := l.leadUpTo(c)
	isNumbered := before.allAre(punctuation|numeral) && (before.count(numeral) <= 1 || !c.isWord())
	isPrompt := isNumbered || before.allAre(punctuation|guessWord|counter|numeral|filler) && before.has(colon)
	return isPrompt && l.tokens.after(c.end).allAre(punctuation|question)
}

// isAnnounced finds the MOUSE of "I guess mouse" and of "next one: mouse".
func (l *line) isAnnounced(c code) bool {
	after := l.tokens.after(c.end)
	if l.tokens.before(c.start).last().is(guessWord) {
		return l.wordOf(c).is(unknown) && len(after) <= 3
	}
	return l.isSetOff(c) && after.allAre(punctuation|question)
}

// runsIntoClue reports whether nothing but space parts a row of symbols from what follows.
func (l *line) runsIntoClue(c code) bool {
	return c.spaced && span(strings.TrimSpace(l.text[c.end:]), isSeparator) == 0
}

// namesGuesser finds the ANN of "Ann: mouse 1A2B".
func (l *line) namesGuesser(c code) bool {
	return c.clue.lead > 0 && l.colonFollows(c) && l.tokens.after(c.end).at(1).is(unknown)
}
