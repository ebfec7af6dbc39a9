package coach

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/notation"
)

// ErrNoSuchTurn refuses to undo or correct a turn that was never played.
var ErrNoSuchTurn = errors.New("no such turn")

// An Assistant is a record that grows as its player types. Like a number, it is
// never changed: each step returns another.
type Assistant struct {
	Reading
	source Source
	bare   notation.Order
	lines  []string // one for each turn, as typed
}

// NewAssistant returns an empty record, whose bare numbers are in the given order unless the source has one.
func NewAssistant(source Source, bare notation.Order) (Assistant, error) {
	a := Assistant{source: source, bare: bare}
	return a.with(nil)
}

// with reads all the lines anew, since a later one can change what a B means.
func (a Assistant) with(lines []string) (Assistant, error) {
	reading, err := a.source.read(strings.Join(lines, "\n"), notation.Options{Bare: a.bare, OnlyTurns: true})
	if err == nil && len(reading.Turns) != len(lines) {
		err = &notation.Error{Reason: notation.Unreadable}
	}
	if failure, ok := errors.AsType[*notation.Error](err); ok {
		failure.Line = 0 // the player has just typed it
	}
	if err == nil {
		_, err = reading.start()
	}
	if err != nil {
		return a, err
	}
	a.Reading, a.lines = reading, lines
	return a, nil
}

// Add takes a guess with its clue, or the clue alone for the proposed guess.
func (a Assistant) Add(text string, proposed game.Code) (Assistant, error) {
	return a.put(len(a.lines), text, proposed)
}

// AddRecord takes the turns of a whole record.
func (a Assistant) AddRecord(text string) (Assistant, error) {
	reading, err := a.source.ReadFile(text)
	if err != nil {
		return a, err
	}
	lines := slices.Clone(a.lines)
	for _, turn := range reading.Turns {
		lines = append(lines, notation.Write(turn))
	}
	if reading.PlacedOnly {
		a.source.Clues = notation.PlacedOnly
	}
	return a.with(lines)
}

func (a Assistant) put(index int, text string, guess game.Code) (Assistant, error) {
	replaced := func(line string) []string {
		return slices.Replace(slices.Clone(a.lines), index, min(index+1, len(a.lines)), line)
	}
	if guess != "" && notation.IsClue(text) {
		// A two-digit guess and one count look like a clue, so it may still be a turn.
		next, err := a.with(replaced(string(guess) + " > " + text))
		if err == nil || a.Rules.Length > 2 {
			return next, err
		}
	}
	return a.with(replaced(text))
}

// Undo drops the last turn.
func (a Assistant) Undo() (Assistant, error) {
	if len(a.lines) == 0 {
		return a, ErrNoSuchTurn
	}
	return a.with(a.lines[:len(a.lines)-1])
}

// Fix takes a turn's number, and then its right clue, or guess and clue. The other turns stay.
func (a Assistant) Fix(text string) (Assistant, error) {
	text = strings.TrimSpace(game.Fold(text))
	rest := strings.TrimLeft(text, "0123456789")
	number, _ := strconv.Atoi(text[:len(text)-len(rest)])
	if rest = strings.TrimLeft(rest, " .:)"); number < 1 || number > len(a.lines) || rest == "" {
		return a, ErrNoSuchTurn
	}
	return a.put(number-1, rest, a.Turns[number-1].Guess)
}

// Solved reports whether the last turn won, with a secret that fits all the others.
func (a Assistant) Solved() bool {
	if len(a.Turns) == 0 {
		return false
	}
	last := a.Turns[len(a.Turns)-1]
	broken, _ := a.Broken(last.Guess)
	return broken == 0 && a.Rules.CheckSecret(last.Guess) == nil
}
