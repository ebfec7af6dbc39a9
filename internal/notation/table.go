package notation

import (
	"context"
	"encoding/csv"
	"slices"
	"strings"
)

// countsInCells reads a count from each cell, or finds no clue.
func countsInCells(roles []role, cells []string) clue {
	c := clue{style: bare}
	for i, cell := range cells {
		ts := lex(strings.TrimSuffix(fold(cell), ".0"))
		isNoCount := len(ts) != 1 || !ts[0].is(numeral) || strings.Contains(cell, "-")
		if isNoCount || slices.Index(roles, roles[i]) != i {
			return clue{}
		}
		c.counts = append(c.counts, count{role: roles[i], n: ts[0].value})
	}
	return c
}

// A table is what a header says about the rows below it.
type table struct {
	delimiter rune // a space if the cells are only spaced apart
	width     int
	guess     int // -1 if no one cell has it
	clue      []int
	roles     []role // of the clue's cells, unless it is one cell with labels of its own
}

var wideGap = pattern(` {2,}`)

func cellsOf(text string, delimiter rune) []string {
	switch delimiter {
	case ' ':
		return strings.Fields(text)
	case '|':
		return strings.Split(strings.Trim(text, "\t"), "|")
	}
	if !strings.Contains(text, `"`) {
		return strings.Split(text, string(delimiter))
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = delimiter
	reader.LazyQuotes = true
	reader.TrimLeadingSpace = delimiter != '\t'
	cells, _ := reader.Read()
	return cells
}

// readTables drops each header, and marks the rows below it.
func readTables(ctx context.Context, lines []*line) []*line {
	var current table
	kept := lines[:0]
	for i, l := range untilDone(ctx, lines) {
		if l.given != nil {
			kept = append(kept, l)
			continue
		}
		t, isHeader := header(l.text)
		if isHeader && t.guess < 0 {
			// Without a column for the guess, only the rows tell "Bull Cow" from a clue.
			isHeader = i+1 < len(lines) && endsInCounts(lines[i+1].text)
		}
		if isHeader {
			current = t
			continue
		}
		if current.width > 0 {
			current.read(l)
		}
		kept = append(kept, l)
	}
	return kept
}

func endsInCounts(text string) bool {
	ts := lex(text).keep(^punctuation)
	return len(ts) > 2 && ts[len(ts)-1].is(numeral) && ts[len(ts)-2].is(numeral|longNumber|unknown)
}

// read gives a row its clue, and leaves its guess as its text. Other lines only learn the columns.
func (t table) read(l *line) {
	l.columns = t.roles
	cells := cellsOf(l.text, t.delimiter)
	isSpaced := t.delimiter == ' '
	mayBeNumbered := !strings.HasPrefix(l.text, "# ") && len(cells) == t.width // #1,1234,1,2
	isComment := strings.HasPrefix(l.text, "//") || strings.HasPrefix(l.text, "#") && !mayBeNumbered
	lacksCells := !isSpaced && len(cells) < t.width-1 && len(cells) <= slices.Max(t.clue)
	if isComment || len(cells) < 2 || lacksCells {
		return
	}
	if isSpaced {
		endsInNumber := span(cells[len(cells)-1], isDigit) == len(cells[len(cells)-1])
		fitsHeader := len(cells) == t.width && len(t.roles) > 1
		endsInCounts := endsInNumber && span(cells[len(cells)-2], isDigit) > 0
		l.isRow = fitsHeader && (endsInCounts || t.hasCounts(cells))
	} else {
		l.isRow = true
	}
	last := max(t.guess, slices.Max(t.clue))
	overflows := len(cells) > t.width && last == t.width-1 && strings.TrimSpace(strings.Join(cells[t.width:], "")) != ""
	isUnread := t.guess < 0 || len(cells) <= last || overflows
	if !l.isRow || isUnread {
		return
	}
	c := t.clueOf(cells)
	l.given = &c
	l.text = strings.TrimSuffix(strings.TrimSpace(cells[t.guess]), ".0")
}

func (t table) hasCounts(cells []string) bool { return t.clueOf(cells).style == bare }

func (t table) clueOf(cells []string) clue {
	var picked []string
	for _, at := range t.clue {
		picked = append(picked, strings.TrimSpace(cells[at]))
	}
	if t.roles != nil {
		if c := countsInCells(t.roles, picked); c.found() {
			return c
		}
	}
	if c := findClue(strings.Join(picked, " | ")); t.roles == nil || c.style != bare && !slices.Contains(picked, "") {
		return c
	}
	return clue{}
}
