package logic

import (
	"context"
	"errors"
	"slices"

	"github.com/moo/moo/game"
)

// A Level is the hardest technique that a puzzle needs.
type Level string

// The levels.
const (
	Easy   Level = "easy"   // single clues
	Medium Level = "medium" // a sum
	Expert Level = "expert" // a what-if
)

// Levels lists the levels, the easiest first.
var Levels = []Level{Easy, Medium, Expert}

var (
	// ErrNoSuchLevel refuses a level that is not one of [Levels].
	ErrNoSuchLevel = errors.New("no such level")
	// ErrNoPuzzle refuses rules that have no puzzle of a level, or so few that none was found.
	ErrNoPuzzle = errors.New("these rules have no puzzle of this level")
	// ErrNotAPuzzle refuses clues that leave no answer or several, that give it away, or that need a search.
	ErrNotAPuzzle = errors.New("these clues are not a puzzle")
)

// MostClues is the most that any puzzle has.
const MostClues = 40

// A Puzzle is turns that leave one candidate, and the way to it.
type Puzzle struct {
	Level  Level
	Turns  []game.Turn
	Secret game.Code
	Steps  []Step
}

// Puzzle solves and grades the clues. It fails as Explain does, or with [ErrNotAPuzzle].
func (c Clues) Puzzle(ctx context.Context) (Puzzle, error) {
	if len(c.Turns) > MostClues {
		return Puzzle{}, ErrNotAPuzzle
	}
	e, err := c.Explain(ctx)
	if err != nil {
		return Puzzle{}, err
	}
	givenAway := slices.ContainsFunc(c.Turns, func(t game.Turn) bool { return t.Guess == e.Secret })
	if e.Secret == "" || givenAway || needs(e.Steps, Search) {
		return Puzzle{}, ErrNotAPuzzle
	}
	p := Puzzle{Level: Easy, Turns: c.Turns, Secret: e.Secret, Steps: e.Steps}
	if needs(e.Steps, WhatIf) {
		p.Level = Expert
	} else if needs(e.Steps, Sum) {
		p.Level = Medium
	}
	return p, nil
}

func needs(steps []Step, technique Technique) bool {
	return slices.ContainsFunc(steps, func(s Step) bool { return s.Technique == technique })
}
