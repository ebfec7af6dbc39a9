package notation

import (
	"slices"
	"strings"
)

// A column is what a header's cell, or a JSON field's name, says of the values under it.
type column struct {
	count  count // its role is unassigned unless the values are counts
	guess  guessColumn
	isClue bool
	isTurn bool
}

type guessColumn int

const (
	notAGuess    guessColumn = iota
	perhapsGuess             // such as "attempt", which may be the turn's number
	surelyGuess
)

func columnNamed(name string) column {
	const longestName = 60
	if len(name) > longestName {
		return column{}
	}
	ts := lex(name)
	isFiller := func(t token) bool { return t.kind&^inWord == filler || t.text == "NUMBER OF" }
	names := slices.DeleteFunc(ts.keep(^punctuation), isFiller)
	switch {
	case len(names) == 1 && names[0].namesCount():
		return column{count: count{role: names[0].role, label: names[0].text}}
	case ts.has(verdict|placeNoun|label) && ts.allAre(inClue&^number):
		return column{count: count{role: roleOfName(ts)}}
	case len(ts) == 0 || ts.has(number):
		return column{}
	case ts.allAre(remarkStart|fullStop) || name == "N" || name == "NO.":
		return column{isTurn: true}
	case ts.has(guessWord) && ts.allAre(guessWord|filler|symbolNoun|punctuation|counter) && !strings.ContainsAny(name, "#次"):
		countsGuesses := strings.Contains(name, "NUM") || strings.Contains(name, "GUESSES ")
		saysGuess := strings.Contains(name, "GUESS") && !countsGuesses
		if saysGuess || strings.Contains(name, "猜") {
			return column{guess: surelyGuess}
		}
		return column{guess: perhapsGuess, isTurn: ts.has(counter)}
	case len(names) == 1 && names[0].is(symbolNoun):
		return column{guess: perhapsGuess}
	}
	return column{isClue: len(names) == 1 && names[0].is(clueWord), isTurn: ts.has(counter)}
}

func roleOfName(ts tokens) role {
	s := statement{clauses: clausesOf(settleWords(ts))}
	switch said := s.role(); {
	case said == right && (s.has(inSecret) || s.isChinese()):
		return present
	case said == right && s.saysOnlyRight():
		return misplaced
	case said == right && s.has(symbolNoun) && !s.isAboutColour():
		return likelyPresent
	case said == wrong:
		return unassigned
	default:
		return said
	}
}

// columnRoles settles what each name means beside the others.
func columnRoles(names []count) []role {
	all := clue{counts: names}
	var roles []role
	for i, name := range names {
		role := name.role
		if role == likelyPresent && (i > 0 || !all.has(placed)) {
			role = right
		}
		isBesideMisplaced := role == right && all.has(misplaced) && !all.has(placed)
		switch {
		case role == letterB && all.hasPartnerOfB(), isBesideMisplaced:
			role = placed
		case role == letterB:
			role = misplaced
		}
		roles = append(roles, role)
	}
	return roles
}

// header returns the table that a line opens, if it names columns.
func header(text string) (table, bool) {
	if len(text) > longestTurn || !strings.ContainsAny(text, "|\t;, ") {
		return table{}, false
	}
	ts := lex(text)
	if len(ts) < 2 || !ts.has(label|placeNoun|clueWord) {
		return table{}, false
	}
	isClue := ts.hasTally() || ts[0].is(clueWord) && ts[1].is(colon)
	if isClue || ts.has(longNumber) || isSpacedWord(ts) {
		return table{}, false
	}
	for _, delimiter := range "|\t;," {
		if strings.ContainsRune(strings.TrimSpace(text), delimiter) {
			return tableOf(cellsOf(text, delimiter), delimiter)
		}
	}
	if t, ok := tableOf(wideGap().Split(text, -1), ' '); ok {
		return t, true
	}
	return tableOf(strings.Fields(text), ' ')
}

// isSpacedWord finds a guess such as "m, d, f, p", whose last letters are labels too.
func isSpacedWord(ts tokens) bool {
	announced := ts[ts.index(colon)+1:].keep(^punctuation)
	isSpelledOut := len(announced) > 2 && !slices.ContainsFunc(announced, func(t token) bool { return len(t.text) > 1 })
	if ts.has(colon) && isSpelledOut {
		return true // Guess: n c s
	}
	strays := 0
	for i, t := range ts {
		isStrayLetter := t.is(unknown|filler|andWord) && isLetter(rune(t.text[0])) && !ts.at(i+1).is(numeral)
		if len(t.text) == 1 && isStrayLetter {
			strays++
		}
	}
	// A header may number the columns of a guess.
	numbers := ts.keep(numeral)
	countsUp := slices.IsSortedFunc(numbers, func(a, b token) int { return a.value - b.value })
	mixesSymbols := strays > 0 && len(numbers) > 0
	return strays > 1 || mixesSymbols || !countsUp
}

func tableOf(cells []string, delimiter rune) (table, bool) {
	t := table{delimiter: delimiter, width: len(cells), guess: -1}
	var names []count
	var clueCells, unknown []int
	best := notAGuess
	for i, cell := range cells {
		cell = strings.TrimSpace(cell)
		c := columnNamed(cell)
		isAsLikely := c.guess == perhapsGuess && best == perhapsGuess && !c.isTurn
		hasName := cell != "" && cell != "NO"
		switch {
		case c.count.role != unassigned:
			names = append(names, c.count)
			t.clue = append(t.clue, i)
		case c.guess > best || isAsLikely:
			t.guess = i
			best = c.guess
		case c.isClue:
			clueCells = append(clueCells, i)
		case !c.isTurn && c.guess == notAGuess && hasName:
			unknown = append(unknown, i)
		}
	}
	t.roles = columnRoles(names)
	if len(names) == 0 {
		t.clue = clueCells[:min(len(clueCells), 1)]
	}
	namesClue := t.namesClue()
	// Only true cells can be told from the words of a title.
	switch {
	case delimiter == ' ':
		mayHaveOthers := best == surelyGuess && len(t.roles) >= 2 && len(unknown) <= 2
		isKnown := unknown == nil || mayHaveOthers
		return t, namesClue && len(cells) > 1 && isKnown
	case t.guess < 0:
		endsInClue := unknown == nil || len(t.roles) == 2 && slices.Max(unknown) < t.clue[0]
		return t, namesClue && endsInClue
	}
	return t, namesClue
}

// namesClue reports whether the columns are enough for a clue.
func (t table) namesClue() bool {
	switch len(t.roles) {
	case 0:
		return len(t.clue) == 1 && t.guess >= 0
	case 1:
		return t.roles[0] == placed
	}
	distinct := slices.Compact(slices.Sorted(slices.Values(t.roles)))
	return len(distinct) == len(t.roles)
}
