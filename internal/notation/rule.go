package notation

// Rules that a record states: "from 1 to 9", "6 colours", "repeats are allowed", "首位不是0".

import (
	"slices"
	"strings"
)

type stated struct {
	Stated
	symbols []string // as the guesses write them
	colours int      // how many there are
	noZero  bool
}

// readRules notes the rules in a line. What is worked out from the clues is no rule.
func (r *reader) readRules(l *line, ts tokens) {
	isReasoning := len(r.turns) > 0 && ts.has(inference|adviceWord) || r.played[ts.first(sureCode).text] != nil
	if len(ts) > 4*longestTurn || isReasoning {
		return
	}
	before := r.stated
	for _, sentence := range ts.split(stop) {
		if sentence.has(inference) {
			continue
		}
		isRule := len(r.turns) == 0 && r.readSymbols(sentence)
		for _, clause := range sentence.split(pause | butWord) {
			isRule = r.readRepeats(l, clause) || isRule
			isRule = r.readZero(clause) || isRule
		}
		l.isUsed = l.isUsed || isRule && !l.isRow
	}
	if before.Repeats != nil && *before.Repeats != *r.stated.Repeats && !r.options.KnowsRepeats {
		r.ask(OpenRule, l)
	}
}

// readSymbols reads which symbols there are, or how many colours.
func (r *reader) readSymbols(ts tokens) (isRule bool) {
	var symbols []string
	for i, t := range ts {
		rest := ts[i:]
		named := rest.match(colourNoun, many|colon|copula, numeral)
		switch {
		case t.n > r.length && rest.match(numeral, many|other|distinctWord|adviceWord|unit|filler|dash, colourNoun) > 0:
			r.stated.colours, isRule = t.n, true
		case named > 0 && rest[named-1].n > r.length && ts.count(numeral) == 1:
			r.stated.colours, isRule = rest[named-1].n, true
		case t.is(anyCode) && strings.Count(t.text, " ") >= r.length && ts[:i].has(listWord):
			symbols = strings.Fields(t.text)
		default:
			symbols = append(symbols, rangeAt(ts, i)...)
		}
	}
	if symbols != nil && isDistinct(symbols) {
		r.stated.symbols, isRule = symbols, true
	}
	return isRule
}

func isDistinct(symbols []string) bool { return len(sortedSet(symbols)) == len(symbols) }

// rangeAt returns the symbols of "1 to 9" or "a-f", in a sentence about symbols.
func rangeAt(ts tokens, i int) []string {
	const fewest = 5 // or it may be a clue, as 0-2 is
	link, last, after := ts.at(i+1), ts.at(i+2).text, ts.at(i+3)
	all := map[string]string{"0": "0123456789", "1": "123456789", "A": "ABCDEFGHIJKLMNOPQRSTUVWXYZ"}[ts[i].text]
	size := strings.Index(all, last) + 1
	isLink := link.is(rangeWord|dash) || link.is(andWord) && ts.at(i-1).is(listWord)
	isInRow := ts.at(i-1).text == link.text && ts[i].gap == glued || after.text == link.text && after.gap == glued
	countsOther := ts[:i].final(not|sign|partitive).is(placeNoun|amountName|clueWord|anyCode) || after.is(unit)
	isSpan := isLink && size >= fewest && len(last) == 1
	if !isSpan || isInRow || countsOther || !ts.has(symbolNoun|secretWord|guessWord|listWord) {
		return nil
	}
	return strings.Split(all[:size], "")
}

// isZero tells "zero" from "no" and "none".
func isZero(t token) bool {
	return t.text == "0" || t.text == "零" || strings.HasPrefix(t.text, "ZERO")
}

func isDenial(t token) bool { return t.is(negation) || t.is(numeral) && t.n == 0 && !isZero(t) }

// readRepeats reads whether the secret may repeat a symbol.
func (r *reader) readRepeats(l *line, ts tokens) bool {
	isDenied, at := slices.ContainsFunc(ts, isDenial), ts.index(repeatWord|distinctWord)
	count := ts[:at].final(not | filler | sign | every)
	speaksOfGuess := func(t token) bool { return strings.HasPrefix(t.text, "GUESS") || t.text == "猜" }
	isOfGuesses := slices.ContainsFunc(ts, speaksOfGuess) && !ts.has(secretWord|numeral)
	switch {
	case at == len(ts), isOfGuesses, !ts.has(symbolNoun | every):
		return false
	case ts.has(repeatWord) && ts.last().is(doubt) && !ts.has(askWord):
		if !r.options.KnowsRepeats {
			r.ask(OpenRule, l)
		}
	case ts.has(repeatWord) && (isDenied || ts.has(allowing)):
		r.stated.Repeats = new(!isDenied)
	case !ts.has(distinctWord), ts.has(placeNoun), count.is(numeral) && count.n != r.length:
		return false
	case ts.has(every | copula), count.is(numeral), !ts[at].is(other):
		r.stated.Repeats = new(isDenied)
	default:
		return false
	}
	return true
}

// readZero reads whether the secret may start with 0, or have one at all.
func (r *reader) readZero(ts tokens) bool {
	hasZero, isDenied := slices.ContainsFunc(ts, isZero), slices.ContainsFunc(ts, isDenial)
	isAbove := len(r.turns) == 0 && r.waiting == nil
	switch {
	case ts.has(firstWord) && (hasZero || ts.first(firstWord).is(negation)) && (isDenied || ts.has(allowing)):
		r.stated.LeadingZero = new(!isDenied)
	case hasZero && isDenied && isAbove && ts.count(digits) <= 2 && !ts.has(good|bad|placement|anyCode):
		r.stated.noZero = true
	default:
		return false
	}
	return true
}

// alphabetOf returns the alphabet that the record states, or "".
func (s stated) alphabetOf(d Draft, listed string) string {
	used := d.symbols()
	hasDigits := strings.ContainsFunc(used, isDigit)
	switch {
	case strings.ContainsAny(used, listed):
		return listed
	case s.colours > 0 && d.Palette(0) != "":
		return d.Palette(s.colours)
	case s.colours > 0 && strings.Contains(used, "0"):
		return "0123456789"[:s.colours]
	case s.colours > 0 && hasDigits:
		return "1234567890"[:s.colours]
	case s.colours > 0 && strings.Trim(used, "ABCDEFGHIJ"[:s.colours]) == "":
		return "ABCDEFGHIJ"[:s.colours]
	case s.noZero && hasDigits:
		return "123456789"
	}
	return ""
}
