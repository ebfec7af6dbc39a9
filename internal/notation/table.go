package notation

import (
	"encoding/csv"
	"slices"
	"strings"
)

// A table is what a header says about the rows below it.
type table struct {
	counts    []role // of the bare numbers, from left to right
	delimiter rune   // 0 if the cells are only spaced apart
	wanted    []int  // the cells of a turn, the guess first
}

func cellsOf(line string, delimiter rune) []string {
	if delimiter == 0 {
		return strings.Fields(line)
	}
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes = delimiter, true
	cells, _ := reader.Read()
	return cells
}

// header returns the table that a folded line opens, if the line names columns.
func header(line string) (t table, ok bool) {
	if at := strings.IndexAny(line, ",;\t|"); at >= 0 {
		t.delimiter = rune(line[at])
	}
	var labelled written
	guess, unknown, cells := -1, 0, cellsOf(line, t.delimiter)
	for i, cell := range cells {
		switch name := words()[strings.Trim(cell, ` "'#.:`)]; name.role {
		case placed, misplaced, present, letterB:
			labelled, t.wanted = append(labelled, name), append(t.wanted, i)
		case clueLabel:
			t.wanted = append(t.wanted, i)
		case guessLabel:
			guess = i
		case turnLabel:
		default:
			if strings.Trim(cell, " #") != "" {
				unknown++
			}
		}
	}
	d := dialect{bIsPlaced: labelled.hasPartnerOfB()}
	for _, name := range labelled {
		t.counts = append(t.counts, d.roleOf(name, 0))
	}
	namesClue := len(t.counts) == 2 && t.counts[0] != t.counts[1] || slices.Equal(t.counts, []role{placed}) || t.counts == nil && len(t.wanted) == 1
	// Only true cells can be told from the words of a title, and picked out of a row.
	if t.delimiter == 0 || guess < 0 {
		return table{counts: t.counts}, namesClue && unknown == 0 && len(cells) > 1
	}
	t.wanted = slices.Insert(t.wanted, 0, guess)
	return t, namesClue
}

// turn returns a row's guess and clue without its other cells, or the line as it is if it is no such row.
func (t table) turn(line string) string {
	if t.delimiter == 0 {
		return line
	}
	cells := cellsOf(line, t.delimiter)
	if len(cells) <= slices.Max(t.wanted) || strings.TrimSpace(cells[t.wanted[0]]) == "" {
		return line
	}
	var picked []string
	for _, at := range t.wanted {
		picked = append(picked, strings.TrimSuffix(strings.TrimSpace(cells[at]), ".0"))
	}
	return strings.Join(picked, " | ")
}
