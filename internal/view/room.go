package view

import (
	"encoding/csv"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/room"
)

// RoundOutcome says who won a round. It is empty until that is over.
func (v *View) RoundOutcome(s room.Sight) string {
	if !s.Over {
		return ""
	}
	first := slices.IndexFunc(s.Seats, func(seat room.Standing) bool { return seat.Rank == 1 })
	if first < 0 && s.Kind == room.Duel { // the winner has been removed
		return v.T("room.round_over")
	}
	if first < 0 {
		return v.T("room.nobody_won")
	}
	winner := s.Seats[first]
	if winner.Result == play.Drawn {
		return v.T("room.drawn")
	}
	return v.T("room.won_by", "name", winner.Name)
}

// WriteResults writes a room's results as CSV for a spreadsheet.
func (v *View) WriteResults(w io.Writer, placings []room.Placing) error {
	var heading []string
	for column := range strings.FieldsSeq("round rank name result guesses seconds score secret wins total") {
		heading = append(heading, v.T("room.column_"+column))
	}
	rows := [][]string{heading}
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
			strconv.Itoa(p.Round), rank, nameCell(p.Name), v.T("room.result_" + string(p.Result)), strconv.Itoa(p.Guesses), seconds,
			strconv.Itoa(p.Score), withoutFormulas(spaced), strconv.Itoa(p.Total.Wins), strconv.Itoa(p.Total.Score),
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

// nameCell also keeps a name such as 007 or 3/4 from being read as a number or a date.
func nameCell(name string) string {
	isNumeric := func(r rune) bool { return !unicode.IsLetter(r) || r == 'e' || r == 'E' }
	cell := withoutFormulas(name)
	if strings.ContainsAny(name, "0123456789") && strings.TrimFunc(name, isNumeric) == "" && cell[0] != '\'' {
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
