package play

import (
	"maps"
	"slices"
	"strings"
)

// A Mark is a player's note on a symbol.
type Mark string

// The marks.
const (
	Out    Mark = "out"
	In     Mark = "in"
	Unsure Mark = "unsure"
)

// Marks lists the marks in the order that front ends step through them.
var Marks = []Mark{Out, In, Unsure}

// Notes are marks by symbol.
type Notes map[string]Mark

// A Note marks a symbol, or clears it if the mark is empty.
type Note struct {
	Symbol   string `json:"symbol"`
	Position int    `json:"position,omitempty"` // from 1; 0 for the secret as a whole
	Mark     Mark   `json:"mark"`
}

// CanNote reports whether the note's symbol, position and mark all exist.
func (p *Play) CanNote(n Note) bool {
	isSymbol := slices.Contains(strings.Split(p.Rules.Alphabet, ""), n.Symbol)
	isPosition := n.Position >= 0 && n.Position <= p.Rules.Length
	isMark := n.Mark == "" || slices.Contains(Marks, n.Mark)
	return isSymbol && isPosition && isMark
}

// AddNote takes a note that passes CanNote.
func (p *Play) AddNote(n Note) {
	if n.Position == 0 {
		p.Notes = p.Notes.with(n)
		return
	}
	byPosition := p.NotesByPosition()
	byPosition[n.Position-1] = byPosition[n.Position-1].with(n)
	p.PositionNotes = byPosition
}

// NotesByPosition returns a copy of the notes on each position, even if it has none.
func (p *Play) NotesByPosition() []Notes {
	all := make([]Notes, p.Rules.Length)
	copy(all, p.PositionNotes)
	for i, notes := range all {
		all[i] = notes.Clone()
	}
	return all
}

// Clone returns a copy that is never nil.
func (notes Notes) Clone() Notes {
	clone := Notes{}
	maps.Copy(clone, notes)
	return clone
}

func (notes Notes) with(n Note) Notes {
	changed := notes.Clone()
	if n.Mark == "" {
		delete(changed, n.Symbol)
	} else {
		changed[n.Symbol] = n.Mark
	}
	return changed
}
