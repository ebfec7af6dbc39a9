package engine

import (
	"context"
	"errors"
	"fmt"
	"runtime"

	"github.com/moo/moo/game"
)

// A Method is a way to choose guesses. Package solver documents each, and the
// other types in this file, which it mirrors.
type Method string

// The methods.
const (
	Coach    Method = "coach"
	Optimal  Method = "optimal"
	Entropy  Method = "entropy"
	Minimax  Method = "minimax"
	Parts    Method = "parts"
	Expected Method = "expected"
	First    Method = "first"
)

// The ways in which a strategy is refused.
var (
	ErrTreeTooLarge   = errors.New("solver: too many secrets for a whole tree")
	ErrSearchTooLarge = errors.New("solver: too large for an exact search")
	ErrTooShallow     = errors.New("solver: no strategy is that short")
)

// Options say how to build a strategy.
type Options struct {
	Method     Method
	MaxDepth   int
	Consistent bool
	Sample     int
	Seed       uint64
	Threads    int
	Progress   func(Progress)
}

// Progress is how far a strategy has come.
type Progress struct {
	Played, Secrets int
	Searched        int
	BestTotal       int
}

// A Tree is a guess, and what to play after each clue but a win.
type Tree struct {
	Guess game.Code
	Next  map[string]*Tree
}

// A Strategy is a tree and how well it does.
type Strategy struct {
	Tree      *Tree
	Histogram []int
	Secrets   int
	Total     int
	Proved    bool
}

func (s *Strategy) record(guesses, secrets int) {
	for len(s.Histogram) < guesses {
		s.Histogram = append(s.Histogram, 0)
	}
	s.Histogram[guesses-1] += secrets
	s.Secrets += secrets
	s.Total += guesses * secrets
}

func (o Options) suitMethod() bool {
	if o.Method == Optimal {
		return o.Sample == 0 && o.MaxDepth >= 0
	}
	return o.Sample >= 0 && o.MaxDepth == 0
}

// Strategy plays the position out, as package solver describes.
func (p *Position) Strategy(ctx context.Context, o Options) (*Strategy, error) {
	if o.Threads <= 0 {
		o.Threads = runtime.GOMAXPROCS(0)
	}
	if o.Progress == nil {
		o.Progress = func(Progress) {}
	}
	switch {
	case p.count == 0:
		return nil, ErrNoCandidates
	case !o.suitMethod():
		return nil, fmt.Errorf("solver: method %q can't take Sample %d and MaxDepth %d", o.Method, o.Sample, o.MaxDepth)
	case o.Method == Optimal:
		return p.optimal(ctx, o, impossible)
	}
	return p.playOut(ctx, o)
}
