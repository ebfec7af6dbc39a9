package view

import (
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
	case strings.Trim(rules.Alphabet, "0123456789") == "":
		return digits
	case strings.Trim(rules.Alphabet, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == "":
		return letters
	}
	return others
}

// noun returns what the symbols are called, when there are n of them.
func (v *View) noun(rules game.Rules, n int) string {
	return v.T(bySymbols(rules, "noun.digit", "noun.letter", "noun.symbol"), "n", n)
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
	text := v.T(key, "n", rules.Length, "symbols", v.noun(rules, rules.Length), "alphabet", Alphabet(rules.Alphabet))
	if rules.BansLeadingZero() {
		return v.T("secret.no_zero", "secret", text)
	}
	return text
}

// rules explains a game in full, with a worked example that has nothing to do with its secret.
func (v *View) rules(goal string, style Style) []string {
	rules := style.Rules
	guesses := v.T("rules.guess_distinct", "symbol", v.noun(rules, 1))
	if rules.GuessRepeats {
		guesses = v.T("rules.guess_repeats", "symbol", v.noun(rules, 1))
	}
	if rules.BansLeadingZero() {
		guesses = v.Sentences(guesses, v.T("rules.guess_zero"))
	}
	if rules.Words {
		guesses = v.Sentences(v.T("rules.words"), guesses)
	}
	secret, guess := example(rules)
	clue := game.Compare(secret, guess)
	return []string{
		v.Sentences(goal, guesses),
		v.Legend(style),
		v.T("rules.example", "secret", secret, "guess", guess, "clue", v.Clue(clue, style),
			"placed", clue.Placed, "misplaced", clue.Present-clue.Placed),
		v.T("rules.score", "most", rules.Score(0)),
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
