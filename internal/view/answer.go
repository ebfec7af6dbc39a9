package view

import (
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/notation"
	"github.com/moo/moo/internal/play"
)

// NarratorOfGame returns a narrator of the clues that a game has given.
func (v *View) NarratorOfGame(s match.State) Narrator { return v.narrator(v.StyleOf(s), s.Known()) }

// A Told is an answer with its words, as programs and the page get it.
type Told struct {
	match.Answer
	Fact    *Fact  `json:"fact,omitempty"`
	Message string `json:"message"`
}

// Told returns an answer with its words.
func (v *View) Told(a match.Answer, s match.State) Told {
	return Told{a, v.NarratorOfGame(s).fact(a.Fact), v.Answer(a, s)}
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
		return v.left(a.Left.Candidates, a.Left.Examples, nil)
	case a.Hint != nil:
		return v.NarratorOfGame(s).hint(*a.Hint)
	}
	return v.NarratorOfGame(s).deduction(a.Fact)
}

// left counts the candidates, and lists the first few. Those in names are several words each, so they are fewer.
func (v *View) left(candidates int, examples []game.Code, names notation.Names) string {
	const mostInSymbols, mostInNames = 10, 5
	most, gap := mostInSymbols, " "
	if names != nil {
		most = mostInNames
		gap = v.T("record.codes_gap")
	}
	var list []string
	for _, code := range examples[:min(len(examples), most)] {
		list = append(list, names.Spell(code))
	}
	if candidates > len(list) {
		list = append(list, "…")
	}
	return v.T("left.count", "n", candidates, "list", strings.Join(list, gap))
}
