package game

import "slices"

// A Result is where a game stands.
type Result string

// The results of a game.
const (
	Playing Result = "playing"
	Won     Result = "won"
	Lost    Result = "lost"
)

// A Game is one secret and the turns played against it.
type Game struct {
	rules  Rules
	secret Code
	turns  []Turn
	result Result
}

// New starts a game. It returns an [*Error] for bad rules or an illegal secret.
func New(rules Rules, secret Code) (*Game, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	if err := rules.CheckSecret(secret); err != nil {
		return nil, err
	}
	return &Game{rules: rules, secret: secret, result: Playing}, nil
}

// Guess plays a turn. A refused guess gives an [*Error] and costs no try.
func (g *Game) Guess(guess Code) (Clue, error) {
	if g.result != Playing {
		return Clue{}, &Error{Reason: GameOver}
	}
	if err := g.rules.CheckGuess(guess); err != nil {
		return Clue{}, err
	}
	clue := Compare(g.secret, guess)
	g.turns = append(g.turns, Turn{guess, clue})
	switch {
	case guess == g.secret:
		g.result = Won
	case len(g.turns) == g.rules.Tries:
		g.result = Lost
	}
	return clue, nil
}

// GiveUp ends a game in progress as a loss.
func (g *Game) GiveUp() {
	if g.result == Playing {
		g.result = Lost
	}
}

// Turns returns the turns played so far.
func (g *Game) Turns() []Turn { return slices.Clone(g.turns) }

// Result returns where the game stands.
func (g *Game) Result() Result { return g.result }

// Score returns the score of a won game, and 0 for any other.
func (g *Game) Score() int {
	if g.result != Won {
		return 0
	}
	return g.rules.Score(len(g.turns) - 1)
}
