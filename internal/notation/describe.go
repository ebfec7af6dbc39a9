package notation

import "slices"

// A description is what a statement counts. Its role is unassigned if the words don't say, or contradict each other.
type description struct {
	count
	judged      bool // a word calls the symbols or their place right or wrong
	standsAlone bool // nothing in it hints at another count
	closed      bool // it is a sentence about both the symbols and their place
	isEllipsis  bool // it has a "not" and no more
}

func describe(ts tokens) description {
	at := ts.index(numeral)
	d := description{count: count{n: ts.at(at).n}}
	if ts.has(label) {
		name := ts.at(ts.skipUntil(at, 1, label, true))
		if !name.is(label) || endsInNumber(ts.upTo(pause)) && ts[:max(at, 0)].has(label) {
			name = ts[ts[:at].lastIndex(label)]
		}
		isScrap := func(t token) bool { return t.is(unknown) && t.is(letters) && len([]rune(t.text)) <= 2 } // as in 1A lB
		d.role, d.label = name.role, name.text
		between := ts.upTo(label)[min(max(at, 0), ts.index(label)):]
		d.standsAlone = ts.count(label|placeNoun) == 1 && !between.has(unknown) && !slices.ContainsFunc(ts, isScrap)
		return d
	}
	j := judge(ts)
	d.judged = j.symbol != 0 && j.place == 0 || j.symbol == 0 && j.place != 0 && !j.isImplied
	d.isEllipsis = j.isDenied && j.symbol == 0 && j.place == 0 && !ts.after(ts.lastIndex(negation), filler).is(unknown)
	d.standsAlone = j.symbol != 0 || j.place != 0 || d.n == 0 && !ts.has(letters|repeatWord) || d.isEllipsis
	d.terse = ts.has(digits) && ts.has(letters) && !ts.has(copula|symbolNoun)
	isSentence := !endsInNumber(ts) && (ts.has(copula|andWord|butWord|pause|opening) || !ts.has(letters))
	d.closed = j.symbol > 0 && j.place != 0 && d.n != 0 && isSentence
	isBesides := ts.has(other) || ts.lastIndex(only) > ts.lastIndex(verdict) || ts.at(ts.index(only)+1).is(colourNoun)
	// In "one in the right place, two wrong", the two may be in the wrong place.
	isPlainlyAbsent := ts.has(copula|symbolNoun) && !ts.has(inWord) || ts.has(inSecret) || d.n == wholeCode
	switch {
	case j.isMuddled:
	case j.place > 0:
		d.role = placed
	case j.place < 0:
		d.role = misplaced
	case j.symbol < 0 && isPlainlyAbsent, d.isEllipsis && d.n == wholeCode:
		d.role = absent
	case j.symbol < 0, j.isDenied, j.symbol == 0 && !ts.has(symbolNoun|negation):
	case isBesides:
		d.role = misplaced
	case ts.has(inSecret):
		d.role = present
	case ts.has(colourNoun):
		d.role = either
	default:
		d.role = right
	}
	return d
}

// A judgement is what some words say of the symbols and of their place: 1 for right, -1 for wrong, or 0.
type judgement struct {
	symbol, place int
	isImplied     bool // no word calls the place right, as in "in place"
	isDenied      bool // it has a "not" that no word follows
	isMuddled     bool
}

func judge(ts tokens) (j judgement) {
	values, isDenied := valuesOf(ts)
	agree := func(known *int, value int) {
		j.isMuddled = j.isMuddled || *known*value < 0
		*known = value
	}
	hasBarePlace := false
	for i, t := range ts {
		if !t.is(placeNoun) {
			continue
		}
		if at := verdictOnPlace(ts, i); at >= 0 && !t.is(verdict) {
			values[i] *= values[at]
			values[at] = 0
		} else if !t.is(verdict) {
			j.isImplied = true
			hasBarePlace = !ts.before(i, filler).is(inWord)
		}
		agree(&j.place, values[i])
	}
	for i, t := range ts {
		if t.is(verdict) && !t.is(placeNoun) && values[i] != 0 {
			agree(&j.symbol, values[i])
		}
	}
	if j.place > 0 && j.symbol == 0 && ts.has(andWord) && ts.has(symbolNoun) { // the digit and its place are right
		j.symbol = 1
	}
	j.isDenied = isDenied
	j.isMuddled = j.isMuddled || j.place != 0 && (j.symbol < 0 || isDenied) || hasBarePlace && j.symbol != 0
	return j
}

// valuesOf gives each verdict and place 1 or -1, with any "not" before it taken in.
func valuesOf(ts tokens) (values []int, isDenied bool) {
	values = make([]int, len(ts))
	sense := 1
	for i, t := range ts {
		isElsewhere := t.is(other) && !t.is(numeral) && ts.after(i, filler).is(placeNoun)
		if t.is(negation) {
			sense = -sense
		}
		if t.is(verdict|placeNoun) || isElsewhere {
			values[i] = sense
			sense = 1
		}
		if t.is(bad) || isElsewhere {
			values[i] = -values[i]
		}
	}
	return values, sense < 0
}

// verdictOnPlace returns the index of the word that judges the place at i, or -1.
func verdictOnPlace(ts tokens, i int) int {
	const between = filler | every | negation | numeral | only | dash
	for _, step := range []int{1, -1} {
		at := ts.skip(i, step, between)
		if ts.at(at).is(andWord) && ts.at(at+step).is(symbolNoun) { // right colour and place
			at = ts.skip(at+step, step, between)
		}
		t := ts.at(at)
		judgesNext := step > 0 && t.is(letters) && ts.at(at+1).is(symbolNoun|placeNoun)
		if t.is(good|bad) && !t.is(placeNoun) && !judgesNext || step < 0 && t.is(other) {
			return at
		}
	}
	return -1
}
