package tui

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/moo/moo/internal/view"
)

// A rivalSide is the second side of a board, which a grid draws to the right of the first.
type rivalSide struct {
	rows      []view.Row
	from      int  // the cell where it begins
	cluesOnly bool // its guesses don't fit
}

const boardGap = 2 // room for the "› " of the row

// beside shares the column between two sides, which have their turns' numbers in common.
func (g grid) beside(rival view.Side) grid {
	number := ansi.StringWidth(g.label(""))
	half := (g.column() - number - boardGap) / 2
	g = g.within(number + half)
	g.rival = &rivalSide{rows: rival.Rows, from: g.column() - half}
	if g.turnWidth() > number+half {
		g.rival.from = g.turnWidth() + boardGap
		g.rival.cluesOnly = true
	}
	return g
}

// rivalTurn is empty if the rival has not played that turn. The player's notes are not about its secret.
func (g grid) rivalTurn(number int) string {
	if number > len(g.rival.rows) {
		return ""
	}
	g.marks = nil
	row := g.rival.rows[number-1]
	clue := g.clue(row.Clue)
	switch {
	case row.Pending:
		clue = g.accent().Bold(true).Render("?")
	case row.Doubted:
		clue = problem.Bold(true).Render(ansi.Strip(clue))
	}
	if g.rival.cluesOnly {
		return clue
	}
	return g.tiles(row.Guess, "") + g.clueGap + clue
}

// names heads two sides. It lights the person who is to move, or recalls the secret that the rival is after.
func (g grid) names(sides []view.Side) []string {
	if g.rival == nil {
		return nil
	}
	name := func(side view.Side) string {
		if side.ToMove {
			return g.accent().Bold(true).Render(side.Name)
		}
		return strong.Render(side.Name)
	}
	line := pad(g.label("")+name(sides[0])+" ", g.rival.from) + name(sides[1])
	if sides[1].Seeks != "" {
		line += " " + muted.Render(g.T("tui.seeks", "secret", sides[1].Seeks))
	}
	return []string{line}
}

// friendsEntry draws the second person's row beside the turn that the first has just played.
func (g grid) friendsEntry(firsts string, r row) (line string, cursor int) {
	g.numberWidth = 1
	entry, x := g.entry(r)
	from := g.rival.from - boardGap
	return pad(strings.TrimRight(firsts, " "), from) + entry, from + x
}
