package notation

// What may stand beside a clue. A word that could be a spoiled or unknown part
// of the clue may not, since the clue would then be read short.

import (
	"slices"
	"unicode/utf8"
)

// withoutOtherNumbers makes unknown words of the numbers that count turns, tries or points.
func (ts tokens) withoutOtherNumbers() tokens {
	if !ts.has(number|longNumber) || !ts.has(counter|clueWord|remarkStart) {
		return ts
	}
	ts = slices.Clone(ts)
	for i := range ts {
		if !ts[i].is(number|longNumber) || !countsSomethingElse(ts, i) {
			continue
		}
		ts[i].kind = counter
		if ts.at(i-1).is(colon) && ts.at(i-2).is(amountName) {
			ts[i-2].kind = counter // and not the "remaining" of a sentence
		}
		isFraction := ts.at(i+1).is(numeral) && ts[i+1].start == ts[i].end+1 && !ts.at(i+2).is(label) && ts.at(i+2).is(colon|fullStop)
		if isFraction {
			ts[i+1].kind = counter
		}
		if ts.at(i+1).is(partitive) && ts.at(i+2).is(numeral) {
			ts[i+2].kind = counter
		}
	}
	return ts
}

func countsSomethingElse(ts tokens, i int) bool {
	next, previous := ts.at(i+1), ts.at(i-1)
	switch {
	case previous.is(colon) && ts.at(i-2).is(label|placeNoun|verdict) && ts[i:].has(colon):
		return false // "cows=2 remaining=216"
	case next.is(other) && ts.at(i+2).is(counter):
		return true
	case next.is(counter):
		standsFree := ts[i].is(numeral) && !previous.is(number|colon|label)
		return !next.is(guessWord) || standsFree || previous.is(filler)
	case ts[i].is(longNumber):
		isField := previous.is(colon) && ts.at(i-2).is(amountName) && ts[:i].hasTally()
		return previous.is(amountName) || isField
	case previous.text == "(" && ts.at(i-2).is(counter) && next.is(numeral):
		return ts.at(i + 2).is(colon) // "Your guess (4/10):"
	case next.is(label|symbolNoun|placeNoun|verdict|filler|copula) && !ts.at(i+2).is(colon):
		return false
	}
	if previous.text == "#" {
		return true
	}
	if previous.is(colon) {
		heading := ts.at(i - 2)
		namesCounter := heading.is(counter) && !heading.is(numeral) && heading.value == 0
		return namesCounter && !next.is(comma|number)
	}
	numbersClue := previous.is(clueWord) && next.is(colon|fullStop) && i+2 < len(ts)
	return previous.is(counter) && previous.value == 0 || numbersClue
}

// hasTally reports whether some number has a label beside it.
func (ts tokens) hasTally() bool {
	for i, t := range ts {
		next := ts.at(i + 1)
		namesCount := next.is(label) && next.role != nothing && next.role != absent
		if t.is(numeral) && namesCount {
			return true
		}
		if t.is(label) && next.is(colon) && ts.at(i+2).is(number) {
			return true
		}
	}
	return false
}

// hasPegSigns reports whether some token is a peg or a colour, and no word.
func (ts tokens) hasPegSigns() bool {
	for _, t := range ts {
		if t.is(peg|colourName) && t.role != absent && isPicture(t.text) {
			return true
		}
	}
	return false
}

func isPicture(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return '■' <= first && first <= '⯿' || first >= '🌀' && first <= '🫿'
}

// mayBeSpoiledPart reports whether a word that is beside a clue, with no punctuation
// between, could be one of its counts or labels, mistyped.
func (c clue) mayBeSpoiledPart(word token, gap int) bool {
	const longestSpoiledPart = 2 // such as lB, with a letter for its digit
	first, _ := utf8.DecodeRuneInString(word.text)
	switch {
	case word.is(doubt):
		return true
	case word.is(question):
		return gap == 0
	case word.is(punctuation|counter|clueWord) || word.kind == 0:
		return false
	case c.style == pegged:
		return !c.words.hasPegSigns() || word.is(label)
	case c.isLoneNumber():
		return true
	case isWordLetter(first) && gap == 0:
		return true
	}
	return !c.complete() && word.is(unknown) && len(word.text) <= longestSpoiledPart
}

// isPartOfGuess finds the RED of "blue, red, green" and the H of "f, h, k", which are no pegs.
func (c clue) isPartOfGuess(beside tokens) bool {
	if c.style != pegged || c.words.has(number) || c.words.hasPegSigns() {
		return false
	}
	return slices.ContainsFunc(beside, func(t token) bool { return t.is(colourName) || len(t.text) == 1 && isLetter(rune(t.text[0])) })
}

func (c clue) allowsBefore(before tokens) bool {
	if len(before) == 0 {
		return true
	}
	last := before[len(before)-1]
	for i, t := range before {
		isReply := t.value == 0 && !t.is(numeral) && before.at(i+1).is(comma|fullStop) // "No, 1A2B"
		if t.is(number|longNumber) && !isReply || t.is(doubt) {
			return false
		}
	}
	gap := c.words[0].start - last.end
	followsSymbols := before.hasPegSigns() || c.isPartOfGuess(before)
	switch {
	case followsSymbols || last.is(negation) || c.mayBeSpoiledPart(last, gap):
		return false
	case c.style == bare:
		labels := before.count(label | placeNoun | verdict)
		namesBoth := len(c.counts) == 2 && labels == 2 && before.count(label) == 2
		return labels == 0 || namesBoth
	case last.is(unknown) && c.words[0].is(placeNoun):
		return false // "wrnog place"
	}
	sentence := before[before.lastIndex(fullStop)+1:]
	return c.complete() || !before.has(label|placeNoun) && !sentence.has(good|inSecret)
}

func (c clue) allowsAfter(after tokens) bool {
	if len(after) == 0 {
		return true
	}
	first, last := after[0], c.words[len(c.words)-1]
	isPairInBrackets := after.has(remarkStart) && after.count(numeral) == 2 && after.allAre(numeral|punctuation)
	if c.style == bare && isPairInBrackets {
		return false // the brackets have the clue, as in "4 08 (0,1)"
	}
	if first.is(remarkStart) {
		return c.complete() || !after.has(placeNoun) && !after.hasTally()
	}
	mayEndInOtherNumber := c.style == worded || c.style == tallied && !c.complete()
	countsRemark := mayEndInOtherNumber && last.is(numeral) // the 20 of "…wrong place 20 ℃"
	lacksNoun := last.is(verdict) && c.words.at(len(c.words)-2).text == "THE"
	endsShort := first.is(unknown) && (countsRemark || lacksNoun)
	hasMoreOfClue := after.hasTally() || after.hasPegSigns() || c.isPartOfGuess(after)
	if endsShort || hasMoreOfClue || c.mayBeSpoiledPart(first, first.start-last.end) {
		return false
	}
	if remark := after.index(remarkStart); remark >= 0 {
		after = after[:remark]
	}
	words := after.keep(^punctuation)
	if words.has(longNumber) || words.at(0).is(numeral|doubt) {
		return false
	}
	if c.complete() && c.style != bare {
		return true
	}
	hasLabel := slices.ContainsFunc(words, func(t token) bool { return t.is(label) && t.text != "CLOSE" })
	trailsOff := last.is(andWord|butWord|other) || words.at(0).is(andWord|butWord|other)
	isRemark := !words.has(number|placeNoun|inSecret|doubt) && (c.style != bare || !words.has(label|verdict))
	return !trailsOff && !hasLabel && isRemark
}
