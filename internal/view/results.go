package view

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/moo/moo/internal/room"
)

// WriteResults writes a room's results as CSV for a spreadsheet.
func (v *View) WriteResults(w io.Writer, placings []room.Placing) error {
	columns := strings.Fields("round rank name result guesses seconds score secret wins total")
	rows := [][]string{each(columns, func(name string) string { return v.T("room.column_" + name) })}
	words := regexp.MustCompile(valueWords) // here, so that the static site is built without regexp
	for _, p := range placings {
		rank, seconds := "", ""
		if p.Rank > 0 {
			rank = strconv.Itoa(p.Rank)
		}
		if p.Found {
			seconds = strconv.Itoa(p.Seconds)
		}
		spaced := strings.Join(strings.Split(string(p.Secret), ""), " ") // or 0123 would lose its 0
		rows = append(rows, []string{
			strconv.Itoa(p.Round), rank, nameCell(p.Name, words),
			v.T("room.result_" + string(p.Result)), strconv.Itoa(p.Guesses), seconds, strconv.Itoa(p.Score),
			withoutFormulas(spaced), strconv.Itoa(p.Total.Wins), strconv.Itoa(p.Total.Score),
		})
	}

	const byteOrderMark = "\uFEFF" // without it, Excel takes the file to be in the system's old encoding
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	return out.WriteAll(rows)
}

// valueWords are those that a spreadsheet in English or Chinese allows in a number, a date or a time.
const valueWords = `(?i)(jan|febr?|mar|apr|may|jun|jul|aug|sept?|oct|nov|dec)(uary|ch|il|e|y|ust|ember|ober)?` +
	`|\pN *([ap]m?|[et])|^(us|nt|hk)\$|[上下]午|[年月日时時点點分秒]`

// nameCell keeps a name such as 007, May 2, TRUE or #N/A from being read as anything but text.
func nameCell(name string, words *regexp.Regexp) string {
	hasWords := strings.ContainsFunc(words.ReplaceAllString(name, ""), unicode.IsLetter)
	isNumber := strings.ContainsFunc(name, unicode.IsDigit) && !hasWords
	isTruth := strings.EqualFold(name, "true") || strings.EqualFold(name, "false")
	isValue := isNumber || isTruth || strings.HasPrefix(name, "#")
	cell := withoutFormulas(name)
	if isValue && cell[0] != '\'' {
		return "'" + cell
	}
	return cell
}

// withoutFormulas puts an apostrophe before what would start a formula. Where
// the decimal mark is a comma, Excel starts a new cell at each semicolon.
func withoutFormulas(text string) string {
	cells := strings.Split(text, ";")
	for i, cell := range cells {
		if strings.IndexAny(strings.TrimLeft(cell, ` "`), "=+-@＝＋－＠") == 0 {
			cells[i] = "'" + cell
		}
	}
	return strings.Join(cells, ";")
}
