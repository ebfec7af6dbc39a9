package match

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/play"
)

// ErrBadMarks refuses marks after the word check that can't be read.
var ErrBadMarks = errors.New("not marks")

// typedMarks are checked in place of the notes, which plain lines don't have.
type typedMarks []logic.Fact

func (typedMarks) isAction() {}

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

// parseMarks reads a line such as "check -12 +7 _4__": 1 and 2 are out, 7 is in, and 4 is second.
// It returns none for a line that does not begin so.
func (m *Match) parseMarks(line string) (marks typedMarks, err error) {
	words := strings.Fields(game.Fold(line))
	if len(words) < 2 || !Check.isTypedAs(strings.TrimPrefix(words[0], "/")) {
		return nil, nil
	}
	for _, word := range words[1:] {
		facts := marksIn([]rune(string(game.Clean(word))), m.play.Rules.Length)
		foreign := func(f logic.Fact) bool { return !strings.Contains(m.play.Rules.Alphabet, f.Symbol) }
		if len(facts) == 0 || slices.ContainsFunc(facts, foreign) {
			return nil, ErrBadMarks
		}
		marks = append(marks, facts...)
	}
	return marks, nil
}

func marksIn(word []rune, length int) (facts []logic.Fact) {
	signs := map[rune]logic.Kind{'+': logic.In, '-': logic.Out}
	for i, symbol := range word {
		switch kind := signs[word[0]]; {
		case kind != "" && i > 0:
			facts = append(facts, logic.Fact{Kind: kind, Symbol: string(symbol)})
		case kind == "" && len(word) == length && symbol != '_':
			facts = append(facts, logic.Fact{Kind: logic.At, Symbol: string(symbol), Position: i + 1})
		}
	}
	return facts
}
