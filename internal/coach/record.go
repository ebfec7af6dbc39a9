// Package coach explains what the solver knows: hints with their reasons, facts
// with their proofs, which clue is wrong, and how well a game was played.
// It sees turns and never a secret.
//
//	record.go      the turns, and the candidates that they leave
//	read.go        a record from elsewhere, and the rules that it suggests
//	assistant.go   a record that grows as its player types
//	present.go     a record whose clues tell the present count alone
//	hint.go        the next guess
//	purpose.go     what it is for
//	deduce.go      the next fact, with its steps
//	solve.go       a record's candidates and hint, and rules that would let more in
//	diagnose.go    which clue is wrong
//	review.go      each turn's cost and luck, in guesses
//	lesson.go      the mistake in a costly guess
//	glance.go      rough costs of many games
//	habit.go       the mistakes that recur in them
//	average.go     the guesses that the coach needs in each named game
//	rival.go       the computer in a duel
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

	assumesDistinct bool // nothing has said that the secret repeats no symbol
}

// latest is the last large record that was replayed,
// so that its next turn costs one turn.
var latest atomic.Pointer[replay]

type replay struct {
	Record
	first, last *engine.Position
}

func (r Record) start() (*engine.Position, error) {
	switch known := latest.Load(); {
	case known != nil && known.Rules == r.Rules && known.Only() == r.Only():
		return known.first, nil
	case r.PlacedOnly:
		return engine.NewPlacedOnly(r.Rules)
	case r.PresentOnly:
		return engine.NewPresentOnly(r.Rules)
	}
	return engine.New(r.Rules)
}

// Position returns the candidates after all the turns.
func (r Record) Position(ctx context.Context) (*engine.Position, error) {
	const worthKeeping = 1_000_000 // secrets; with fewer, a replay is over in about a millisecond
	start, err := r.start()
	if err != nil {
		return nil, err
	}
	from, turns := start, r.Turns
	if known := latest.Load(); known != nil && known.first == start && r.continues(known.Turns) {
		from = known.last
		turns = turns[len(known.Turns):]
	}
	last, err := from.After(ctx, turns...)
	if err != nil {
		return nil, err
	}
	if start.Count() >= worthKeeping {
		r.Turns = slices.Clone(r.Turns)
		latest.Store(&replay{r, start, last})
	}
	return last, nil
}

func (r Record) continues(turns []game.Turn) bool {
	return len(r.Turns) >= len(turns) && slices.Equal(r.Turns[:len(turns)], turns)
}

// candidates is Position, but fails with [engine.ErrNoCandidates] if there are none.
func (r Record) candidates(ctx context.Context) (*engine.Position, error) {
	p, err := r.Position(ctx)
	if err == nil && p.Count() == 0 {
		return nil, engine.ErrNoCandidates
	}
	return p, err
}

// Until returns the record as it was when a turn was to be played.
func (r Record) Until(turn int) Record {
	r.Turns = r.Turns[:turn-1]
	return r
}

// TurnOf returns the number of the turn that has a guess, or 0.
func (r Record) TurnOf(guess game.Code) int {
	return 1 + slices.IndexFunc(r.Turns, func(t game.Turn) bool {
		return t.Guess == guess
	})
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

func (r Record) canWin(guess game.Code) bool {
	broken, _ := r.Broken(guess)
	return broken == 0 && r.Rules.CheckSecret(guess) == nil
}

// Solved reports whether the last turn won, with a secret that fits all the others.
func (r Record) Solved() bool { return r.result() == Won && r.canWin(r.last().Guess) }

// last returns the last turn, or an empty one.
func (r Record) last() game.Turn {
	if len(r.Turns) == 0 {
		return game.Turn{}
	}
	return r.Turns[len(r.Turns)-1]
}
