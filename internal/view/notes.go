package view

import (
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

// Notes are the player's marks, and those that one key or tap would add.
type Notes struct {
	Marks    []play.Notes `json:"marks"`     // on the secret as a whole, and then on each position
	CrossOut match.Notes  `json:"cross_out"` // the symbols of every guess that had none
	Deduced  match.Notes  `json:"deduced"`   // the facts that the coach has told
}

func notesOf(s match.State) *Notes {
	return &Notes{
		Marks:    append([]play.Notes{s.Notes}, s.PositionNotes...),
		CrossOut: match.Notes{},
		Deduced:  match.Notes{},
	}
}

func (n *Notes) offer(turns []game.Turn, answers []match.Answer) {
	for _, turn := range turns {
		if turn.Present > 0 {
			continue
		}
		for _, symbol := range turn.Guess {
			n.add(&n.CrossOut, play.Note{Symbol: string(symbol), Mark: play.Out})
		}
	}
	for _, answer := range answers {
		if answer.Fact == nil {
			continue
		}
		for _, step := range answer.Fact.Steps {
			n.add(&n.Deduced, match.NotesOf(step.Facts)...)
		}
	}
}

// add offers notes, but for those that are made or offered already.
func (n *Notes) add(offered *match.Notes, notes ...play.Note) {
	for _, note := range notes {
		isNew := n.Marks[note.Position][note.Symbol] != note.Mark
		if isNew && !slices.Contains(*offered, note) {
			*offered = append(*offered, note)
		}
	}
}
