package notation

import "slices"

// withoutOtherNumbers makes counters of the numbers that count turns, tries or points.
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
		isFraction := ts.at(i+1).is(numeral) && ts[i+1].start == ts[i].end+1 && ts.at(i+2).is(colon|fullStop) // 4/10:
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
	next := ts.at(i + 1)
	previous := ts.at(i - 1)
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
