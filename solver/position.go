package solver

import (
	"context"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
)

// MaxSecrets is the largest number of secrets that the solver takes on: 200 million.
const MaxSecrets = engine.MaxSecrets

var (
	// ErrTooManySecrets refuses rules with more than [MaxSecrets] secrets.
	ErrTooManySecrets = engine.ErrTooManySecrets
	// ErrNoCandidates says that no secret fits the turns.
	ErrNoCandidates = engine.ErrNoCandidates
)

// A Position is the candidates that are left after some turns. It never
// changes, so any number of goroutines may use it.
type Position struct {
	inner engine.Position
}

func wrap(inner *engine.Position, err error) (*Position, error) {
	if err != nil {
		return nil, err
	}
	return &Position{*inner}, nil
}

// New returns the position before the first guess. It fails with a
// [*game.Error] for bad rules, or with [ErrTooManySecrets].
func New(rules game.Rules) (*Position, error) { return wrap(engine.New(rules)) }

// NewPlacedOnly is [New] for a game whose clues tell the placed count alone.
// It ignores Present in the clues that it takes, and sets it to Placed in
// those that it gives.
func NewPlacedOnly(rules game.Rules) (*Position, error) { return wrap(engine.NewPlacedOnly(rules)) }

// After returns the position that the turns lead to. A guess may repeat symbols, or be
// no word, even where the rules forbid it; any other fault in it gives a [*game.Error].
// A clue that can't happen leaves no candidates.
func (p *Position) After(turns ...game.Turn) (*Position, error) {
	return wrap(p.inner.After(context.Background(), turns...))
}

// Count returns the number of candidates.
func (p *Position) Count() int { return p.inner.Count() }

// First returns the first n candidates in alphabet order, or all if there are fewer.
func (p *Position) First(n int) []game.Code {
	codes, _ := p.inner.First(context.Background(), n) // only a context can fail it
	return codes
}

// Sample returns n candidates, each drawn uniformly and on its own, so that one
// may come twice. The same seed gives the same sample.
func (p *Position) Sample(n int, seed uint64) []game.Code { return p.inner.Sample(n, seed) }

// Symbols returns, for each position, the symbols that some candidate has there.
func (p *Position) Symbols() []string {
	symbols, _ := p.inner.Symbols(context.Background()) // only a context can fail it
	return symbols
}

// Certain returns the symbols that every candidate holds.
func (p *Position) Certain() string { return p.inner.Certain() }

// Split returns how many candidates would give each clue to the guess.
func (p *Position) Split(guess game.Code) (map[game.Clue]int, error) {
	return p.inner.Split(context.Background(), guess)
}

// A Suggestion is the guess to play next.
type Suggestion struct {
	Guess game.Code
	// Proved says that no guess has a better chance to win in the tries that are
	// left, and that none with as good a chance takes fewer guesses on average.
	// Otherwise Guess is the best that was found.
	Proved bool
}

// Suggest returns the best next guess that it can find with a fixed amount of
// work. Where the rules limit tries, winning in time comes first, and few
// guesses second. On the last try, or if candidatesOnly, it is a candidate.
// It fails with [ErrNoCandidates], or with the context's error.
func (p *Position) Suggest(ctx context.Context, candidatesOnly bool) (Suggestion, error) {
	found, err := p.inner.Suggest(ctx, candidatesOnly)
	return Suggestion{Guess: found.Guess, Proved: found.Proved}, err
}
