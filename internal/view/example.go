package view

import (
	"slices"

	"github.com/moo/moo/game"
)

// An Example shows why a guess gets its clue.
type Example struct {
	game.Turn
	Secret  game.Code `json:"secret"`
	Matches []int     `json:"matches"` // for each symbol of the guess, the index of the secret's that it counts for, or -1
}

// Sample shows what a game's codes look like. Unlike a board, it needs no word list.
func Sample(rules game.Rules) game.Code {
	secret, _ := example(rules)
	return secret
}

func exampleOf(rules game.Rules) *Example {
	secret, guess := example(rules)
	return &Example{game.Turn{Guess: guess, Clue: game.Compare(secret, guess)}, secret, matches(secret, guess)}
}

// matches uses each symbol of the secret once, and for a placed one first.
func matches(secret, guess game.Code) []int {
	const used = -1
	unmatched, symbols := []rune(secret), []rune(guess)
	found := slices.Repeat([]int{-1}, len(symbols))
	for i, symbol := range symbols {
		if unmatched[i] == symbol {
			found[i] = i
			unmatched[i] = used
		}
	}
	for i, symbol := range symbols {
		if at := slices.Index(unmatched, symbol); at >= 0 && found[i] < 0 {
			found[i] = at
			unmatched[at] = used
		}
	}
	return found
}
