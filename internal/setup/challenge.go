// Package setup says which game is played and with what secret.
//
//	challenge.go     rules and a secret
//	changes.go       rules from a name and changes to it
//	symbols.go       an alphabet as people type it
//	secret.go        secrets by chance, seed or date
//	puzzle.go        levels, and the guesses that a puzzle gives
//	id.go, body.go   a challenge as a short text, and the bytes within
package setup

import "github.com/moo/moo/game"

// DefaultGame is played when no game is named.
const DefaultGame = "digits"

// A Challenge is rules and a secret. Game names the rules, or those they started from.
type Challenge struct {
	Game   string     `json:"game"`
	Rules  game.Rules `json:"rules"`
	Secret game.Code  `json:"secret"`
}

// Check returns an error unless the challenge can be played.
func (c Challenge) Check() error {
	if _, ok := game.Named(c.Game); !ok {
		return UnknownGame(c.Game)
	}
	_, err := game.New(c.Rules, c.Secret)
	return err
}

// Choosable returns the rules for a person's secret, which may be a rare word.
func (c Challenge) Choosable() game.Rules {
	c.Rules.RareWords = c.Rules.Words
	return c.Rules
}

// Choose sets a person's secret. A rare word changes the rules, or the coach would rule it out.
func (c *Challenge) Choose(secret game.Code) {
	c.Secret = secret
	if c.Rules.CheckSecret(secret) != nil {
		c.Rules = c.Choosable()
	}
}

// Allows reports whether all of the guesses are legal.
func (c *Challenge) Allows(guesses []game.Code) bool {
	for _, guess := range guesses {
		if c.Rules.CheckGuess(guess) != nil {
			return false
		}
	}
	return true
}

// Custom reports whether the rules differ from those of the named game.
func Custom(name string, rules game.Rules) bool {
	named, _ := game.Named(name)
	return rules != named
}
