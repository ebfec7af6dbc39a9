package view

import (
	"slices"
	"strings"

	"github.com/moo/moo/game"
)

// Alphabet shortens runs of digits or letters, as in 0–9.
func Alphabet(alphabet string) string {
	var parts []string
	for symbols := []rune(alphabet); len(symbols) > 0; {
		run := 1
		for run < len(symbols) && symbols[run] == symbols[run-1]+1 && symbols[run] < 128 {
			run++
		}
		if run < 5 {
			run = 1
			parts = append(parts, string(symbols[0]))
		} else {
			parts = append(parts, string(symbols[0])+"–"+string(symbols[run-1]))
		}
		symbols = symbols[run:]
	}
	return strings.Join(parts, " ")
}

// bySymbols chooses a message's key by what the symbols are.
func bySymbols(rules game.Rules, digits, letters, others string) string {
	switch {
	case rules.Alphabet == "": // the game is not known
	case strings.Trim(rules.Alphabet, "0123456789") == "":
		return digits
	case strings.Trim(rules.Alphabet, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == "":
		return letters
	}
	return others
}

// Secret describes the secrets that the rules allow.
func (v *View) Secret(rules game.Rules) string {
	key := "secret.distinct"
	switch {
	case rules.RareWords:
		key = "secret.any_word"
	case rules.Words:
		key = "secret.word"
	case rules.Repeats:
		key = "secret.repeats"
	}
	noun := v.narrator("", rules, nil).noun(rules.Length)
	text := v.T(key, "n", rules.Length, "symbols", noun, "alphabet", Alphabet(rules.Alphabet))
	if rules.BansLeadingZero() {
		return v.T("secret.no_zero", "secret", text)
	}
	return text
}

// help explains a game in full, with a worked example that has nothing to do with its secret.
func (n Narrator) help(goal string) []string {
	guesses := n.T("rules.guess_distinct", "symbol", n.noun(1))
	if n.Rules.GuessRepeats {
		guesses = n.T("rules.guess_repeats", "symbol", n.noun(1))
	}
	if n.Rules.BansLeadingZero() {
		guesses = n.Sentences(guesses, n.T("rules.guess_zero"))
	}
	if n.Rules.Words {
		guesses = n.Sentences(n.T("rules.words"), guesses)
	}
	e := ExampleOf(n.Rules)
	return []string{
		n.Sentences(goal, guesses),
		n.Legend(),
		n.T("rules.example", "secret", e.Secret, "guess", e.Guess, "clue", n.Clue(e.Clue),
			"placed", e.Placed, "misplaced", e.Present-e.Placed),
		n.T("rules.score", "most", n.Rules.Score(0)),
	}
}

// example returns a guess that, room permitting, keeps one symbol, swaps two and changes one.
func example(rules game.Rules) (secret, guess game.Code) {
	if rules.Words {
		return "HEART", "TRAIN"
	}
	secret = rules.Secret(rules.Secrets() * 17 / 23)
	symbols := []rune(secret)
	if len(symbols) >= 3 {
		symbols[1], symbols[2] = symbols[2], symbols[1]
	}
	for _, other := range rules.Alphabet {
		if len(symbols) != 3 && !strings.ContainsRune(string(secret), other) {
			symbols[len(symbols)-1] = other
		}
	}
	return secret, game.Code(symbols)
}

// exampleClue has two counts that differ, room permitting, so that it shows which is which.
func exampleClue(rules game.Rules) game.Clue {
	return game.Clue{Present: min(rules.Length, 3), Placed: min(rules.Length-1, 1)}
}

// An Example shows why a guess gets its clue.
type Example struct {
	game.Turn
	Secret  game.Code `json:"secret"`
	Matches []int     `json:"matches"` // for each symbol of the guess, the index of the secret's that it counts for, or -1
}

// ExampleOf returns the one for some rules. Unlike a board, it needs no word list.
func ExampleOf(rules game.Rules) Example {
	secret, guess := example(rules)
	return Example{game.Turn{Guess: guess, Clue: game.Compare(secret, guess)}, secret, matches(secret, guess)}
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
