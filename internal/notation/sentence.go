package notation

// Most clues are a few statements. Each is a number, with a label or with words that say what it counts:
//
//	1A | 2B
//	right place: 1, | wrong place: 2
//	two digits are right, | but only one of them is in its place

import (
	"slices"
	"strings"
)

// sentence needs every number to count something else, unless both counts came before it.
func sentence(ts tokens) clue {
	c := clue{style: worded, isWeak: !ts.has(digits) && !slices.ContainsFunc(ts, func(t token) bool { return t.n > 0 })}
	ts = withLetters(ts)
	if inner := ts[:ts.lastIndex(telling)+1]; inner[inner.index(telling):].all(sign).has(doubt) {
		return clue{}
	}
	all := statements(withNumbers(ts))
	for _, s := range all {
		n := countOf(s)
		turnsRound := n.label == "" && endsInNumber(s) && !endsInNumber(all[0])
		switch {
		case len(c.counts) == 2 && !s.has(clueStuff|negation) && !(s[0].is(digits) && s[0].gap == glued):
			continue
		case n.role == unassigned && c.has(right) && c.has(placed) && s.final(not|sign|filler).is(negation):
			n.role = misplaced // two are right: one is in place, and one is not
		case n.role == unassigned, c.has(n.role), turnsRound, !isKnown(s, len(all) == 1):
			return clue{}
		case n.label != "":
			c.style = labelled
		}
		c.counts = append(c.counts, n)
	}
	if len(all) == 1 {
		c.isOpen = leavesRoom(all[0])
	} else if c.found() {
		c.settleRight(all[1])
	}
	return c
}

func endsInNumber(s tokens) bool { return s.final(not | sign).is(numeral) }

// withLetters tells what each letter is: a label, an article, or like a colour a stray symbol of a guess.
func withLetters(ts tokens) tokens {
	ts = slices.Clone(ts)
	at := ts.index(numeral)
	if ts.count(numeral) == 1 && ts.at(at-1).is(label) && sticks(ts[at-1], ts[at]) && ts.at(at+1).is(label) {
		ts = slices.Insert(ts, at-1, token{kind: number, n: 1}) // A2B
	}
	for i, t := range ts {
		next := ts.at(i + 1)
		isLetter := t.is(label|unknown) && len(t.text) == 1
		isBullet := !t.is(letters) && next.isFigure() && !ts.at(i-1).is(colour) // 🟢 1 bull
		switch {
		case t.is(label) && (!isLetter || hasNumberBeside(ts, i)):
		case t.text == "A" && (next.is(peg) || !ts.has(numeral) && next.is(symbolNoun|good)):
			ts[i] = token{kind: numeral, n: 1}
		case t.text == "A":
			ts[i].kind = filler
		case isLetter, t.is(colour) && !isBullet:
			ts[i].kind = t.kind&colour | doubt
		}
	}
	return ts
}

// withNumbers drops the clauses of talk and the numbers that count nothing,
// and makes one of "all" and "nothing".
func withNumbers(ts tokens) tokens {
	ts = ts.keep(telling|every|nothingWord|theRest|digits|colour, pause|stop|colon)
	for i := 0; i < len(ts); i++ { // 一个都不对: not even one is right
		size := ts[i:].match(numeral, many|filler|symbolNoun|every, negation)
		if ts[i].n == 1 && strings.ContainsAny(ts[i:i+size].join(""), "都也") {
			ts = slices.Replace(ts, i, i+size, token{kind: numeral | nothingWord})
		}
	}
	// another spot
	ts = ts.rewrite(outOfPlace, other, many|filler, placeNoun)
	// the others are wrong, or are not in it
	ts = ts.rewrite(sign, theRest, many|filler|symbolNoun|every, bad, ahead|not|placeNoun)
	ts = ts.rewrite(sign, theRest, many|filler|symbolNoun|every, negation, verdict, ahead|not|placeNoun)
	// one of the four; 没有这四个数字
	ts = ts.rewrite(numeral, numeral, many|symbolNoun, partitive, many|filler, numeral)
	ts = ts.rewrite(nothingWord, nothingWord, many|filler, numeral, symbolNoun, ahead|sign)
	switch at := ts.index(every | nothingWord); {
	case at == len(ts), ts[:at].has(pause | stop), ts.upTo(pause | stop).has(numeral):
	case ts[at].is(every):
		ts[at] = token{kind: numeral, n: wholeCode}
	default:
		ts[at].kind = numeral | nothingWord
	}
	return ts
}

// hasNumberBeside reports whether the label at i has a figure before or after it.
// The "a" of "a 3 digit key" has none.
func hasNumberBeside(ts tokens, i int) bool {
	isArticle := ts[i].text == "A" && ts.at(i+1).gap != glued && !ts.at(i+1).is(colon) && !ts.at(i+2).is(label)
	return ts.at(i-1).isFigure() || ts[i+1:].first(not|colon).isFigure() && !isArticle
}

// statements cuts between the numbers: after each one if their names come first,
// and otherwise after the words about it.
func statements(ts tokens) (all []tokens) {
	start := ts[:ts.index(numeral)]
	lead := start.since(pause | stop)
	namesComeFirst := lead.has(placement) || lead.has(telling) && ts.final(telling).is(numeral)
	pairsBothWays := namesComeFirst && ts.count(numeral) > 1 && ts.since(numeral).first(not|filler|symbolNoun).is(placement)
	lacksNumber := !namesComeFirst && start[:len(start)-len(lead)].has(telling) && !ts.has(label)
	isDoubted := ts.has(doubt) || ts[ts.index(telling):].match(negation, digits) > 0
	if !ts.has(numeral) || isDoubted || pairsBothWays || lacksNumber {
		return nil
	}
	for len(ts) > 0 {
		this := ts.index(numeral)
		end := ts.find(this, 1, numeral)
		switch between := ts[this:end]; {
		case end == len(ts):
		case namesComeFirst:
			end = this + 1
		case between.has(pause | stop):
			end -= len(between.since(pause | stop))
		default:
			end -= len(between.since(telling))
		}
		all = append(all, ts[:end])
		ts = ts[end:]
	}
	return all
}

// countOf returns what a statement counts.
// The role is unassigned if its words don't say, or contradict each other.
func countOf(s tokens) count {
	at, words := s.index(numeral), judged(s.all(not|label))
	n := count{n: s.at(at).n}
	name := s[at:].upTo(pause | stop).first(label)
	if !name.is(label) {
		name = s[:at].since(pause | stop | andWord).final(label)
	}
	if name.is(label) {
		n.label, words = name.text, tokens{name}
	}
	// In "one in the right place, two wrong", the two may be in the wrong place.
	isPlainlyAbsent := s.has(copula|symbolNoun) && !s.has(inWord) || s.has(inSecret)
	isDenied := words.has(bad | negation)
	switch {
	case words.has(placeWord) && isDenied, words.has(inPlace) && words.has(outOfPlace):
	case words.has(placeNoun) && words.has(verdict|inPlace|outOfPlace|unknown):
	case words.has(inPlace | placeNoun):
		n.role = placed
	case words.has(outOfPlace):
		n.role = misplaced
	case words.has(label):
		n.role = letterB
	case isDenied && n.n == wholeCode, words.has(bad) && isPlainlyAbsent:
		n.role = absent
	case isDenied, !s.has(verdict|symbolNoun) && !s.at(at).is(nothingWord):
	case s.has(other), s.lastIndex(only) > s.lastIndex(verdict), s[s.index(only):].match(only, many|filler, symbolNoun) > 0:
		n.role = misplaced
	case s.has(inSecret):
		n.role = present
	case s.has(colourNoun):
		n.role = either
	default:
		n.role = right
	}
	return n
}

// judged returns the words of a statement with each "not" and each verdict on the place taken in.
func judged(s tokens) tokens {
	s = s.all(not | filler | every | numeral | only | dash)
	s = s.rewrite(bad, negation, good|inSecret)
	s = s.rewrite(good, negation, bad)
	s = s.rewrite(placeNoun, symbolNoun, andWord, placeNoun) // right colour and place
	s = s.rewrite(placeNoun, placeNoun, andWord, symbolNoun)
	s = s.rewrite(outOfPlace, placeNoun, bad)
	s = s.rewrite(outOfPlace, bad, placeNoun)
	s = s.rewrite(inPlace, placeNoun, good)
	s = s.rewrite(inPlace, good|inWord, placeNoun)
	s = s.rewrite(outOfPlace, negation, many|inWord, inPlace) // not in its place
	return s.rewrite(inPlace, negation, many|inWord, outOfPlace)
}

// isKnown reports whether no unknown word could change a statement.
// In the only one, it could also hide a count.
func isKnown(s tokens, isAlone bool) bool {
	words, last := judged(s), s.lastIndex(telling)
	if s[last].is(placeNoun) && !s[last].is(letters) { // in Chinese its verdict may come next
		last = min(last+2, len(s))
	}
	isWhole := !s[s.index(telling):last].has(unknown)
	isScrap := func(t token) bool { return t.is(letters) && len([]rune(t.text)) <= 2 } // as in 1A lB
	switch {
	case !isAlone:
		return isWhole || s.has(label) || words.count(clueStuff) == 1
	case s.has(label):
		isMuddled := s.count(label) > 1 || words.has(inPlace) && words.has(outOfPlace)
		return isWhole && !isMuddled && !slices.ContainsFunc(s.all(unknown), isScrap)
	case !s.has(clueStuff):
		isTalk := s.has(unknown|partitive|inWord|repeatWord) || s.has(letters) && !s.has(nothingWord|negation)
		return s.first(numeral).n <= 0 && !isTalk
	}
	return isWhole
}

// leavesRoom is false for "nothing", "2B" and "one is right and well placed",
// which are all there is to tell.
func leavesRoom(s tokens) bool {
	at, words := s.index(numeral), judged(s)
	switch {
	case s[at].n == wholeCode, sticks(s[at], s.at(at+1)):
		return false
	case s[at].n == 0:
		return s.has(placement) || s[at].is(digits) && endsInNumber(s)
	}
	isSentence := s[at:].has(clueStuff) && (s.has(copula|andWord|butWord|pause|closing) || !s.has(letters))
	return !isSentence || !words.has(placement) || !words.has(verdict) && !s.has(andWord)
}

// settleRight says what "right" counts, where the second statement shows it.
func (c clue) settleRight(second tokens) {
	at := max(c.index(right), c.index(either))
	lead := second.upTo(numeral)
	isTerse := second.has(digits) && second.has(letters) && !second.has(copula|symbolNoun) // as programs write
	switch {
	case at < 0:
	case len(c.counts) > 2, at == 0 && (second.has(ofWhich) || lead.has(butWord)),
		c.has(placed) && !second.has(letters):
		c.counts[at].role = present
	case c.has(misplaced) && (at == 0 && lead.has(other) || isTerse):
		c.counts[at].role = placed
	case c.has(placed) && at == 1:
		c.counts[at].role = either
	}
}
