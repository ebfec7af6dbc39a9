package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
)

// A Grid is a game's clues without its guesses, to share.
type Grid struct {
	Count string // such as 4/10; empty if the count is not the result
	Rows  []string
}

func (k solo) grid() Grid {
	const mostRows = 14
	s := k.s
	count, tries := "X", "∞"
	if s.Result == game.Won {
		count = strconv.Itoa(s.Guesses)
	}
	if s.Tries > 0 {
		tries = strconv.Itoa(s.Tries)
	}
	g := Grid{Count: count + "/" + tries}
	for i, turn := range s.Turns {
		switch {
		case len(s.Turns) <= mostRows, i+1 < mostRows/2, i >= len(s.Turns)-mostRows/2:
			g.Rows = append(g.Rows, pegs(turn.Clue, s.Length, "🟢", "🟡", "⚪"))
		case i+1 == mostRows/2:
			g.Rows = append(g.Rows, "…")
		}
	}
	return g
}

// share returns a result to paste into a chat, with neither the secret nor a guess in it.
func (v *View) share(s match.State, h Heading, g Grid) string {
	first := v.T("share.result", "title", h.Title, "result", h.Result)
	if g.Count != "" {
		first = v.T("share.heading", "title", h.Title, "count", g.Count, "score", s.Score)
	}
	return strings.Join(append([]string{first}, g.Rows...), "\n")
}

// Invitation says how a friend can play the same game in a terminal, if they can.
func (v *View) Invitation(s match.State) string {
	if s.ID == "" {
		return ""
	}
	return v.T("end.invite", "command", s.Invitation().Command)
}

// Farewell is what stays on a terminal after a game, finished or left.
func (v *View) Farewell(b Board) []string {
	e := b.Ending
	switch {
	case e == nil && b.Warning == "":
		return []string{v.Sentences(v.T("end.goodbye"), v.T("end.left_saved"))}
	case e == nil:
		return []string{v.Sentences(v.T("end.left"), v.T("end.goodbye"))}
	}
	review := ""
	if e.Review != "" && b.Warning == "" {
		review = v.T("end.review", "id", e.Review)
	}
	lines := Lines(e.Outcome, e.Standing)
	if e.Solution != nil {
		lines = slices.Concat(lines, []string{v.T("puzzle.solution")}, e.Solution.Lines())
	}
	return slices.Concat(lines, []string{"", e.Share, ""}, Lines(e.Invitation, review))
}

// Lines returns the texts that are not empty.
func Lines(texts ...string) []string {
	return slices.DeleteFunc(texts, func(text string) bool { return text == "" })
}
