package match

import (
	"context"
	"runtime"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/refuse"
)

// A Puzzle is one that is made to be printed or dealt, and not played here.
type Puzzle struct {
	logic.Puzzle
	ID    string
	Game  string
	Rules game.Rules
}

// MakePuzzle returns one of the puzzles of a setup, counting from 1.
// The first is the one that Start would give.
func (h Host) MakePuzzle(ctx context.Context, s Setup, number int) (Puzzle, error) {
	s.Puzzle = true
	p, err := h.newPlay(s)
	if err != nil {
		return Puzzle{}, err
	}
	// A visitor says what day it is for them, so this machine's own date counts too.
	if p.Mode == play.Daily || p.Date >= h.Now().Local().Format(time.DateOnly) {
		return Puzzle{}, refuse.TodaysAnswer
	}
	made, err := h.generate(ctx, &p, s, number)
	return Puzzle{made, p.ID(), p.Game, p.Rules}, err
}

// MakePuzzles visits so many puzzles of a setup, in order. It makes them on all cores, a batch
// at a time, so that any number take the same memory and others get their turn with the coach.
func (h Host) MakePuzzles(ctx context.Context, s Setup, count int, visit func(number int, p Puzzle) error) error {
	size := 8 * runtime.GOMAXPROCS(0) // some take ten times as long as others
	for first := 1; first <= count; first += size {
		batch, err := Queued(ctx, h.Coaching, func(ctx context.Context) ([]Puzzle, error) {
			return h.makeBatch(ctx, s, first, min(size, count+1-first))
		})
		for i := 0; i < len(batch) && err == nil; i++ {
			err = visit(first+i, batch[i])
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (h Host) makeBatch(ctx context.Context, s Setup, first, size int) ([]Puzzle, error) {
	h.Coaching = nil // it has its turn
	batch := make([]Puzzle, size)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := range batch {
		group.Go(func() (err error) {
			batch[i], err = h.MakePuzzle(ctx, s, first+i)
			return err
		})
	}
	return batch, group.Wait()
}
