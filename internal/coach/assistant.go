package coach

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/notation"
)

// ErrNoSuchTurn refuses to undo or correct a turn that was never played.
var ErrNoSuchTurn = errors.New("no such turn")

// An Assistant is a record that grows as its player types. Like a number, it is
// never changed: each step returns another, or on an error the same.
type Assistant struct {
	Reading
	source Source
	bare   notation.Order
	draft  *notation.Draft // the clues with their labels, since a later one can change what a B means
}

// NewAssistant returns an empty record, whose bare numbers are in the given order unless the source has one.
func NewAssistant(source Source, bare notation.Order) (Assistant, error) {
	a := Assistant{source: source, bare: bare, draft: &notation.Draft{}}
	return a.WithTurns(nil, false)
}

// WithTurns returns the assistant with these turns in place of its own.
func (a Assistant) WithTurns(turns []game.Turn, placedOnly bool) (Assistant, error) {
	return a.replace(0, len(a.Turns), notation.DraftOf(turns, placedOnly, a.source.Names))
}

// replace puts other turns in place of those from i up to j.
func (a Assistant) replace(i, j int, other *notation.Draft) (Assistant, error) {
	draft := a.draft.Replace(i, j, other, notation.Options{Order: a.source.Clues, Bare: a.bare})
	reading, err := a.source.onlyReading(draft)
	if err == nil {
		_, err = reading.start() // the rules may be too large
	}
	if err != nil {
		return a, withoutLine(err)
	}
	a.Reading = reading
	a.draft = draft
	return a, nil
}

// withoutLine drops the line number from an error about what the player has just typed.
func withoutLine(err error) error {
	if failure, ok := errors.AsType[*notation.Error](err); ok {
		failure.Line = 0
	}
	return err
}

// Add takes a guess with its clue, or the clue alone for the proposed guess.
func (a Assistant) Add(text string, proposed game.Code) (Assistant, error) {
	return a.put(len(a.Turns), len(a.Turns), text, proposed)
}

// AddRecord takes the turns of a whole record.
func (a Assistant) AddRecord(ctx context.Context, text string) (Assistant, error) {
	reading, err := a.source.ReadFile(ctx, text)
	if err != nil {
		return a, err
	}
	return a.replace(len(a.Turns), len(a.Turns), notation.DraftOf(reading.Turns, reading.PlacedOnly, reading.Names))
}

// longestEntry is more bytes than any one turn takes, and few enough to read at once, with no context to stop it.
const longestEntry = 4096

// put reads one turn in place of those from i up to j. A clue alone is for the guess.
func (a Assistant) put(i, j int, text string, guess game.Code) (Assistant, error) {
	if len(text) > longestEntry {
		return a, &notation.Error{Reason: notation.Unreadable}
	}
	if clue, ok := notation.ParseClue(text, guess); ok && guess != "" {
		// A two-digit guess and one count look like a clue, so it may still be a turn.
		next, err := a.replace(i, j, clue)
		if err == nil || a.Rules.Length > 2 {
			return next, err
		}
	}
	o := notation.Options{OnlyTurns: true}
	if len(a.Turns) > j-i {
		o.Length = a.Rules.Length
	}
	turn, err := a.source.parse(context.Background(), text, o)
	if err != nil {
		return a, withoutLine(err)
	}
	if turn.Len() != 1 {
		return a, &notation.Error{Reason: notation.Unreadable}
	}
	return a.replace(i, j, turn)
}

// Undo drops the last turn.
func (a Assistant) Undo() (Assistant, error) {
	if len(a.Turns) == 0 {
		return a, ErrNoSuchTurn
	}
	return a.replace(len(a.Turns)-1, len(a.Turns), &notation.Draft{})
}

// Fix takes a turn's number, and then its right clue, or guess and clue. The other turns stay.
func (a Assistant) Fix(text string) (Assistant, error) {
	number, rest := CutTurnNumber(text)
	if number < 1 || number > len(a.Turns) || rest == "" {
		return a, ErrNoSuchTurn
	}
	return a.put(number-1, number, rest, a.Turns[number-1].Guess)
}

// CutTurnNumber splits what follows "fix" into a turn's number, or 0, and the rest.
func CutTurnNumber(text string) (number int, rest string) {
	text = strings.TrimSpace(game.Fold(text))
	rest = strings.TrimLeft(text, "0123456789")
	number, _ = strconv.Atoi(text[:len(text)-len(rest)])
	return number, strings.TrimLeft(rest, " .:)")
}
