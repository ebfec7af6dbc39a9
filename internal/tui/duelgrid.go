package tui

import (
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// A rivalSide is the second board of a duel, which a grid draws to the right of the first.
type rivalSide struct {
	turns     []game.Turn
	pending   game.Code
	suspects  []int // turns whose clue may be the false one
	from      int   // the cell where it begins
	cluesOnly bool  // its guesses don't fit
}

const boardGap = 2 // room for the "› " of the row

// besideRival shares the column between two boards, which have their turns' numbers in common.
func (g grid) besideRival(d *match.DuelState) grid {
	number := ansi.StringWidth(g.label(""))
	half := (g.column() - number - boardGap) / 2
	g = g.within(number + half)
	g.rival = &rivalSide{turns: d.Turns, pending: d.Pending, from: g.column() - half}
	if g.turnWidth() > number+half {
		g.rival.from = g.turnWidth() + boardGap
		g.rival.cluesOnly = true
	}
	return g
}

// rivalTurn is empty if the rival has not played that turn. The player's notes are not about its secret.
func (g grid) rivalTurn(number int) string {
	g.notes = nil
	g.positions = nil
	var guess game.Code
	var clue string
	switch r := g.rival; {
	case number <= len(r.turns):
		guess = r.turns[number-1].Guess
		clue = g.clue(r.turns[number-1].Clue)
	case r.pending != "":
		guess = r.pending
		clue = g.accent().Bold(true).Render("?")
	default:
		return ""
	}
	if slices.Contains(g.rival.suspects, number) {
		clue = problem.Bold(true).Render(ansi.Strip(clue))
	}
	if g.rival.cluesOnly {
		return clue
	}
	return g.tiles(guess, "") + g.clueGap + clue
}

// sides names the two boards. It lights the person who is to move, or recalls the secret that moo is after.
func (g grid) sides(s match.State) []string {
	if g.rival == nil {
		return nil
	}
	name := func(text string, move play.Move) string {
		if twoPeople(s) && awaits(s, move) {
			return g.accent().Bold(true).Render(text)
		}
		return strong.Render(text)
	}
	player, rival := g.Sides(s)
	line := pad(g.label("")+name(player, play.PlayerGuesses)+" ", g.rival.from) + name(rival, play.RivalGuesses)
	if s.Duel.Mine != "" && !twoPeople(s) {
		line += " " + muted.Render(g.T("tui.seeks", "secret", s.Duel.Mine))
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
