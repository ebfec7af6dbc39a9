package tui

import (
	"cmp"
	"errors"
	"slices"

	"github.com/charmbracelet/x/ansi"

	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/view"
)

const sideGap = 2 // room for the "› " of a second person's entry

// ownGrid returns the grid of the player's side, as if it were alone and had no notes.
func (b *board) ownGrid() grid {
	return b.newGrid(b.NarratorOfGame(b.state)).inSentences(b.drawn.Sides[0].Rows)
}

// grid returns the one that the board is drawn in now. Two sides share the column, and their turns' numbers.
func (b *board) grid() grid {
	g := b.ownGrid()
	if len(b.drawn.Sides) > 1 {
		g = g.within(len(g.label("")) + g.half())
	}
	if b.drawn.Ending == nil {
		g.cited = b.cited()
		g.marks = cmp.Or(b.drawn.Notes, new(view.Notes)).Marks
	}
	return g
}

func (g grid) half() int { return (g.column - len(g.label("")) - sideGap) / 2 }

// sides draws the turns, with the entry on the last line until the end. Two sides have their names above them.
func (b *board) sides(g grid) (names, lines []string) {
	from := max(g.column-g.half()-sideGap, g.turnWidth())
	guessesFit := g.turnWidth() <= len(g.label(""))+g.half()
	own := g.turns()
	rival := b.rivalTurns(g, guessesFit)
	if sides := b.drawn.Sides; len(sides) > 1 {
		names = []string{pad(g.label("")+b.name(sides[0])+" ", from+sideGap) + b.name(sides[1])}
		if secret := sides[1].Seeks; secret != "" {
			names[0] += " " + muted.Render(b.T("tui.seeks", "secret", secret))
		}
	}

	switch prompt := b.drawn.Prompt; {
	case prompt == nil:
	case b.typingLine():
		own = append(own, b.input(b.entry))
	case prompt.Side > 0 && guessesFit:
		g.numberWidth = 1
		rival = append(rival, g.entry(b.entry))
	default:
		own = append(own, g.entry(b.entry))
	}
	return names, beside(own, from, rival)
}

// rivalTurns has no marks, as the player's notes are not about that secret.
func (b *board) rivalTurns(g grid, withGuesses bool) (lines []string) {
	if len(b.drawn.Sides) == 1 {
		return nil
	}
	g.marks = nil
	falseClue, isRefused := errors.AsType[*match.FalseClue](b.refusal)
	for i, row := range b.drawn.Sides[1].Rows {
		line := g.clue(row.Clue)
		switch {
		case row.Pending:
			line = b.lit().Render("?")
		case row.Doubted, isRefused && slices.Contains(falseClue.Suspects, i+1):
			line = problem.Bold(true).Render(ansi.Strip(line))
		}
		if withGuesses {
			line = g.tiles(row.Guess, "") + g.clueGap + line
		}
		lines = append(lines, pad("", sideGap)+line)
	}
	return lines
}

// name lights the person who is to move.
func (b *board) name(side view.Side) string {
	if side.ToMove {
		return b.lit().Render(side.Name)
	}
	return strong.Render(side.Name)
}
