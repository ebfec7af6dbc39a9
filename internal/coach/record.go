// Package coach explains what the solver knows: hints with their reasons, facts
// with their proofs, which clue is wrong, and how well a game was played.
// It sees turns and never a secret.
//
//	record.go              the turns, and the candidates that they leave
//	read.go                a record from elsewhere, and the rules that it suggests
//	assistant.go           a record that grows as its player types
//	present.go             a record whose clues tell the present count alone
//	hint.go, purpose.go    the next guess, and what it is for
//	solve.go               a record's candidates and hint, or which clue is wrong
//	deduce.go              the next fact, with its steps
//	trail.go, proof.go     the candidates turn by turn, and the fewest turns that prove a fact
//	review.go              each turn's cost and luck, in guesses
//	lesson.go              the mistake in a costly guess
//	glance.go, habit.go    rough costs of many games, and the mistakes that recur in them
//	rival.go               the computer in a duel
//	average.go             the guesses that the coach needs in each named game
package coach

import (
	"context"
	"slices"
	"sync/atomic"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
)

// A Record is the turns of a game, and the rules that they were played by.
type Record struct {
	Rules       game.Rules  `json:"rules"`
	Turns       []game.Turn `json:"turns"`
	Hard        bool        `json:"hard"`                   // every guess must fit the earlier clues
	PlacedOnly  bool        `json:"placed_only"`            // clues tell the placed count alone
	PresentOnly bool        `json:"present_only,omitempty"` // or the present count alone
}

func (r Record) start() (*engine.Position, error) {
	if known := latest.Load(); known != nil && r.sameGame(known.record) {
		return known.start, nil
	}
	if r.PlacedOnly {
		return engine.NewPlacedOnly(r.Rules)
	}
	if r.PresentOnly {
		return engine.NewPresentOnly(r.Rules)
	}
	return engine.New(r.Rules)
}

// Position returns the candidates after all the turns.
func (r Record) Position(ctx context.Context) (*engine.Position, error) {
	start, err := r.start()
	if err != nil {
		return nil, err
	}
	from, turns := start, r.Turns
	if known := latest.Load(); known != nil && known.start == start && r.continues(known.record) {
		from = known.last
		turns = turns[len(known.record.Turns):]
	}
	last, err := from.After(ctx, turns...)
	if err == nil {
		r.remember(start, last)
	}
	return last, err
}

// latest is the last large record that was replayed, so that its next turn costs one turn.
var latest atomic.Pointer[replay]

type replay struct {
	record      Record
	start, last *engine.Position
}

func (r Record) remember(start, last *engine.Position) {
	const leastWorthIt = 1_000_000 // secrets; with fewer, a replay is over in about a millisecond
	if start.Count() >= leastWorthIt {
		r.Turns = slices.Clone(r.Turns)
		latest.Store(&replay{r, start, last})
	}
}

func (r Record) sameGame(other Record) bool {
	return r.Rules == other.Rules && r.Only() == other.Only()
}

func (r Record) continues(earlier Record) bool {
	return len(r.Turns) >= len(earlier.Turns) && slices.Equal(r.Turns[:len(earlier.Turns)], earlier.Turns)
}

// Broken returns the number of the first turn whose clue the code would not
// give as the secret, and the clue that it would give. The number is 0 if it fits all.
func (r Record) Broken(code game.Code) (turn int, would game.Clue) {
	for i, t := range r.Turns {
		would = game.Compare(code, t.Guess)
		if r.PlacedOnly {
			would.Present = would.Placed
		}
		if r.PresentOnly && t.Placed < r.Rules.Length {
			would.Placed = 0
		}
		if would != t.Clue {
			return i + 1, would
		}
	}
	return 0, game.Clue{}
}

// Solved reports whether the last turn won, with a secret that fits all the others.
func (r Record) Solved() bool {
	if len(r.Turns) == 0 {
		return false
	}
	last := r.Turns[len(r.Turns)-1]
	broken, _ := r.Broken(last.Guess)
	return broken == 0 && last.Placed == r.Rules.Length && r.Rules.CheckSecret(last.Guess) == nil
}

func (r Record) win() game.Clue { return game.Clue{Present: r.Rules.Length, Placed: r.Rules.Length} }
