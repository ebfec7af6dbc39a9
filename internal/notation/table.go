package notation

// A row of a table, or an object of JSON, becomes a line that has its guess and then each count after its name:
//
//	B,A,Guess,Notes
//	2,1,1234,close        1234 ⇥ B: 2, A: 1

import (
	"context"
	"encoding/csv"
	"slices"
	"strings"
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

// rowText returns the line that some folded cells stand for. A cell that may be needed, and that no name explains, stays bare.
func rowText(columns []column, cells []string) string {
	held := map[content][]string{}
	for i, c := range columns {
		cell := ""
		if i < len(cells) {
			cell = strings.TrimSuffix(strings.Trim(cells[i], " \t*`"), ".0")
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
	guess := slices.Concat(held[guesses], held[guessesOrTurns], held[guessesOrCounts])
	if len(guess) == 0 {
		guess = append(guess, strings.Join(held[anything], " "))
		held[anything] = nil
	}
	clue := held[counts]
	if len(clue) < 2 {
		clue = append(clue, held[clues]...)
	}
	if len(held[counts]) < 2 && held[clues] == nil {
		clue = append(clue, held[anything]...)
	}
	return guess[0] + "\t" + strings.Join(clue, ", ")
}

// A table is the header that is in force.
type table struct {
	delimiter string
	columns   []column
}

// readTables rewrites the rows under each header.
func readTables(ctx context.Context, lines []*line) {
	var t table
	for i, l := range lines {
		if ctx.Err() != nil || isBorder(l.text) || l.isRow {
			continue
		}
		if header, ok := headerIn(l, lines[i+1:]); ok {
			t = header
			*l = line{Line: l.Line, isTaken: true}
		} else if cells := t.cellsOf(l.text); cells != nil && !l.isComment {
			l.text = rowText(t.columns, cells)
			l.isRow = true
		}
	}
}

// headerIn takes a line for a header if it has no number, names a guess or two counts, and is above a row.
func headerIn(l *line, below []*line) (table, bool) {
	const longestHeader, mostBorders = 300, 3
	below = below[:min(len(below), mostBorders)]
	next := slices.IndexFunc(below, func(l *line) bool { return !isBorder(l.text) && !l.isComment })
	if next < 0 || len(l.text) > longestHeader || strings.ContainsAny(l.text, ":?![。“「") {
		return table{}, false
	}
	if !strings.ContainsFunc(below[next].text, isDigit) && !strings.ContainsAny(l.text, "\t|;,") || hasNumber(l.text) {
		return table{}, false
	}
	for _, delimiter := range []string{"\t", "|", ";", ",", "  ", " "} {
		if !strings.Contains(l.text, delimiter) || !strings.Contains(below[next].text, delimiter) {
			continue
		}
		t := table{delimiter: delimiter}
		seen := map[content]int{}
		for _, name := range cut(l.text, delimiter) {
			t.columns = append(t.columns, columnNamed(name))
			seen[t.columns[len(t.columns)-1].holds]++
		}
		if len(t.columns) > 1 && t.cellsOf(below[next].text) != nil {
			namesGuess := seen[guesses]+seen[guessesOrTurns]+seen[guessesOrCounts] > 0
			isTitle := delimiter == " " && (!namesGuess || seen[counts]+seen[clues] == 0)
			isNumber := func(cell string) bool {
				return lex(cell).has(digits) && lex(cell).are(sign|digits)
			}
			isTitle = isTitle || seen[clues] == 0 && !slices.ContainsFunc(t.cellsOf(below[next].text), isNumber)
			return t, !isTitle && (namesGuess || seen[counts] > 1) && !mayBeTurn(lex(l.text))
		}
	}
	return table{}, false
}

// mayBeTurn is for a guess in letters or colours, some of which are labels too, and for a clue in words.
func mayBeTurn(ts tokens) bool {
	isWord := func(t token) bool { return len(t.text) > 1 && !t.is(colour|sign) }
	hasClue := readClue(ts).found() || ts.count(colour) > 2 || slices.ContainsFunc(ts, func(t token) bool { return t.n > 0 })
	return !ts.has(digits|guessWord) && (hasClue || !slices.ContainsFunc(ts, isWord))
}

// hasNumber reports whether a text has a number that is no end of a name, as those of "P1" and "Peg 2" are.
func hasNumber(text string) bool {
	ts := lex(text)
	for i, t := range ts {
		name, next := ts.at(i-1), ts.at(i+1)
		endsName := t.gap == glued || !name.is(clueStuff) && (next.is(sign) || next.gap == wide)
		if t.is(longNumber) || t.is(digits) && !(name.is(letters) && endsName) {
			return true
		}
	}
	return false
}

// cellsOf returns the cells of a row, or nil if the line is none. A row that is not spaced may lack its last cells.
func (t table) cellsOf(text string) []string {
	if t.columns == nil || !strings.Contains(text, t.delimiter) {
		return nil
	}
	cells := cut(text, t.delimiter)
	if t.delimiter[0] == ' ' && len(cells) == len(t.columns)+1 && len(strings.TrimSpace(cells[0])) < len(strings.TrimSpace(cells[1])) {
		return cells[1:] // an index, which has no header
	}
	mayBeShort := t.delimiter[0] != ' ' && strings.ContainsFunc(text, isDigit)
	if len(cells) > len(t.columns) || len(cells) < len(t.columns) && !mayBeShort {
		return nil
	}
	return cells
}

// cut splits a row into its cells, without the empty ones at its end.
func cut(text, delimiter string) []string {
	text = strings.TrimRight(strings.TrimPrefix(text, "|"), " \t"+delimiter)
	cells := strings.Split(text, delimiter)
	if delimiter[0] == ' ' {
		return slices.DeleteFunc(cells, func(cell string) bool { return cell == "" })
	}
	if strings.Contains(text, `"`) {
		reader := csv.NewReader(strings.NewReader(text))
		reader.Comma = rune(delimiter[0])
		reader.LazyQuotes = true
		reader.TrimLeadingSpace = delimiter != "\t"
		cells, _ = reader.Read()
	}
	return cells
}
