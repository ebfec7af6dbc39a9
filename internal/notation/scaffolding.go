package notation

// Any word could be a guess of letters. The whole record shows which are not:
// a label comes again from turn to turn, and so does what stands around a real guess.

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

func (c code) isWord() bool {
	return c.class == letters && !c.spaced && span(string(c.text), isLetter) == len(c.text)
}

// dropScaffolding takes its clue from each word that is a label, or only one of the words of some phrase.
func dropScaffolding(lines []*line) {
	answers := map[game.Code]int{} // lines that the word opens in answer to the one above; -1 if it ever doesn't
	frames := map[string]int{}
	eachWordWithClue(lines, func(above, l *line, c *code) {
		frames[l.frameOf(*c)]++
		if answers[c.text] < 0 || l.body > 0 || !above.mayAsk(*c) {
			answers[c.text] = -1
			return
		}
		answers[c.text]++
	})
	eachWordWithClue(lines, func(_, l *line, c *code) {
		isKnownLabel := l.tokens.after(c.start).at(0).is(clueWord) && answers[c.text] > 0
		isLabel := (answers[c.text] > 1 || isKnownLabel) && l.clue != nil
		colours := l.tokens.keep(colourName)
		amongColours := len(colours) > colours.count(peg)+1 || len(colours) > 1 && l.hasStrangeFrame(*c)
		isInPhrase := frames[l.frameOf(*c)] < 2 && l.hasStrangeFrame(*c)
		if isLabel || amongColours || isInPhrase {
			c.clue = clue{}
			c.isLabel = isLabel
		}
	})
}

func eachWordWithClue(lines []*line, do func(above, l *line, c *code)) {
	above := &line{}
	for _, l := range lines {
		for i, c := range l.codes {
			if c.isWord() && c.clue.found() && l.given == nil {
				do(above, l, &l.codes[i])
			}
		}
		above = l
	}
}

// mayAsk reports whether the line has no clue, and may have a guess besides this one.
func (l *line) mayAsk(word code) bool {
	return l.clue == nil && slices.ContainsFunc(l.codes, l.standsOut) &&
		!slices.ContainsFunc(l.codes, func(c code) bool { return c.text == word.text || c.clue.found() })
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

// hasStrangeFrame reports whether unknown words run straight up to the code, or on from it.
func (l *line) hasStrangeFrame(c code) bool {
	before, after := l.tokens.before(c.start).after(l.body), l.tokens.after(c.end)
	leadsUp := !l.isSetOff(c) && before.at(len(before)-1).is(unknown|colourName)
	goesOn := after.at(0).is(unknown|colourName) && !after[0].is(peg) && c.clue.lead > 0
	return leadsUp || goesOn
}

// opensPhrase reports whether the code is the first thing on its line, or is set off from what is.
func (l *line) opensPhrase(c code) bool {
	return l.tokens.before(c.start).after(l.body).allAre(punctuation|numeral|guessWord) || l.isSetOff(c)
}

// isSetOff reports whether a colon, a prompt, a bracket or a quote comes right before the code.
func (l *line) isSetOff(c code) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(l.text[:c.start]))
	return strings.ContainsRune(`:>"'`, last) || unicode.In(last, unicode.Ps, unicode.Pe)
}

// isWordWithClue tells "MOUSE 1A" from "fox: 1A".
func (l *line) isWordWithClue() bool {
	if l.speaker != "" || l.clue == nil || l.clue.lead == 0 {
		return false
	}
	return slices.ContainsFunc(l.codes, func(c code) bool {
		opensLine := c.class != digits && c.start <= l.body+2 && l.tokens.after(c.start).at(0).is(unknown|colourName)
		isName := strings.HasPrefix(l.text[c.end:], ":") || strings.HasPrefix(l.text[c.end:], "]")
		clueFollows := c.clue.found() && c.clue.lead == 0
		return opensLine && !isName && clueFollows
	})
}

// standsOut reports whether a code with no clue is set apart like a guess. Any number is; a word must be alone, or announced.
func (l *line) standsOut(c code) bool {
	if !c.isWord() && (c.class != letters || c.length > 2) {
		return true
	}
	return l.isAlone(c) || l.isAnnounced(c)
}

func (l *line) isAlone(c code) bool {
	before := l.tokens.before(c.start)
	if c.start >= l.body {
		before = before.after(l.body)
	}
	isNumbered := before.allAre(punctuation|numeral) && (before.count(numeral) <= 1 || !c.isWord())
	isPrompt := isNumbered || before.allAre(punctuation|guessWord|counter|numeral|filler) && before.has(colon)
	return isPrompt && l.tokens.after(c.end).allAre(punctuation|question)
}

func (l *line) isAnnounced(c code) bool {
	before, after := l.tokens.before(c.start), l.tokens.after(c.end)
	last := before.at(len(before) - 1)
	if last.is(guessWord) {
		return l.tokens.after(c.start).at(0).is(unknown) && len(after) <= 3
	}
	return l.isSetOff(c) && after.allAre(punctuation|question)
}
