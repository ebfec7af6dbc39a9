package setup

import (
	"slices"

	"github.com/moo/moo/game"
)

// DefaultPuzzle is the game of a puzzle when none is named.
const DefaultPuzzle = "lock"

const mostGiven = 100

// A Level is how hard a puzzle or a rival is.
type Level string

// The levels.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Expert Level = "expert"
)

// Levels lists the levels. Ids hold one as its place here, so the list may only grow at its end.
var Levels = []Level{Easy, Medium, Expert}

// A Puzzle is the guesses that are given with a challenge. Their clues follow from its secret.
type Puzzle struct {
	Level Level       `json:"level"`
	Given []game.Code `json:"given"`
}

// TurnsOf returns guesses with the clues that a secret gives them.
func TurnsOf(secret game.Code, guesses []game.Code) []game.Turn {
	turns := make([]game.Turn, len(guesses))
	for i, guess := range guesses {
		turns[i] = game.Turn{Guess: guess, Clue: game.Compare(secret, guess)}
	}
	return turns
}

// Suits reports whether the puzzle can be shown with a challenge. It does not count the answers.
func (p *Puzzle) Suits(c Challenge) bool {
	given := len(p.Given) <= mostGiven && c.Allows(p.Given) && !slices.Contains(p.Given, c.Secret)
	return given && slices.Contains(Levels, p.Level)
}
