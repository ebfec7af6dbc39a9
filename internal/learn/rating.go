package learn

import (
	"context"
	"math"
	"strconv"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/setup"
)

// efforts weighs a step by its technique. A what-if also weighs twice what is inside it.
var efforts = map[logic.Technique]int{
	logic.Fill:   1,
	logic.Clue:   2,
	logic.Sum:    10,
	logic.WhatIf: 20,
	logic.Search: 100,
}

func effort(steps []logic.Step) (total int) {
	for _, s := range steps {
		total += efforts[s.Technique] + 2*effort(s.Steps)
	}
	return total
}

// PuzzleRating rates a puzzle by the effort of the steps that solve it.
// No player's results are in it.
func PuzzleRating(steps []logic.Step) int {
	const perDoubling = 300
	return 10 * int(math.Round(perDoubling*math.Log2(float64(1+effort(steps)))/10))
}

// A Rating is a player's, by Elo's method.
type Rating struct {
	Rating  int `json:"rating"`
	Puzzles int `json:"puzzles"` // that it comes from
}

// Unrated is where everyone starts.
var Unrated = Rating{Rating: 1000}

// After returns the rating after a puzzle.
// It moves faster at first, while it says little.
func (r Rating) After(puzzle int, solved bool) Rating {
	const provisional = 10 // puzzles
	stake := 32.0
	if r.Puzzles < provisional {
		stake = 96
	}
	expected := 1 / (1 + math.Pow(10, float64(puzzle-r.Rating)/400))
	change := -math.Ceil(stake * expected)
	if solved {
		change = math.Ceil(stake * (1 - expected))
	}
	return Rating{r.Rating + int(change), r.Puzzles + 1}
}

// Deal returns the nearest to the rating of a few puzzles.
// It changes level whenever one is far off.
func (r Rating) Deal(ctx context.Context, rules game.Rules, seed string) (logic.Puzzle, error) {
	const draws, near, far = 12, 50, 150
	var nearest logic.Puzzle
	level, least := 0, math.MaxInt
	for draw := 0; draw < draws && least > near; draw++ {
		puzzle, err := logic.Generate(ctx, rules, setup.Levels[level], seed+"/rated/"+strconv.Itoa(draw))
		if err == refuse.NoPuzzle && level > 0 { // small rules have nothing harder
			break
		}
		if err != nil {
			return puzzle, err
		}
		above := PuzzleRating(puzzle.Steps) - r.Rating
		if off := max(above, -above); off < least {
			nearest = puzzle
			least = off
		}
		switch {
		case above < -far:
			level = min(level+1, len(setup.Levels)-1)
		case above > far:
			level = max(level-1, 0)
		}
	}
	return nearest, nil
}
