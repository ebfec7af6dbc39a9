package game

import (
	"slices"
	"strconv"
)

// A Clue is what a player learns from a guess.
type Clue struct {
	// Present counts the symbols of the guess that are in the secret, the placed
	// ones included. Each symbol of the secret answers for one at most.
	Present int `json:"present"`
	// Placed counts the symbols that are also in the right position.
	Placed int `json:"placed"`
}

// String returns the clue as xAyB: x symbols placed, and y present elsewhere.
func (c Clue) String() string {
	return strconv.Itoa(c.Placed) + "A" + strconv.Itoa(c.Present-c.Placed) + "B"
}

// A Turn is a guess with its clue.
type Turn struct {
	Guess Code `json:"guess"`
	Clue
}

// String returns the guess and its clue, such as "1234 1A2B".
// For the clue alone, call t.Clue.String.
func (t Turn) String() string { return string(t.Guess) + " " + t.Clue.String() }

// Compare returns the clue that the guess earns against the secret.
func Compare(secret, guess Code) Clue {
	var clue Clue
	hidden := []rune(secret)
	unmatched := append(make([]rune, 0, MaxLength), hidden...)
	for position, symbol := range []rune(guess) {
		if position < len(hidden) && hidden[position] == symbol {
			clue.Placed++
		}
		if at := slices.Index(unmatched, symbol); at >= 0 {
			clue.Present++
			unmatched[at] = -1
		}
	}
	return clue
}

// Score returns what a win earns after the given number of wrong guesses.
func (r Rules) Score(wrongGuesses int) int {
	return max(0, 100*r.Length-10*wrongGuesses)
}
