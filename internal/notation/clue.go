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
	terse bool // it is a figure and a word, as programs write
}

// A style is the way that a clue is written.
type style uint8

const (
	labelled style = iota // 1A2B, 1 bull, pegs
	worded                // one is right but misplaced
	bare                  // 1 2
)

// A clue is what some tokens say about a guess.
type clue struct {
	counts   []count
	style    style
	closed   bool // its one count is all there is to tell, as in "one is right and well placed"
	isColumn bool // its one count is under a header, whose other column may be missing
	weak     bool // it has no number, so that talk could say the same
	corrects bool // it takes back the clue before it
}

func (c clue) found() bool { return len(c.counts) > 0 }

func (c clue) has(r role) bool {
	return slices.ContainsFunc(c.counts, func(n count) bool { return n.role == r })
}

// isOpen reports whether another line could add the count that the clue lacks.
func (c clue) isOpen() bool { return len(c.counts) == 1 && !c.closed && c.style != bare }

// readClue reads the tokens beside a guess. It finds no clue unless it understands all their numbers.
func readClue(ts tokens) clue {
	const mostNumbers = 12
	if len(ts) > longestTurn || ts.count(numeral) > mostNumbers || !ts.has(mayTell) && !isLetterPegs(ts.before(len(ts), sign).text) {
		return clue{}
	}
	if at := ts.lastIndex(correction); at >= 0 {
		if c := readClue(ts[at+1:]); c.found() && !c.isOpen() {
			c.corrects = !readClue(ts[:at]).found()
			return c
		}
	}
	ts = withoutRemarks(ts)
	for _, read := range []func(tokens) clue{signPegs, pegs, bareNumbers, readStatements, nothingOrWin} {
		if c := read(ts); c.found() {
			return c
		}
	}
	return clue{}
}

// withoutRemarks drops what is understood to be no part of a clue, such as "(7 tries left)" and "What is the code?".
func withoutRemarks(ts tokens) tokens {
	kept := make(tokens, 0, len(ts))
	for i := 0; i < len(ts); i++ {
		if size := remarkSize(ts, i); size > 0 {
			kept = append(kept, token{kind: sign, gap: narrow})
			i += size - 1
		} else {
			kept = append(kept, ts[i])
		}
	}
	if !kept.has(numeral|every) || !kept.has(stop) {
		return kept
	}
	isTalk := func(sentence tokens) bool {
		return !sentence.has(numeral | label | placeNoun | every | nothingWord | winWord)
	}
	return slices.Concat(slices.DeleteFunc(kept.split(stop), isTalk)...)
}

// remarkSize returns how many tokens the remark at i takes, or 0.
func remarkSize(ts tokens, i int) int {
	rest := ts[i:]
	switch t := ts[i]; {
	case t.is(askWord), t.is(inference) && ts[:i].has(clueStuff|numeral):
		return len(rest.upTo(stop))
	case t.is(opening): // 1 bull (right place), or 1 misplaced (white)
		bracket := rest.upTo(closing)
		isGloss := ts.before(i, filler).is(label) || ts.at(i-1).is(clueStuff) && bracket.has(label)
		isAside := ts[:i].has(clueStuff) && bracket.has(unknown) && !bracket.has(clueStuff|nothingWord|doubt|correction)
		if isGloss && !bracket.has(numeral) || isAside {
			return len(bracket)
		}
	case t.is(numeral | digits): // 7 more tries, or a 3-digit code
		at := rest.skip(0, 1, other|dash)
		isLength := rest.at(at).is(symbolNoun) && (rest.at(1).is(dash) || rest.at(at+1).is(guessWord|secretWord|symbolNoun))
		if isLength || rest.at(at).is(unit) && !rest.at(at+1).is(colon) {
			return at + 1
		}
	case t.is(turnWord | amountName | clueWord):
		return amountSize(rest)
	}
	return 0
}

// amountSize is for a name with a number that is no count, as in "Round 3 of 10", "Clue 2:" and "left: 7".
func amountSize(ts tokens) int {
	end := ts.skip(0, 1, colon|turnWord) + 1
	if !ts.at(end - 1).is(digits | numeral) {
		return 0
	}
	if ts.at(end).is(partitive) && ts.at(end+1).is(digits) {
		end += 2
	}
	isCount := ts.at(end).is(clueStuff|symbolNoun|copula|inWord) && !ts.at(end+1).is(colon)
	isHeading := !ts[:end].has(colon) && ts.at(end).is(colon|stop)
	if isCount || ts[0].is(clueWord) && !isHeading {
		return 0
	}
	return end
}

// nothingOrWin reads "nothing", "You win" and "Correct!".
func nothingOrWin(ts tokens) clue {
	c := clue{style: worded, closed: true, weak: true}
	saysNothing := func(clause tokens) bool { return clause.has(nothingWord) && !clause.has(unknown|partitive|inWord) }
	isYes := ts.upTo(stop).has(good) && !ts.upTo(stop).has(unknown) && !ts.has(numeral|placeNoun|doubt)
	switch {
	case ts.has(doubt) && !ts.has(winWord):
	case !ts.has(clueStuff|digits) && slices.ContainsFunc(ts.split(stop|pause|colon), saysNothing):
		c.counts = []count{{role: present}}
	case (isYes || ts.has(winWord)) && !ts.has(negation|bad|supposing) && !(ts.has(label) && ts.has(numeral)):
		c.counts = []count{{role: placed, n: wholeCode}}
	}
	return c
}

// bareNumbers reads one number or two, which may stand apart from their names, as in "Bulls and cows? 1 2".
func bareNumbers(ts tokens) clue {
	first := ts.index(numeral)
	numbers := ts.all(digits | numeral)
	if first < 0 || len(numbers) > 2 || numbers.has(longNumber|letters) || !numbers.has(digits) {
		return clue{}
	}
	prompt := ts[:ts[:first].lastIndex(colon|doubt|closing)+1]
	if ts[len(prompt):].upTo(opening).has(unknown|doubt|colour|anyCode|clueStuff) && !ts[len(prompt)].is(opening) {
		return clue{}
	}
	c := clue{style: bare, counts: make([]count, len(numbers))}
	if ts.has(clueStuff) {
		c = clue{counts: namedCounts(slices.Concat(prompt, ts[ts.lastIndex(numeral)+1:]))}
	}
	isTogether := ts.skip(first, 1, pause|dash|partitive|colon|andWord) >= ts.lastIndex(numeral)
	goesOn := ts[first:].upTo(opening).has(symbolNoun) || ts[ts.lastIndex(numeral):].has(plus|dash|nothingWord|anyCode)
	if len(c.counts) != len(numbers) || !isTogether || goesOn || !ts[len(prompt):first].are(sign|filler) {
		return clue{}
	}
	for i, number := range numbers {
		c.counts[i].n = number.n
	}
	return c
}

// namedCounts returns the two counts that the tokens name, or nil.
func namedCounts(ts tokens) (counts []count) {
	for _, name := range ts.split(label | pause | andWord | partitive) {
		if d := describe(name); name.has(clueStuff) && d.role != unassigned {
			counts = append(counts, d.count)
		}
	}
	if len(counts) != 2 || counts[0].role == counts[1].role {
		return nil
	}
	return counts
}

// pegs counts labels that each stand for one, as in ●○○, BWW and "Fermi Pico".
func pegs(ts tokens) clue {
	if !ts.has(label|letters) || ts[ts.lastIndex(colon)+1:].has(numeral) {
		return clue{}
	}
	spelled := ts[ts.lastIndex(colon)+1:].without(sign).join("")
	if isLetterPegs(spelled) {
		ts = lex(strings.Join(strings.Split(spelled, ""), " "))
	} else if ts.count(peg) < ts.count(label|colour) || ts.has(numeral|doubt|placeNoun) {
		return clue{}
	}
	c := clue{weak: true, closed: true}
	for _, t := range ts.all(label) {
		at := slices.IndexFunc(c.counts, func(n count) bool { return n.role == t.role })
		if at < 0 {
			at = len(c.counts)
			c.counts = append(c.counts, count{role: t.role, label: t.text})
		}
		c.counts[at].n++
	}
	first := ts.index(label)
	touchesWord := ts.at(first-1).is(unknown) || ts.at(ts.lastIndex(label)+1).is(unknown)
	if touchesWord && ts.at(first).is(letters|colour) {
		return clue{}
	}
	return c
}

func isLetterPegs(text string) bool {
	return text != "" && slices.ContainsFunc(letterPairs, func(pair string) bool { return strings.Trim(text, pair) == "" })
}

// signPegs reads "+1 -2", "1+ 2-" and "+--".
func signPegs(ts tokens) clue {
	if !ts.are(sign|numeral|filler) || ts.has(doubt) {
		return clue{}
	}
	marks := ts.all(plus | dash | digits)
	partsGuessFromClue := len(marks) > 1 && marks[0].is(dash) && (marks[1].gap != glued || marks[0].gap == glued)
	if partsGuessFromClue {
		marks = marks[1:]
	}
	signs, numbers := marks.without(digits), marks.all(numeral)
	isPaired := len(signs) == len(numbers) && (signs.has(plus) || marks.at(0).is(dash) && len(signs) == 1)
	if len(signs) == 0 || len(numbers) > 0 && !isPaired {
		return clue{}
	}
	c := clue{closed: true, counts: []count{{role: placed, label: marks.join("")}, {role: misplaced}}}
	for i, mark := range signs {
		n := &c.counts[0].n
		if mark.is(dash) {
			n = &c.counts[1].n
		}
		*n += numbers.at(i).n
		if len(numbers) == 0 {
			*n++
		}
	}
	return c
}
