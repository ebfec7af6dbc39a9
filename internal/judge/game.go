package judge

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/notation"
)

// A Reason is how a bot failed a game.
type Reason string

// The reasons.
const (
	Illegal Reason = "illegal" // it wrote a line that is no legal guess
	Timeout Reason = "timeout"
	Exit    Reason = "exit" // its output ended before it had won
	Tries   Reason = "tries"
)

// A Game is what a bot did against one secret. A won game has nothing more than its turns.
type Game struct {
	Secret game.Code   `json:"secret"`
	Reason Reason      `json:"reason"`
	Turns  []game.Turn `json:"turns"`
	Stderr string      `json:"stderr"`           // the end of it
	Line   string      `json:"line,omitempty"`   // the start of the illegal one
	Status string      `json:"status,omitempty"` // of the exit, in the system's words

	Refusal error `json:"-"` // of the illegal line
}

// Orders lists the ways to tell a clue from which a bot can see that it has won.
var Orders = []notation.Order{notation.PlacedMisplaced, notation.PresentPlaced, notation.PlacedPresent, notation.PlacedOnly}

// Tell returns a clue as the bot reads it.
func (t Trial) Tell(c game.Clue) string {
	switch t.Clues {
	case notation.PresentPlaced:
		return fmt.Sprint(c.Present, c.Placed)
	case notation.PlacedPresent:
		return fmt.Sprint(c.Placed, c.Present)
	case notation.PlacedOnly:
		return fmt.Sprint(c.Placed)
	}
	return fmt.Sprint(c.Placed, c.Present-c.Placed)
}

func (t Trial) play(ctx context.Context, secret game.Code) (*Game, error) {
	rules, _ := json.Marshal(t.Rules) // plain fields can't fail
	b, err := startBot(t.Command, "MOO_RULES="+string(rules))
	if err != nil {
		return nil, StartError{err}
	}
	defer context.AfterFunc(ctx, b.cutOff)()
	g := &Game{Secret: secret, Turns: []game.Turn{}}
	g.Reason = t.takeTurns(b, g)
	if g.Reason != "" && g.Reason != Exit {
		b.cutOff()
	}
	status, stderr := b.stop()
	if g.Reason != "" {
		g.Stderr = stderr
	}
	if g.Reason == Exit {
		g.Status = status
	}
	return g, nil
}

// takeTurns adds the turns to the game, and returns "" for a win.
func (t Trial) takeTurns(b *bot, g *Game) Reason {
	for range cmp.Or(t.Rules.Tries, usualTries) {
		line, reason := b.read(t.Timeout)
		if reason != "" {
			return reason
		}
		guess := t.Rules.Clean(line)
		if err := t.Rules.CheckGuess(guess); err != nil {
			g.Line, g.Refusal = fmt.Sprintf("%.60s", line), err
			return Illegal
		}
		clue := game.Compare(g.Secret, guess)
		g.Turns = append(g.Turns, game.Turn{Guess: guess, Clue: clue})
		b.write(t.Tell(clue))
		if guess == g.Secret {
			return ""
		}
	}
	return Tries
}
