package notation

import (
	"slices"
	"strings"
)

// wholeCode is the count of "all", which is known once the length is.
const wholeCode = -1

// A count is one number of a clue.
type count struct {
	role  role
	n     int
	label string
}

// A style is the way that a clue is written.
type style uint8

const (
	labelled style = iota // 1A2B, 1 bull, pegs
	worded                // one is right but misplaced
	bare                  // 1 2
	headed                // one count under a header, whose other column may be missing
)

// A clue is what some tokens say about a guess.
type clue struct {
	counts   []count
	style    style
	isOpen   bool // it has one count, and another line could add the other
	isWeak   bool // it has no number, so that talk could say the same
	corrects bool // it takes back the clue before it
}

func (c clue) found() bool { return len(c.counts) > 0 }

func (c clue) index(r role) int {
	return slices.IndexFunc(c.counts, func(n count) bool { return n.role == r })
}

func (c clue) has(r role) bool { return c.index(r) >= 0 }

// isOnly reports whether the clue is this count and no other.
func (c clue) isOnly(r role, n int) bool {
	return len(c.counts) == 1 && c.has(r) && c.counts[0].n == n
}

func (c clue) isWin() bool { return c.isOnly(placed, wholeCode) || c.isOnly(right, wholeCode) }

// readClue reads the tokens beside a guess. It finds no clue unless it understands them.
func readClue(ts tokens) clue {
	if len(ts) > longestTurn || !ts.has(mayTell) && !isLetterPegs(ts.final(not|sign).text) {
		return clue{}
	}
	if at := ts.lastIndex(correction); at >= 0 {
		if c := readClue(ts[at+1:]); c.found() && !c.isOpen {
			c.corrects = !readClue(ts[:at]).found()
			return c
		}
	}
	ts = withoutRemarks(ts)
	for _, read := range []func(tokens) clue{signPegs, pegs, bareNumbers, sentence, win} {
		if c := read(ts); c.found() {
			return c
		}
	}
	return clue{}
}

// withoutRemarks makes a sign of what is understood to be no part of a clue,
// and drops the sentences of talk.
func withoutRemarks(ts tokens) tokens {
	const counted = clueStuff | symbolNoun | copula | inWord
	ts = slices.Clone(ts[:min(len(ts), longestTurn)])
	// What is the code?
	ts = ts.rewrite(sign|stop, askWord, many|not|stop, sign)
	// 7 more tries; 3-digit; 3 digit code
	ts = ts.rewrite(sign, number, many|other|dash, unit, ahead|not|colon)
	ts = ts.rewrite(sign, number, dash, symbolNoun)
	ts = ts.rewrite(sign, number, symbolNoun, guessWord|secretWord)
	// Clue #2:
	ts = ts.rewrite(sign|colon, clueWord, many|turnWord, number, colon|stop)
	ts = ts.rewrite(filler, clueWord)
	// Round 3 of 10; turn=3 bulls=1; left: 7
	ts = ts.rewrite(turnWord, turnWord|amountName, many|colon|turnWord)
	ts = ts.rewrite(sign, turnWord, number, partitive, digits)
	ts = ts.rewrite(sign, turnWord, number, ahead|counted, ahead|colon)
	ts = ts.rewrite(sign, turnWord, number, ahead|not|counted)
	if at := ts.find(ts.index(clueStuff|numeral), 1, inference); at < len(ts) { // …, so 5 is out.
		ts = slices.Delete(ts, at, at+len(ts[at:].upTo(stop)))
	}
	if ts.has(numeral | every) {
		return ts.keep(numeral|placement|every|nothingWord|winWord, stop)
	}
	return ts
}

// win reads "You win" and "Correct!".
func win(ts tokens) clue {
	isYes := ts.upTo(stop).has(good) && !ts.upTo(stop).has(unknown) && !ts.has(numeral|placement|doubt)
	if !isYes && !ts.has(winWord) || ts.has(negation|bad) || ts.has(label) && ts.has(numeral) {
		return clue{}
	}
	return clue{counts: []count{{role: placed, n: wholeCode}}, style: worded, isWeak: true}
}

// bareNumbers reads one number or two, which may stand apart from their names,
// as in "Bulls and cows? 1 2".
func bareNumbers(ts tokens) clue {
	numbers, first := ts.all(number), ts.index(number)
	if len(numbers) > 2 || !numbers.has(digits) || numbers.has(longNumber|letters) {
		return clue{}
	}
	lead, tail := ts[:first].since(colon|closing), ts.since(number)
	isTogether := ts.find(first, 1, not|pause|dash|partitive|colon|andWord) >= ts.lastIndex(number)
	goesOn := tail.has(not|sign|filler) && !tail.has(closing) || tail.has(doubt|plus|dash|nothingWord|anyCode)
	if !isTogether || goesOn || lead.has(not|sign|filler) || lead.has(doubt) {
		return clue{}
	}
	c := clue{style: bare, counts: make([]count, len(numbers))}
	if ts.has(clueStuff) {
		c = clue{counts: namedCounts(ts)}
		if len(numbers) != 2 || len(c.counts) != 2 || c.index(c.counts[1].role) == 0 {
			return clue{}
		}
	}
	for i, t := range numbers {
		c.counts[i].n = t.n
	}
	if c.isOnly(unassigned, 0) {
		c.counts[0].role = present
	}
	return c
}

func namedCounts(ts tokens) (counts []count) {
	for _, name := range ts.split(label | pause | andWord | partitive) {
		if name.has(clueStuff) {
			counts = append(counts, countOf(name))
		}
	}
	return counts
}

// pegs counts labels that each stand for one, as in ●○○, BWW and "Fermi Pico".
func pegs(ts tokens) clue {
	spelled := ts.since(colon).all(not | sign).join("")
	touchesWord := ts.at(ts.index(label)-1).is(unknown) || ts.at(ts.lastIndex(label)+1).is(unknown)
	switch {
	case isLetterPegs(spelled) && !ts.has(doubt):
		ts = lex(strings.Join(strings.Split(spelled, ""), " "))
	case ts.has(numeral | doubt | placeNoun), ts.count(peg) < ts.count(placement|colour):
		return clue{}
	case touchesWord && ts.first(label).is(letters|colour):
		return clue{}
	}
	c := clue{isWeak: true}
	for _, t := range ts.all(label) {
		n := countOf(tokens{t})
		if !c.has(n.role) {
			c.counts = append(c.counts, n)
		}
		c.counts[c.index(n.role)].n++
	}
	return c
}

func isLetterPegs(text string) bool {
	return text != "" && slices.ContainsFunc(letterPairs, func(pair string) bool { return strings.Trim(text, pair) == "" })
}

// signPegs takes the signs of "+1 -2", "1+ 2-" and "+--" for labels.
func signPegs(ts tokens) clue {
	marks := ts.all(plus | dash | digits)
	if len(marks) > 1 && marks[0].is(dash) && (marks[1].gap != glued || marks[0].gap == glued) {
		marks = marks[1:] // it parts the guess from the clue
	}
	hasPairs := marks.has(plus) && 2*marks.count(numeral) == len(marks) || len(marks) == marks.match(dash, numeral)
	marks = marks.rewrite(label|peg|inPlace, plus).rewrite(label|peg|outOfPlace, dash)
	switch {
	case ts.has(not|sign|digits|filler) || ts.has(doubt):
	case !marks.has(digits):
		return pegs(marks)
	case hasPairs:
		return sentence(marks)
	}
	return clue{}
}
