package notation

// Rules that a record states: "from 1 to 9", "6 colours", "repeats are allowed", "首位不是0".

import (
	"slices"
	"strings"

	"github.com/moo/moo/game"
)

type stated struct {
	symbols              []string // as the guesses write them
	colours              int      // how many there are
	length               int
	noZero               bool
	repeats, leadingZero *bool
}

// readRules notes the rules in a line. What is worked out from the clues is no rule.
func (r *reader) readRules(l *line, ts tokens) {
	if len(ts) > 4*longestTurn || !ts.has(symbolNoun|repeatWord|distinctWord|firstWord|listWord|numeral|guessWord) {
		return
	}
	isAboutTurn := slices.ContainsFunc(ts, func(t token) bool { return t.is(sureCode) && r.turnOf(t) >= 0 })
	if isAboutTurn || len(r.turns) > 0 && ts.has(inference|adviceWord) {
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
		r.used[l] = r.used[l] || isRule && !l.isRow
	}
	if differ(before.repeats, r.stated.repeats) {
		r.askAboutRepeats(l)
	}
}

func (r *reader) askAboutRepeats(l *line) {
	if !r.options.KnowsRepeats {
		r.ask(OpenRule, l)
	}
}

func differ(a, b *bool) bool { return a != nil && b != nil && *a != *b }

// readSymbols reads which symbols there are, and how many a code has.
func (r *reader) readSymbols(ts tokens) (isRule bool) {
	var ranges []string
	for i, t := range ts {
		noun := ts.after(i, other|distinctWord|adviceWord|unit|filler|dash)
		number := ts.after(i, colon|copula)
		switch {
		case t.is(numeral) && t.n > r.length && noun.is(colourNoun):
			r.stated.colours = t.n
		case t.is(colourNoun) && number.is(numeral) && number.n > r.length && ts.count(numeral) == 1:
			r.stated.colours = number.n
		case t.is(numeral) && t.n == r.length && noun.is(symbolNoun) && !ts.has(verdict):
			r.stated.length = t.n
		case t.is(nearCode) && strings.Count(t.text, " ") >= r.length && ts[:i].has(listWord) && isDistinct(strings.Fields(t.text)):
			r.stated.symbols = strings.Fields(t.text)
		case rangeAt(ts, i) != nil:
			ranges = append(ranges, rangeAt(ts, i)...)
		default:
			continue
		}
		isRule = true
	}
	if ranges != nil && isDistinct(ranges) {
		r.stated.symbols = ranges
	}
	return isRule
}

func isDistinct(symbols []string) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(symbols)))) == len(symbols)
}

// rangeAt returns the symbols of "1 to 9" or "a-f", in a sentence about symbols.
func rangeAt(ts tokens, i int) (symbols []string) {
	const fewest = 4 // or it may be a clue, as 0-2 is
	before, link, after := ts.at(i-1), ts.at(i+1), ts.at(i+3)
	if len(ts[i].text) != 1 || len(ts.at(i+2).text) != 1 || !strings.Contains("01A", ts[i].text) {
		return nil
	}
	first, last := ts[i].text[0], ts[i+2].text[0]
	isLink := link.is(rangeWord|dash) || link.is(andWord) && before.is(listWord)
	isInRow := before.text == link.text && before.gap == glued || after.text == link.text && ts.at(i+4).gap == glued
	countsOther := ts.before(i, sign|partitive).is(placeNoun|amountName|clueWord|anyCode) || after.is(unit)
	isAboutSymbols := ts.has(symbolNoun | secretWord | guessWord | listWord)
	isSpan := last >= first+fewest && last <= 'Z' && isDigit(rune(first)) == isDigit(rune(last))
	if !isLink || !isSpan || !isAboutSymbols || isInRow || countsOther {
		return nil
	}
	for symbol := first; symbol <= last; symbol++ {
		symbols = append(symbols, string(rune(symbol)))
	}
	return symbols
}

// readRepeats reads whether the secret may repeat a symbol.
func (r *reader) readRepeats(l *line, ts tokens) bool {
	isDenied := ts.has(negation) || slices.ContainsFunc(ts, token.isNo)
	at := ts.index(repeatWord | distinctWord)
	speaksOfGuess := func(t token) bool { return strings.HasPrefix(t.text, "GUESS") || t.text == "猜" }
	isOfGuesses := slices.ContainsFunc(ts, speaksOfGuess) && !ts.has(secretWord|numeral)
	switch {
	case at < 0, isOfGuesses, !ts.has(symbolNoun | every), ts.has(placeNoun) && !ts.has(repeatWord):
		return false
	case ts.has(repeatWord) && ts.last().is(doubt) && !ts.has(askWord):
		r.askAboutRepeats(l)
	case ts.has(repeatWord) && (isDenied || ts.has(allowing)):
		r.stated.repeats = new(!isDenied)
	case ts.has(distinctWord) && (ts.has(every|copula) || !ts[at].is(other) || ts.before(at, filler|sign|every).n == r.length):
		if count := ts.before(at, filler|sign); count.is(numeral) && count.n != r.length {
			return false
		}
		r.stated.repeats = new(isDenied)
	default:
		return false
	}
	return true
}

// readZero reads whether the secret may start with 0, or have one at all.
func (r *reader) readZero(ts tokens) bool {
	zero := slices.IndexFunc(ts, func(t token) bool { return t.is(numeral) && t.n == 0 && !t.isNo() })
	isDenied := ts.has(negation) || slices.ContainsFunc(ts, token.isNo)
	switch {
	case ts.has(firstWord) && (zero >= 0 || ts[ts.index(firstWord)].is(negation)) && (isDenied || ts.has(allowing)):
		r.stated.leadingZero = new(!isDenied)
	case zero >= 0 && isDenied && len(r.turns)+len(r.waiting) == 0 && ts.count(digits) <= 2 && !ts.has(good|bad|placeNoun|label|anyCode):
		r.stated.noZero = true
	default:
		return false
	}
	return true
}

// alphabetOf returns the alphabet that the record states, or "".
func (s stated) alphabetOf(d Draft, spell func([]string) game.Code) string {
	used := ""
	for _, guess := range d.Guesses() {
		used += string(guess)
	}
	alphabet := string(spell(s.symbols))
	switch hasDigits := strings.ContainsFunc(used, isDigit); {
	case alphabet != "" && strings.ContainsAny(used, alphabet):
	case s.colours > 0 && d.Palette(0) != "":
		alphabet = d.Palette(s.colours)
	case s.colours > 0 && hasDigits:
		alphabet = "1234567890"[:s.colours]
		if strings.Contains(used, "0") {
			alphabet = "0123456789"[:s.colours]
		}
	case s.colours > 0 && strings.Trim(used, "ABCDEFGHIJ"[:s.colours]) == "":
		alphabet = "ABCDEFGHIJ"[:s.colours]
	case s.noZero && hasDigits:
		alphabet = "123456789"
	default:
		return ""
	}
	if s.noZero {
		return strings.ReplaceAll(alphabet, "0", "")
	}
	return alphabet
}
