package match

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/learn"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
)

// Notes are marks to make, all at once.
type Notes []play.Note

func (notes Notes) do(_ context.Context, m *Match, _ *Outcome) error {
	notes = slices.Clone(notes)
	for i := range notes {
		notes[i].Symbol = m.play.Rules.Fold(notes[i].Symbol)
		if !m.play.CanNote(notes[i]) {
			return refuse.BadNote
		}
	}
	return m.change(notes.addTo)
}

func (notes Notes) addTo(p *play.Play) {
	for _, note := range notes {
		p.AddNote(note)
	}
}

// noteKinds gives the fact that a mark claims: on the secret as a whole, and on a position.
var noteKinds = map[play.Mark][2]logic.Kind{play.In: {logic.In, logic.At}, play.Out: {logic.Out, logic.NotAt}}

// marks returns what the player's notes claim, always in the same order.
func (m *Match) marks() (facts []logic.Fact) {
	for position, notes := range append([]play.Notes{m.play.Notes}, m.play.PositionNotes...) {
		for _, symbol := range slices.Sorted(maps.Keys(notes)) {
			if kinds, ok := noteKinds[notes[symbol]]; ok {
				facts = append(facts, logic.Fact{Kind: kinds[min(position, 1)], Symbol: symbol, Position: position})
			}
		}
	}
	return facts
}

// NotesOf returns the marks that some facts make. A count of several symbols has none.
func NotesOf(facts []logic.Fact) (notes Notes) {
	marks := map[logic.Kind]play.Mark{logic.In: play.In, logic.At: play.In, logic.Out: play.Out, logic.NotAt: play.Out}
	for _, fact := range facts {
		if mark := marks[fact.Kind]; mark != "" {
			notes = append(notes, play.Note{Symbol: fact.Symbol, Position: fact.Position, Mark: mark})
		}
		if fact.Kind == logic.At {
			notes = append(notes, play.Note{Symbol: fact.Symbol, Mark: play.In})
		}
	}
	return notes
}

// checkTyped asks about typed marks in place of the notes, which plain lines don't have.
// "-12 +7 _4__" says that 1 and 2 are out, 7 is in, and 4 is second.
func (m *Match) checkTyped(words []string, o *Outcome) error {
	var all []logic.Fact
	for _, word := range words {
		kind := logic.At
		if signed, ok := map[byte]logic.Kind{'+': logic.In, '-': logic.Out}[word[0]]; ok {
			kind, word = signed, word[1:]
		}
		marks, _ := readMarks(kind, m.play.Rules, word)
		if len(marks) == 0 {
			return refuse.BadMarks
		}
		all = append(all, marks...)
	}
	return m.ask(Check, all, o)
}

// readMarks reads symbols, or for marks on positions, a row such as _4__.
func readMarks(kind logic.Kind, rules game.Rules, text string) (marks []logic.Fact, err error) {
	symbols := []rune(rules.Clean(text))
	isRow := learn.HasPosition(kind)
	if isRow && len(symbols) > 0 && len(symbols) != rules.Length {
		return nil, refuse.NotARow
	}
	for i, symbol := range symbols {
		switch isSymbol := strings.ContainsRune(rules.Alphabet, symbol); {
		case isSymbol && !isRow:
			marks = append(marks, logic.Fact{Kind: kind, Symbol: string(symbol)})
		case isSymbol && symbol != '_':
			marks = append(marks, logic.Fact{Kind: kind, Symbol: string(symbol), Position: i + 1})
		case !strings.ContainsRune("_.。-+?*", symbol):
			return nil, &game.Error{Reason: game.ForeignSymbol, Symbol: symbol}
		}
	}
	return marks, nil
}
