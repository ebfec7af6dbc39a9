package notation

// Any word could be a guess of letters. The whole record shows which are not:
// a label comes again from turn to turn, and so does what stands around a real guess.

import (
	"slices"
	"strings"

	"github.com/moo/moo/game"
)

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
		isKnownLabel := l.wordOf(*c).is(clueWord) && answers[c.text] > 0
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

// hasStrangeFrame reports whether unknown words run straight up to the code, or on from it.
func (l *line) hasStrangeFrame(c code) bool {
	after := l.tokens.after(c.end)
	leadsUp := !l.isSetOff(c) && l.bodyBefore(c).last().is(unknown|colourName)
	goesOn := after.at(0).is(unknown|colourName) && !after[0].is(peg) && c.clue.lead > 0
	return leadsUp || goesOn
}

// isWordWithClue tells "MOUSE 1A" from "fox: 1A".
func (l *line) isWordWithClue() bool {
	if l.speaker != "" || l.clue == nil || l.clue.lead == 0 {
		return false
	}
	return slices.ContainsFunc(l.codes, func(c code) bool {
		opensLine := c.class != digits && c.start <= l.body+2 && l.wordOf(c).is(unknown|colourName)
		isName := l.colonFollows(c) || strings.HasPrefix(l.text[c.end:], "]")
		clueFollows := c.clue.found() && c.clue.lead == 0
		return opensLine && !isName && clueFollows
	})
}
