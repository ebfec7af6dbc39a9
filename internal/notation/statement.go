package notation

// A sentence is cut into statements, each about one number of symbols:
// "two digits are right | but only one is in its place". Word order differs too much
// between wordings and languages to go by, so a statement is judged by the words it has.

import (
	"slices"
	"strings"
)

// A statement is a number, and the clauses that are said of it.
type statement struct {
	n       int
	counted bool
	clauses []tokens
}

func (s statement) has(k kind) bool {
	return slices.ContainsFunc(s.clauses, func(clause tokens) bool { return clause.has(k) })
}

const meaningful = number | label | symbolNoun | placeNoun | verdict | negation | every

// settleWords gives one meaning to each word that has several, by the words beside it.
func settleWords(ts tokens) tokens {
	ts = slices.Clone(ts)
	for i := range ts {
		t := &ts[i]
		next := ts.at(i + 1)
		isOther := t.is(other) && !t.is(number) && t.text != "OTHERS"
		isArticle := t.is(article) && !next.is(number)
		switch {
		case isOther && next.is(placeNoun) && !next.is(bad):
			t.kind = bad // in another place
		case t.text == "ANOTHER" && !next.is(number):
			t.kind |= number
			t.value = 1
		case isArticle && !ts[:i].lastClause().has(meaningful) && ts[i:].firstClause().has(symbolNoun|label):
			t.kind = number
			t.value = 1
		case t.text == "OUT OF" && ts[i+1:].opensWithPlace():
			t.kind = negation
		case t.is(partitive) && ts[:i].lastClause().has(number|every):
			dropFirstNumber(ts[i:].firstClause()) // one of the three digits
		case t.text == "中" && ts.at(i-1).is(symbolNoun|inSecret|filler) && meansAmong(ts, i):
			t.kind = filler
			if ts[i-1].is(symbolNoun) {
				dropFirstNumber(ts[:i].lastClause()) // 三个数字中有一个
			}
		case t.text == "中" && i == 0 && next.saysNone():
			t.kind = filler // 738中没有…
		case t.role == nothing:
			t.kind &^= label
		}
	}
	return ts
}

// opensWithPlace finds "its place" and "the right position".
func (ts tokens) opensWithPlace() bool {
	at := ts.index(placeNoun)
	return at >= 0 && ts[:at].allAre(filler|good) && !ts[:at].has(inWord)
}

// meansAmong tells the 中 of "among" or "in" from that of a hit.
func meansAmong(ts tokens, i int) bool {
	previous := ts[i-1]
	later := ts[i+1:].keep(meaningful)
	namesSecret := previous.is(inSecret) || previous.text == "密码" || previous.text == "密碼"
	return namesSecret || previous.is(symbolNoun) && later.at(0).is(number|lacking)
}

func dropFirstNumber(clause tokens) {
	if at := clause.index(meaningful); at >= 0 && clause[at].is(number) {
		clause[at].kind = filler
	}
}

const clauseStart = comma | fullStop | remarkStart | andWord | butWord

func (ts tokens) firstClause() tokens {
	if at := ts.index(clauseStart); at >= 0 {
		return ts[:at]
	}
	return ts
}

func (ts tokens) lastClause() tokens {
	return ts[ts.lastIndex(clauseStart)+1:]
}

// numbersComeLast tells "well placed: 1" from "1 well placed".
func numbersComeLast(ts tokens) bool {
	words := ts.keep(meaningful)
	return len(words) > 1 && !words[0].is(number) && words[len(words)-1].is(number)
}

// clausesOf cuts before each comma and conjunction, and between any two numbers.
func clausesOf(ts tokens) []tokens {
	var clauses []tokens
	for len(ts) > 0 {
		lead := 0
		for lead < len(ts) && !ts[lead].is(meaningful|other) {
			lead++
		}
		clause := ts[:lead+len(ts[lead:].firstClause())]
		if clause.count(number) > 1 {
			clause = clause[:endOfFirstNumber(clause)]
		}
		clauses = append(clauses, clause)
		ts = ts[len(clause):]
	}
	return clauses
}

func endOfFirstNumber(clause tokens) int {
	end := clause.index(number) + 1
	if numbersComeLast(clause) {
		return end
	}
	end += clause[end:].index(number)
	for clause[end-1].is(other|ofWhich|only|filler) && !clause[end-1].is(meaningful) {
		end--
	}
	return end
}

// statementsOf joins each clause that has no number to the one that it goes on from, or leads up to.
func statementsOf(ts tokens, numbersLast bool) []statement {
	var all []statement
	for _, clause := range clausesOf(ts) {
		at := clause.index(number)
		joins := len(all) > 0 && at < 0 && !clause.has(other)
		if numbersLast {
			awaitsNumber := len(all) > 0 && !all[len(all)-1].counted && !all[len(all)-1].has(every)
			joins = awaitsNumber && !clause.has(fullStop)
		}
		if !joins {
			all = append(all, statement{})
		}
		s := &all[len(all)-1]
		s.clauses = append(s.clauses, clause)
		if at >= 0 {
			s.n = clause[at].value
			s.counted = true
		}
	}
	for i := range all {
		all[i].settleZero()
	}
	return all
}

// settleZero finds the ways to say "none" with a negation: 一个都不对 and 没有数字正确.
func (s *statement) settleZero() {
	clause := s.clauses[0]
	at := clause.index(negation)
	if at < 0 {
		return
	}
	notEvenOne := s.n == 1 && clause.at(at-1).is(every|also) && !clause[:at].has(verdict|other)
	verdictFollows := clause.index(verdict) >= at
	noSuch := !s.counted && clause[at].is(lacking) && verdictFollows
	if notEvenOne || noSuch {
		s.n = 0
		s.counted = true
		clause[at].kind = good
	}
}

// role says what the statement counts, or is unassigned if it makes no sense.
func (s statement) role() role {
	var aboutPlace, aboutSymbol role
	for i, clause := range s.clauses {
		said, ok := clauseRole(clause)
		followsNoun := i > 0 && s.clauses[i-1].has(symbolNoun)
		sharesVerdict := followsNoun && clause.has(andWord) && aboutSymbol == unassigned
		judgesBoth := !clause.has(good|label) && clause.has(every|copula)
		if said == misplaced && sharesVerdict && judgesBoth {
			said = wrong // digit and place are both wrong
		}
		target := &aboutSymbol
		if said == placed || said == misplaced {
			target = &aboutPlace
		}
		contradicts := said != unassigned && *target != unassigned && *target != said
		if !ok || contradicts {
			return unassigned
		}
		*target = max(*target, said)
	}
	switch {
	case aboutSymbol == wrong && aboutPlace == placed:
		return unassigned
	case aboutSymbol == wrong && aboutPlace == misplaced && !s.clauses[0].has(symbolNoun):
		return unassigned
	case aboutSymbol == wrong || aboutPlace == unassigned:
		return aboutSymbol
	}
	return aboutPlace
}

func clauseRole(clause tokens) (said role, ok bool) {
	negatives := clause.count(bad | negation)
	if at := clause.index(negation); at >= 0 && clause.at(at+1).is(every) {
		return unassigned, false // not all
	}
	if clause.has(placeNoun) {
		said = placed
		if negatives > 0 {
			said = misplaced
		}
	}
	for _, t := range clause.keep(label) {
		isWord := !t.isLetterLabel() && (t.role == placed || t.role == misplaced)
		contradicts := said != unassigned && said != t.role
		isNegated := negatives > 0 && !clause.has(placeNoun)
		if !isWord || contradicts || isNegated {
			return unassigned, false
		}
		said = t.role
	}
	switch {
	case negatives > 1:
		return unassigned, false
	case said != unassigned:
		return said, true
	case negatives > 0:
		return wrong, true
	case clause.has(verdict):
		return right, true
	}
	return unassigned, true
}

func (s statement) isNounAlone() bool {
	return s.has(symbolNoun) && !s.has(verdict|placeNoun|label|negation)
}

func (s statement) hasText(test func(text string) bool) bool {
	return slices.ContainsFunc(s.clauses, func(clause tokens) bool {
		return slices.ContainsFunc(clause, func(t token) bool { return test(t.text) })
	})
}

func (s statement) hasWord(words ...string) bool {
	return s.hasText(func(text string) bool { return slices.Contains(words, text) })
}

func (s statement) isSingular() bool {
	return s.hasWord("OTHER") && !s.hasWord("ARE")
}

func (s statement) isChinese() bool {
	return s.hasText(func(text string) bool { return text >= "一" && text < "가" })
}

// isAboutColour matters since Mastermind programs say "right colour" both with and without the placed pegs.
func (s statement) isAboutColour() bool {
	return s.hasText(func(text string) bool { return strings.HasPrefix(text, "COLO") })
}

// saysRight reports whether the statement calls its symbols right, apart from their places.
func (s statement) saysRight() bool {
	words := slices.Concat(s.clauses...).keep(meaningful)
	for i, t := range words {
		next := words.at(i + 1)
		leadsToPlace := next.is(placeNoun) && !next.is(bad) && !s.isChinese()
		aboutPlace := leadsToPlace || words.at(i-1).is(placeNoun|negation)
		if t.is(good|inSecret) && !aboutPlace {
			return true
		}
	}
	return false
}

// saysOnlyRight finds "right colour only", but not "only one is right".
func (s statement) saysOnlyRight() bool {
	words := slices.Concat(s.clauses...).keep(meaningful | only)
	at := words.index(only)
	if at < 0 {
		return false
	}
	comesLast := words[:at].has(symbolNoun) && words[:at].has(verdict) && !s.isChinese()
	return comesLast || words.at(at+1).is(symbolNoun)
}
