// Package setup says which game is played and with what secret: rules from a
// name and changes to it, secrets by chance, seed or date, and game ids.
package setup

import (
	"fmt"

	"github.com/moo/moo/game"
)

// DefaultGame is played when no game is named.
const DefaultGame = "digits"

// A Challenge is rules and a secret. Game names the rules, or those they started from.
type Challenge struct {
	Game   string     `json:"game"`
	Rules  game.Rules `json:"rules"`
	Secret game.Code  `json:"secret"`
}

// Custom reports whether the rules differ from those of the named game.
func Custom(name string, rules game.Rules) bool {
	named, _ := game.Named(name)
	return rules != named
}

// Changes are the rule flags. A nil field leaves its rule alone.
type Changes struct {
	Alphabet     *string `json:"alphabet"`
	Length       *int    `json:"length"`
	Tries        *int    `json:"tries"`
	Repeats      *bool   `json:"repeats"`
	GuessRepeats *bool   `json:"guess_repeats"`
	LeadingZero  *bool   `json:"leading_zero"`
	// Symbols is the alphabet as people type it. Alphabet is taken to the letter, as programs rely on.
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
	change(&rules.Alphabet, c.Alphabet)
	if c.Symbols != nil {
		rules.Alphabet = ParseSymbols(*c.Symbols)
	}
	change(&rules.Length, c.Length)
	change(&rules.Tries, c.Tries)
	change(&rules.Repeats, c.Repeats)
	rules = Guessable(rules)
	change(&rules.GuessRepeats, c.GuessRepeats)
	change(&rules.LeadingZero, c.LeadingZero)
	rules.Alphabet = game.Fold(rules.Alphabet)
	return rules, rules.Validate()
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

// Check returns an error unless the challenge can be played.
func (p Challenge) Check() error {
	if _, ok := game.Named(p.Game); !ok {
		return UnknownGame(p.Game)
	}
	_, err := game.New(p.Rules, p.Secret)
	return err
}
