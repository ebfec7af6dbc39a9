package logic

import (
	"context"
	"errors"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
)

var (
	// errNoSuchLevel refuses a level that is not one of [setup.Levels].
	errNoSuchLevel = errors.New("no such level")
	// ErrNoPuzzle refuses rules that have no puzzle of a level, or so few that none was found.
	ErrNoPuzzle = errors.New("these rules have no puzzle of this level")
	// errNotAPuzzle refuses clues that leave no answer or several, that give it away, or that need a search.
	errNotAPuzzle = errors.New("these clues are not a puzzle")
)

// mostPuzzleClues is the most that any puzzle has.
const mostPuzzleClues = 40

// A Puzzle is turns that leave one candidate, and the way to it.
type Puzzle struct {
	Level  setup.Level // by the hardest technique that it needs: single clues, a sum or a what-if
	Turns  []game.Turn
	Secret game.Code
	Steps  []Step
}

// puzzle solves and grades the clues. It fails as Explain does, or with errNotAPuzzle.
func (c Clues) puzzle(ctx context.Context) (Puzzle, error) {
	if len(c.Turns) > mostPuzzleClues {
		return Puzzle{}, errNotAPuzzle
	}
	e, err := c.Explain(ctx)
	if err != nil {
		return Puzzle{}, err
	}
	givenAway := slices.ContainsFunc(c.Turns, func(t game.Turn) bool { return t.Guess == e.Secret })
	if e.Secret == "" || givenAway || needs(e.Steps, Search) {
		return Puzzle{}, errNotAPuzzle
	}
	p := Puzzle{Level: setup.Easy, Turns: c.Turns, Secret: e.Secret, Steps: e.Steps}
	if needs(e.Steps, WhatIf) {
		p.Level = setup.Expert
	} else if needs(e.Steps, Sum) {
		p.Level = setup.Medium
	}
	return p, nil
}

func needs(steps []Step, technique Technique) bool {
	return slices.ContainsFunc(steps, func(s Step) bool { return s.Technique == technique })
}
