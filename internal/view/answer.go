package view

import (
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// NarratorOfGame returns a narrator of the clues that a game has given.
func (v *View) NarratorOfGame(s match.State) Narrator { return v.Narrator(v.StyleOf(s), s.Known()) }

// A Told is an answer with its words, as programs and the page get it.
type Told struct {
	match.Answer
	Fact    *Fact  `json:"fact,omitempty"`
	Message string `json:"message"`
}

// Told returns an answer with its words.
func (v *View) Told(a match.Answer, s match.State) Told {
	return Told{a, v.NarratorOfGame(s).Fact(a.Fact), v.Answer(a, s)}
}

// AllTold is Told for many answers.
func (v *View) AllTold(answers []match.Answer, s match.State) []Told {
	all := []Told{}
	for _, a := range answers {
		all = append(all, v.Told(a, s))
	}
	return all
}

// Answer puts the coach's answer in a game into words.
func (v *View) Answer(a match.Answer, s match.State) string {
	switch {
	case s.Kind == play.PuzzleKind && a.Fact == nil:
		return v.T("puzzle.all_told")
	case a.Left != nil:
		return v.left(a.Left.Candidates, a.Left.Examples)
	case a.Hint != nil:
		return v.hint(*a.Hint, v.NarratorOfGame(s))
	}
	return v.NarratorOfGame(s).deduction(a.Fact)
}

func (v *View) left(candidates int, examples []game.Code) string {
	const mostListed = 10
	var list []string
	for _, code := range examples[:min(len(examples), mostListed)] {
		list = append(list, string(code))
	}
	if candidates > len(list) {
		list = append(list, "…")
	}
	return v.T("left.count", "n", candidates, "list", strings.Join(list, " "))
}
