package notation

// Most clues are a few statements. Each is a number, with a label or with words that say what it counts:
//
//	1A | 2B
//	right place: 1, | wrong place: 2
//	two digits are right, | but only one of them is in its place

import "slices"

func readStatements(ts tokens) clue {
	c := clue{style: worded, weak: !slices.ContainsFunc(ts, func(t token) bool { return t.n > 0 || t.is(digits) })}
	ts = withNumbers(ts)
	if !ts.has(numeral) || isDoubted(ts) || slices.ContainsFunc(ts, isStraySymbol) {
		return clue{}
	}
	last := ts.lastIndex(telling)
	mayJudgePlace := ts[last].is(placeNoun) && ts.at(last+1).is(unknown) && !ts[last].is(letters)
	isKnown := !ts[ts.index(telling):last].has(unknown|anyCode) && !mayJudgePlace
	all := statements(ts)
	for _, s := range all {
		d := describe(s)
		if d.isEllipsis && c.has(placed) && c.has(right) { // one is in place, and one is not
			d.role = misplaced
		}
		isRepeated := c.style == worded && (c.has(d.role) || s.has(letters) && endsInNumber(s) != endsInNumber(all[0]))
		isRepeated = isRepeated || c.found() && c.counts[len(c.counts)-1].role == d.role
		isSafe := isKnown || d.label != "" || len(all) > 1 && d.judged && d.role != absent
		if d.role == unassigned || isRepeated || !isSafe || len(all) == 1 && !d.standsAlone {
			return clue{}
		}
		if d.label != "" {
			c.style = labelled
		}
		c.counts = append(c.counts, d.count)
		c.closed = len(all) == 1 && (d.closed || d.n == wholeCode || c.isNothing() && c.style == worded && !endsInNumber(s))
	}
	if len(all) == 2 {
		return settleRight(c, all[1], isKnown)
	}
	return c
}

// isStraySymbol is for a letter or a colour that may be left over from a guess.
func isStraySymbol(t token) bool {
	return t.is(unknown) && (len(t.text) == 1 || t.is(colour))
}

// settleRight says what "right" counts, where the second statement shows it.
func settleRight(c clue, second tokens, isKnown bool) clue {
	at := slices.IndexFunc(c.counts, func(n count) bool { return n.role == right })
	lead := second.upTo(numeral)
	switch {
	case at < 0:
	case !isKnown && !c.has(placed):
		return clue{}
	case at == 0 && (second.has(ofWhich) || lead.has(butWord)), c.has(placed) && !second.has(letters):
		c.counts[at].role = present
	case at == 0 && c.has(misplaced) && lead.has(other):
		c.counts[at].role = placed
	}
	return c
}

// isDoubted looks in and beside the clue. The question mark of a prompt, as in "How many bulls? 1", is no doubt.
func isDoubted(ts tokens) bool {
	first := ts.index(telling)
	for i := max(first-1, 0); i <= ts.skip(ts.lastIndex(telling), 1, filler); i++ {
		isPrompt := ts.at(i+1).isFigure() && !ts.at(i-1).is(numeral|colon) || i < first && ts[first].gap != glued
		if ts.at(i).is(doubt) && !(ts[i].is(stop) && isPrompt) {
			return true
		}
	}
	return ts[first].is(negation) && ts.at(first+1).is(digits)
}

// withNumbers makes numerals of the words that stand for one, and drops the numerals that count nothing.
func withNumbers(ts tokens) tokens {
	kept := make(tokens, 0, len(ts)+1)
	number := func(n int) { kept = append(kept, token{kind: numeral, n: n}) }
	for _, clause := range ts.split(pause | stop) {
		if clause.has(theRest) && clause.has(bad|negation) && !clause.has(placeNoun) {
			continue
		}
		for i, t := range clause {
			next := clause.at(i + 1)
			isFirst := !kept.has(numeral)
			opensClue := isFirst && !clause.has(numeral)
			isLetter := t.is(label) && len(t.text) == 1
			lacksOne := next.gap == glued && clause.at(i+2).is(label) && clause.count(numeral) == 1 && !ts.has(doubt)
			switch {
			case t.is(theRest), t.isFigure() && t.n != 1 && next.text == "IS": // the digit 5 is
				t.kind = doubt
			case t.is(numeral) && countsNothing(clause, i, isFirst):
				continue
			case t.is(numeral) && t.n == 1 && isNotEven(clause[i+1:]):
				number(0)
				t.kind = negation
			case t.is(every) && opensClue:
				number(wholeCode)
			case t.is(nothingWord) && t.is(negation) && opensClue && !kept.has(telling):
				t.kind = numeral
			case isLetter && isFirst && lacksOne: // A2B
				number(1)
			case isLetter && hasNumberBeside(clause, i):
			case t.is(article) && (next.is(peg) || !ts.has(numeral) && isFirst && next.is(symbolNoun|good)):
				t = token{kind: numeral, n: 1}
			case t.is(article):
				t.kind = filler
			case t.is(colour) && !t.is(label|letters) && next.isFigure() && clause.at(i+2).is(label) && !clause.at(i-1).is(colour): // 🟢 1 bull
				t.kind = sign
			case isLetter, t.is(colour) && !t.is(label):
				t.kind = t.kind&colour | unknown
			case t.text == "ANOTHER" && !isFirst && !next.is(placeNoun|numeral):
				t = token{kind: numeral | other, n: 1}
			}
			kept = append(kept, t)
		}
	}
	return kept
}

// hasNumberBeside reports whether the label at i has a figure before or after it. The "a" of "a 3 digit key" has none.
func hasNumberBeside(ts tokens, i int) bool {
	isArticle := ts[i].is(article) && ts.at(i+1).gap != glued && !ts.at(i+1).is(colon) && !ts.at(i+2).is(label)
	return ts.at(i-1).isFigure() || ts.after(i, colon).isFigure() && !isArticle
}

// countsNothing is for the "four" of "one of the four", the "two" of "the other two", and the "no" of "No, two are right".
func countsNothing(clause tokens, i int, isFirst bool) bool {
	t, before := clause[i], clause.at(i-1)
	isSlash := before.is(sign) && !clause.at(i-2).is(numeral) // 1 exact / 2 misplaced
	isWhole := !isFirst && clause.before(i, filler).is(partitive) && !isSlash || clause.at(i+1).is(among) || before.isNo()
	isTalk := t.is(letters) && (t.isNo() || clause.at(i+1).is(sign)) && !clause.has(clueStuff|negation|symbolNoun)
	return isWhole || isTalk || t.is(other) && clause.at(i+1).is(numeral)
}

// isNo tells "no" and "none" from "zero".
func (t token) isNo() bool {
	return t.is(numeral) && t.n == 0 && !slices.Contains([]string{"0", "ZERO", "ZEROS", "ZEROES", "零"}, t.text)
}

// isNotEven is for what follows 一 in 一个都不对, "not even one is right".
func isNotEven(ts tokens) bool {
	at := ts.skip(-1, 1, filler|symbolNoun)
	return ts.at(at).is(every) && (ts[at].is(negation) || ts.at(at+1).is(negation|bad))
}

// statements gives each number the words of its clause, and those of the clauses beside it that have none.
// It returns nothing if some words of a clue belong to no number.
func statements(ts tokens) (all []tokens) {
	var held tokens
	for _, clause := range clausesOf(ts) {
		last := len(all) - 1
		switch {
		case clause.has(numeral):
			if held.has(telling) && !endsInNumber(clause) && !clause.has(label) {
				return nil
			}
			parts := splitAtNumbers(clause)
			parts[0] = slices.Concat(held, parts[0])
			all = append(all, parts...)
			held = nil
		case last >= 0 && !endsInNumber(all[last]):
			all[last] = slices.Concat(all[last], clause)
		default:
			held = slices.Concat(held, clause)
		}
	}
	if held.has(clueStuff) && (len(all) < 2 || !ts.has(label)) {
		return nil
	}
	return all
}

func endsInNumber(ts tokens) bool { return ts.before(len(ts), sign).is(numeral) }

// clausesOf also cuts at a space between Chinese words.
func clausesOf(ts tokens) (clauses []tokens) {
	start := 0
	for i, t := range ts {
		next := ts.at(i + 1)
		isSpace := next.gap != glued && tokens{t, next}.count(letters|digits|sign|numeral) == 0 && ts[start:i].has(numeral)
		isPrompt := t.is(doubt) && next.is(numeral) && !ts[start:i].has(numeral)
		if t.is(pause|stop) && !isPrompt || isSpace || i == len(ts)-1 {
			clauses = append(clauses, ts[start:i+1])
			start = i + 1
		}
	}
	return clauses
}

// splitAtNumbers cuts after each number if their names come first, and otherwise before the words that lead to it.
func splitAtNumbers(clause tokens) (parts []tokens) {
	lead := clause.upTo(numeral).without(numeral)
	namesComeFirst := lead.has(label|placeNoun) || lead.has(telling) && clause[clause.lastIndex(telling)].is(numeral)
	start := 0
	for i, t := range clause {
		if !t.is(numeral) || !clause[start:i].has(numeral) {
			continue
		}
		end := clause[:i].lastIndex(telling) + 1
		if namesComeFirst {
			end = clause[:i].lastIndex(numeral) + 1
		}
		parts = append(parts, clause[start:end])
		start = end
	}
	if namesComeFirst && clause[clause.lastIndex(numeral):].has(label) { // then it is not clear which way they pair
		return []tokens{nil}
	}
	return append(parts, clause[start:])
}
