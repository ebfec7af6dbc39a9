package solver

import (
	"context"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
)

// A Method is a way to choose guesses.
type Method string

// The methods. A guess splits the candidates into parts, one for each clue.
// Among equally good guesses, Entropy, Minimax, Parts and Expected take a
// candidate, and then the lowest code.
const (
	Coach    Method = "coach"    // what Suggest plays
	Optimal  Method = "optimal"  // the least total, by exact search
	Entropy  Method = "entropy"  // the most information
	Minimax  Method = "minimax"  // the smallest largest part
	Parts    Method = "parts"    // the most parts
	Expected Method = "expected" // the fewest candidates left on average
	First    Method = "first"    // the first candidate
)

// The refusals of [Position.Strategy].
var (
	// ErrTreeTooLarge refuses a whole tree of more than 200,000 secrets. Set [Options.Sample].
	ErrTreeTooLarge = engine.ErrTreeTooLarge
	// ErrSearchTooLarge refuses an exact search that could take more than 2 GB: one with
	// over 2³⁰ pairs of a secret and a guess, or over 2²⁰ guesses.
	ErrSearchTooLarge = engine.ErrSearchTooLarge
	// ErrTooShallow says that no strategy stays within [Options.MaxDepth].
	ErrTooShallow = engine.ErrTooShallow
)

// Options say how to build a strategy. The zero value plays the coach on every secret.
type Options struct {
	Method     Method // Coach if empty
	MaxDepth   int    // for Optimal: the most guesses that any secret may take; 0 for no limit
	Consistent bool   // guess candidates only
	Sample     int    // for the other methods: play this many random secrets; 0 for all
	Seed       uint64 // chooses those secrets
	Threads    int    // 0 for all cores
	// Progress, if set, is called often, from one goroutine at a time.
	Progress func(Progress)
}

// Progress is how far a strategy has come.
type Progress struct {
	Played, Secrets int // for every method but Optimal
	Searched        int // for Optimal: the positions searched so far
	BestTotal       int // for Optimal: the least total so far, or 0
}

// A Tree is a guess, and what to play after each clue but a win.
// The keys of Next are from [game.Clue.String], such as "1A2B".
type Tree struct {
	Guess game.Code        `json:"guess"`
	Next  map[string]*Tree `json:"next,omitempty"`
}

// A Strategy is a tree and how well it does.
type Strategy struct {
	Tree      *Tree // with a sample, only the branches that it took
	Histogram []int // Histogram[i] secrets take i+1 guesses
	Secrets   int   // how many were played
	Total     int   // guesses over all the secrets
	Proved    bool  // no strategy within the options has a smaller total
}

// Strategy plays the position out. The rules' limit on tries has no part in it.
// If the context ends during an Optimal search, it returns the best strategy so
// far, if it has one, beside the context's error.
func (p *Position) Strategy(ctx context.Context, o Options) (*Strategy, error) {
	options := engine.Options{
		Method:     string(o.Method),
		MaxDepth:   o.MaxDepth,
		Consistent: o.Consistent,
		Sample:     o.Sample,
		Seed:       o.Seed,
		Threads:    o.Threads,
	}
	if o.Progress != nil {
		options.Progress = func(progress engine.Progress) { o.Progress(Progress(progress)) }
	}
	s, err := p.inner.Strategy(ctx, options)
	if s == nil {
		return nil, err
	}
	return &Strategy{
		Tree:      publicTree(s.Tree),
		Histogram: s.Histogram,
		Secrets:   s.Secrets,
		Total:     s.Total,
		Proved:    s.Proved,
	}, err
}

func publicTree(inner *engine.Tree) *Tree {
	tree := &Tree{Guess: inner.Guess}
	if inner.Next != nil {
		tree.Next = make(map[string]*Tree, len(inner.Next))
	}
	for clue, branch := range inner.Next {
		tree.Next[clue] = publicTree(branch)
	}
	return tree
}
