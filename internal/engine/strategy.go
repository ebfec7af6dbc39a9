package engine

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"

	"github.com/moo/moo/game"
)

// The ways in which a strategy is refused.
var (
	ErrTreeTooLarge   = errors.New("solver: too many secrets for a whole tree")
	ErrSearchTooLarge = errors.New("solver: too large for an exact search")
	ErrTooShallow     = errors.New("solver: no strategy is that short")
)

// Options say how to build a strategy. Package solver documents them,
// and the other types here, which it mirrors.
type Options struct {
	Method     string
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

func (t *Tree) branch(sp *space, clue uint8) *Tree {
	if t.Next == nil {
		t.Next = map[string]*Tree{}
	}
	branch := &Tree{}
	t.Next[sp.clueOf[clue].String()] = branch
	return branch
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

// Strategy plays the position out, as package solver describes.
func (p *Position) Strategy(ctx context.Context, o Options) (*Strategy, error) {
	if o.Threads <= 0 {
		o.Threads = runtime.GOMAXPROCS(0)
	}
	if o.Progress == nil {
		o.Progress = func(Progress) {}
	}
	_, measured := measures[o.Method]
	playable := measured || slices.Contains([]string{"", "coach", "first"}, o.Method)
	switch {
	case p.count == 0:
		return nil, ErrNoCandidates
	case o.Method == "optimal" && o.Sample == 0 && o.MaxDepth >= 0:
		return p.optimal(ctx, o, impossible)
	case playable && o.Sample >= 0 && o.MaxDepth == 0:
		return p.playOut(ctx, o)
	}
	return nil, fmt.Errorf("solver: no method %q takes Sample %d and MaxDepth %d",
		o.Method, o.Sample, o.MaxDepth)
}
