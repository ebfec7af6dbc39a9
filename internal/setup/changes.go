package setup

import (
	"fmt"

	"github.com/moo/moo/game"
)

// Changes are the rule flags. A nil field leaves its rule alone.
type Changes struct {
	Alphabet     *string `json:"alphabet"`
	Length       *int    `json:"length"`
	Tries        *int    `json:"tries"`
	Repeats      *bool   `json:"repeats"`
	GuessRepeats *bool   `json:"guess_repeats"`
	LeadingZero  *bool   `json:"leading_zero"`
	RareWords    *bool   `json:"rare_words,omitempty"`
	// Symbols is the alphabet as people type it. Alphabet is exact, for programs.
	Symbols *string `json:"symbols,omitempty"`
}

// ChangesTo returns the changes that turn any rules into these.
func ChangesTo(r game.Rules) Changes {
	return Changes{
		Alphabet:     &r.Alphabet,
		Length:       &r.Length,
		Tries:        &r.Tries,
		Repeats:      &r.Repeats,
		GuessRepeats: &r.GuessRepeats,
		LeadingZero:  &r.LeadingZero,
		RareWords:    &r.RareWords,
	}
}

// An UnknownGame is a name that no game has.
type UnknownGame string

func (name UnknownGame) Error() string { return fmt.Sprintf("no game %q", string(name)) }

// Rules returns the named game's rules with the changes made, if they can work.
func (c Changes) Rules(name string) (game.Rules, error) {
	rules, ok := game.Named(name)
	if !ok {
		return rules, UnknownGame(name)
	}
	return c.Apply(rules)
}

// Apply makes the changes, and checks the result.
func (c Changes) Apply(rules game.Rules) (game.Rules, error) {
	change(&rules.Alphabet, c.ChosenAlphabet())
	change(&rules.Length, c.Length)
	change(&rules.Tries, c.Tries)
	change(&rules.Repeats, c.Repeats)
	rules = Guessable(rules)
	change(&rules.GuessRepeats, c.GuessRepeats)
	change(&rules.LeadingZero, c.LeadingZero)
	change(&rules.RareWords, c.RareWords)
	return rules, rules.Validate()
}

// ChosenAlphabet returns the folded alphabet that Symbols or Alphabet gives, or nil.
func (c Changes) ChosenAlphabet() *string {
	switch {
	case c.Symbols != nil:
		return new(parseSymbols(*c.Symbols))
	case c.Alphabet != nil:
		return new(game.Fold(*c.Alphabet))
	}
	return nil
}

// Guessable lets guesses repeat a symbol if secrets may, or no guess could win.
func Guessable(rules game.Rules) game.Rules {
	rules.GuessRepeats = rules.GuessRepeats || rules.Repeats
	return rules
}

func change[T any](rule, to *T) {
	if to != nil {
		*rule = *to
	}
}
