package notation

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/moo/moo/game"
)

// readClues finds the clue for each code, and that of the line if it has no guess. It reports whether there is any.
func (l *line) readClues() bool {
	if l.given != nil {
		for i, c := range l.codes {
			if !l.tokens.before(c.start).has(^punctuation) && !l.tokens.after(c.end).has(^punctuation) {
				l.codes[i].clue = *l.given
			}
		}
		if !l.isRow {
			l.clue = l.given
		}
		return true
	}
	if !l.mayHaveClue() {
		return false
	}
	if c := findClue(l.text[l.body:]); c.found() {
		c = l.underHeader(c)
		l.clue = &c
	} else if c := findClue(l.text); c.found() && l.body > 0 && c.rest == 0 {
		l.clue = &c
	}
	found := l.isAllClue() && !l.clue.isLoneNumber()
	for i, c := range l.codes {
		// A word further on has a clue only where the line would have one without it.
		if c.isWord() && l.clue == nil && !l.opensPhrase(c) {
			continue
		}
		beside := l.underHeader(l.clueBeside(c))
		isInNumbering := c.end <= l.body && l.body < len(l.text)
		isNumbering := isInNumbering && c.isWord() && beside.isLoneNumber() // the "Guess 3" of "Guess 3: …"
		isNear := beside.lead == 0 || !c.needsClue && c.length > 2
		if isNear && !isNumbering && !l.isPartOfClue(c, beside) {
			l.codes[i].clue = beside
		}
		found = found || l.codes[i].clue.found() && c.class != letters
	}
	isPlain := l.clue != nil && !l.clue.isLoneNumber() && l.clue.style != pegged
	return found || isPlain
}

// mayHaveClue spares talk the search for one.
func (l *line) mayHaveClue() bool {
	ts := l.tokens
	if ts.has(numeral|peg) || strings.ContainsAny(l.text, "+-") {
		return true
	}
	endsInNumber := ts.last().is(number) && !ts.has(article)
	mayBeBareWord := endsInNumber && (len(ts) < 3 || ts.has(longNumber))
	return mayBeBareWord || ts.has(counting) && ts.has(label|verdict|placeNoun|every|lacking)
}

// isPartOfClue finds the word of "White: 2", which is no guess with a count beside it.
func (l *line) isPartOfClue(c code, beside clue) bool {
	isPair := c.shape == shape{2, digits} && !c.spaced
	mayBeWordOfClue := !c.isGuessLike() && !isPair && c.start >= l.body
	if l.clue == nil || !mayBeWordOfClue {
		return false
	}
	if l.clue.exceeds(game.MaxLength) || l.clue.style == bare || l.clue.style == pegged {
		return false
	}
	if beside.complete() && beside.style != bare && l.opensPhrase(c) {
		return false // "WHITE present 1, placed 0" has both counts without it
	}
	return l.isWithinClue(c) && (beside.style != l.clue.style || !slices.Equal(beside.counts, l.clue.counts))
}

func (l *line) isWithinClue(c code) bool {
	words := l.clue.words
	return len(words) > 0 && c.start >= l.body+words[0].start && c.end <= l.body+words[len(words)-1].end
}

// underHeader gives bare numbers the roles of their columns.
func (l *line) underHeader(c clue) clue {
	if c.style == bare && len(c.counts) == len(l.columns) && c.has(unassigned) {
		for i, role := range l.columns {
			c.counts[i].role = role
		}
	}
	return c
}

// clueBeside returns the clue after a code, or else the one before it.
func (l *line) clueBeside(c code) clue {
	from := l.body
	if c.start < from {
		from = 0
	}
	before := l.text[from:c.start]
	after := l.text[c.end:]
	if !l.tokens.after(c.end).has(counting) && !strings.ContainsAny(after, "+-") && !c.needsClue {
		after = ""
	}
	if found := findClue(after); found.found() {
		if l.isScaffolding(before, c) && !l.takesCountOf(c, found) && !l.isFieldName(c, found) {
			return found
		}
		return clue{}
	}
	if c.length < 3 || !l.tokens.before(c.start).has(counting) {
		return clue{}
	}
	rest := l.tokens.after(c.end).keep(^punctuation).withoutOtherNumbers()
	if rest.has(number | longNumber | label | placeNoun | verdict | colourName) {
		return clue{}
	}
	last, _ := utf8.DecodeLastRuneInString(strings.TrimSpace(before))
	if c.isWord() && !isSeparator(last) {
		return clue{} // the last word of a sentence
	}
	mayBeRemark := !l.isSetOff(c) || l.wordOf(c).is(label)
	if c.isWord() && mayBeRemark && l.tokens.before(c.start).has(remarkStart) {
		return clue{} // a word of a remark
	}
	found := findClue(before)
	mayBeGuess := found.style == pegged && (!found.words.hasPegSigns() || c.class == colourSymbols)
	if found.style == bare || mayBeGuess {
		return clue{}
	}
	found.precedes = true
	return found
}

// takesCountOf finds the row that ends in the 1 of "1 black and 3 white".
func (l *line) takesCountOf(c code, after clue) bool {
	first := after.words.at(0)
	lacksCount := after.style == pegged && after.words.has(numeral) && first.is(label)
	hasCountBefore := !isPicture(first.text) && (!first.isLetterLabel() || first.start == 0)
	endsInDigit := c.class == digits && l.runsIntoClue(c)
	return lacksCount && hasCountBefore && endsInDigit
}

// isFieldName finds the "Guess:" and the "Reply:" that have some other word between them.
func (l *line) isFieldName(c code, after clue) bool {
	word := l.wordOf(c)
	namesGuess := word.is(guessWord) && after.lead > 0
	namesClue := word.is(clueWord) && l.bodyBefore(c).has(unknown|numeral|longNumber)
	return (namesGuess || namesClue) && l.colonFollows(c)
}

// isScaffolding reports whether the text before a guess has nothing that could be another guess or clue.
func (l *line) isScaffolding(before string, c code) bool {
	ts := lex(before).withoutOtherNumbers()
	for i, t := range ts {
		isOtherNumber := t.is(longNumber) && t.text != string(c.text)
		isOtherGuess := isOtherNumber && (c.class != digits || differByOneAtMost(len(t.text), c.length))
		isGarbledName := t.text == "\uFFFD" && ts[i:].has(colon) && !l.wordOf(c).is(verdict|placeNoun)
		isDoubt := t.is(doubt) && !isGarbledName
		if isDoubt || isOtherGuess && !ts[:i].has(secretWord) {
			return false
		}
	}
	cutsDigits := c.spaced && c.class == digits && ts.count(numeral) > 1
	cutsColours := c.class == colourSymbols && ts.last().is(colourName)
	followsRow := c.isWord() && ts.isRowOfDigits()
	cutsRow := cutsDigits || cutsColours || followsRow
	mayLoseSymbol := c.length <= 2 && ts.has(numeral) && !l.maybeOne
	return !cutsRow && !mayLoseSymbol && !ts.looksLikeClue()
}

func differByOneAtMost(a, b int) bool { return b-1 <= a && a <= b+1 }
