package notation

// What may stand beside a clue. A word that could be a spoiled or unknown part
// of the clue may not, since the clue would then be read short.

import (
	"slices"
	"unicode/utf8"
)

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
	return slices.ContainsFunc(beside, func(t token) bool {
		isOneLetter := len(t.text) == 1 && isLetter(rune(t.text[0]))
		return isOneLetter || t.is(colourName)
	})
}

// allowsBefore reports whether the words before the clue leave it as it is.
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

// leavesPlaceUnjudged finds the "but its position is" of "…but its position is off". The word after it is its verdict.
func (c clue) leavesPlaceUnjudged() bool {
	clause := c.words.lastClause()
	at := clause.lastIndex(placeNoun)
	if c.style != worded || at < 0 {
		return false
	}
	// "Right place" is judged, but in 数字正确位置… the verdict is that of the digit.
	followsVerdict := clause.at(at-1).is(verdict) && isLetter(rune(clause[at].text[0]))
	return !followsVerdict && !clause[:at].has(inWord) && !clause[at:].has(verdict)
}

// allowsAfter reports whether the words after the clue are only a remark.
func (c clue) allowsAfter(after tokens) bool {
	if len(after) == 0 {
		return true
	}
	first := after[0]
	last := c.words.last()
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
	lacksWord := lacksNoun || c.leavesPlaceUnjudged()
	endsShort := first.is(unknown) && (countsRemark || lacksWord)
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
