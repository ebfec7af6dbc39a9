package notation

// A row of a table, or an object of JSON,
// becomes a line that has its guess and then each count after its name:
//
//	B,A,Guess,Notes
//	2,1,1234,close        1234 ⇥ B: 2, A: 1

import (
	"context"
	"encoding/csv"
	"slices"
	"strings"
	"unicode"

	"github.com/moo/moo/game"
)

// What a column holds, as far as its name tells.
type content uint8

const (
	anything content = iota
	nothingOfUse
	counts
	clues
	guesses
	guessesOrTurns  // as under "Attempt" or "Code"
	guessesOrCounts // as under "Digits"
)

type column struct {
	name  string // folded
	holds content
}

func columnNamed(name string) column {
	c := column{name: strings.ReplaceAll(name, "_", " ")}
	switch ts := lex(c.name); {
	case ts.has(secretWord|adviceWord) && !ts.has(clueWord|clueStuff):
		c.holds = nothingOfUse
	case ts.has(clueStuff) && !ts.has(digits): // P1 and P2 are symbols
		c.holds = counts
	case ts.has(clueWord):
		c.holds = clues
	case ts.has(amountName | unit), ts.has(turnWord) && !ts.has(guessWord):
		c.holds = nothingOfUse
	case strings.Contains(name, "GUESS") || strings.Contains(name, "猜"):
		c.holds = guesses
	case ts.has(guessWord):
		c.holds = guessesOrTurns
	case ts.has(symbolNoun) && !ts.has(digits):
		c.holds = guessesOrCounts
	}
	return c
}

var thousands = pattern(`^\d{1,3}(?:[,. ]\d{3})+$`) // as a spreadsheet may write a guess

// rowOf returns the guess and the clue in some folded cells.
// A cell that may be needed, and that no name explains, stays bare.
func rowOf(columns []column, cells []string) (guess, clue string) {
	held := map[content][]string{}
	cells = append(cells, make([]string, len(columns))...)
	for i, c := range columns {
		cell := strings.TrimSuffix(strings.Trim(cells[i], " \t*`"), ".0")
		if thousands().MatchString(cell) {
			cell = string(game.Clean(strings.ReplaceAll(cell, ".", "")))
		}
		isSmall := len(cell) <= 2 && span(cell, isDigit) == len(cell)
		isTurnNumber := c.holds >= guesses && len(cell) < 2 || i == 0 && !strings.HasSuffix(c.name, "1") && c.holds != guesses
		switch {
		case c.holds == counts, c.holds == guessesOrCounts && isSmall && i > 0:
			held[counts] = append(held[counts], c.name+": "+cell)
		case cell != "" && !(isSmall && isTurnNumber):
			held[c.holds] = append(held[c.holds], cell)
		}
	}
	named := slices.Concat(held[guesses], held[guessesOrTurns], held[guessesOrCounts])
	switch unnamed := held[anything]; {
	case len(named) == 0:
		named = []string{strings.Join(unnamed, " ")}
	case held[clues] == nil:
		held[clues] = unnamed
	}
	if len(held[counts]) < 2 {
		held[counts] = append(held[counts], held[clues]...)
	}
	return named[0], strings.Join(held[counts], ", ")
}

// A table is the header that is in force.
type table struct {
	delimiter string
	columns   []column
}

// readTables rewrites the rows under each header.
func readTables(ctx context.Context, lines []line) {
	var t table
	for i := range lines {
		l := &lines[i]
		if ctx.Err() != nil || isBorder(l.text) || l.isRow {
			continue
		}
		if header, ok := headerIn(l.text, lines[i+1:]); ok {
			t = header
			*l = line{Line: l.Line, isUsed: true}
		} else if cells := t.cellsOf(l.text); cells != nil && !l.isComment {
			guess, clue := rowOf(t.columns, cells)
			l.text = guess + "\t" + clue
			l.isRow = true
		}
	}
}

// headerIn takes a line for a header if it has no number, names a guess or two counts,
// and is above a row.
func headerIn(text string, below []line) (t table, ok bool) {
	const longestHeader, mostBorders = 300, 3
	below = below[:min(len(below), mostBorders)]
	next := slices.IndexFunc(below, func(l line) bool { return !isBorder(l.text) && !l.isComment })
	if next < 0 || len(text) > longestHeader || strings.ContainsAny(text, ":?![。“「") {
		return t, false
	}
	for _, t.delimiter = range []string{"\t", "|", ";", ",", "  ", " "} {
		names := t.cut(text)
		t.columns = make([]column, len(names))
		if len(names) < 2 || t.cellsOf(below[next].text) == nil {
			continue
		}
		var seen [guesses + 1]int
		for i, name := range names {
			t.columns[i] = columnNamed(name)
			seen[min(t.columns[i].holds, guesses)]++
		}
		namesBoth := seen[guesses] > 0 && seen[counts]+seen[clues] > 0
		namesSome := t.delimiter != " " && (seen[guesses] > 0 || seen[counts] > 1)
		isAboveClue := seen[clues] > 0 || slices.ContainsFunc(t.cut(below[next].text), isNumber)
		return t, (namesBoth || namesSome) && isAboveClue && !hasNumber(text)
	}
	return t, false
}

func isNumber(cell string) bool {
	return strings.ContainsFunc(cell, isDigit) && !strings.ContainsFunc(cell, unicode.IsLetter)
}

// hasNumber reports whether a text has a number that is no end of a name,
// as those of "P1" and "Peg 2" are.
func hasNumber(text string) bool {
	ts := lex(text)
	for i, t := range ts {
		name, next := ts.at(i-1), ts.at(i+1)
		endsName := name.is(letters) && (t.gap == glued || !name.is(clueStuff) && (next.is(sign) || next.gap == wide))
		isNone := t.is(numeral) && (t.is(nothingWord) || next.is(verdict) && next.gap == narrow)
		if t.is(longNumber) || isNone || (t.is(digits) || t.n > 0) && !endsName {
			return true
		}
	}
	return false
}

// cellsOf returns the cells of a row, or nil if the line is none.
// A row that is not spaced may lack its last cells.
func (t table) cellsOf(text string) []string {
	cells, isSpaced := t.cut(text), strings.HasPrefix(t.delimiter, " ")
	hasDigit := strings.ContainsFunc(text, isDigit)
	switch extra := len(cells) - len(t.columns); {
	case cells == nil, isSpaced && !hasDigit:
	case extra == 1 && isSpaced && len(strings.TrimSpace(cells[0])) < len(strings.TrimSpace(cells[1])):
		return cells[1:] // an index, which has no header
	case extra == 0, extra < 0 && !isSpaced && hasDigit:
		return cells
	}
	return nil
}

// cut splits a row into its cells, without the empty ones at its end.
func (t table) cut(text string) []string {
	if t.delimiter == "" || !strings.Contains(text, t.delimiter) {
		return nil
	}
	text = strings.TrimRight(strings.TrimPrefix(text, "|"), " \t"+t.delimiter)
	cells := strings.Split(text, t.delimiter)
	if t.delimiter[0] == ' ' {
		return slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })
	}
	if strings.Contains(text, `"`) {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma = rune(t.delimiter[0])
		reader.LazyQuotes = true
		reader.TrimLeadingSpace = t.delimiter != "\t"
		cells, _ = reader.Read()
	}
	return cells
}
