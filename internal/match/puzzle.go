package match

import (
	"context"
	"errors"
	"strconv"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/solver"
)

// ErrNotInPuzzle refuses what would give a puzzle away, or has no meaning in one.
var ErrNotInPuzzle = errors.New("not in a puzzle")

// A Puzzle is one that is made to be printed, and not played.
type Puzzle struct {
	logic.Puzzle
	ID    string
	Game  string
	Rules game.Rules
}

// MakePuzzle returns one of the puzzles of a setup, counting from 1. The first is the one that Start would give.
func (h Host) MakePuzzle(ctx context.Context, s Setup, number int) (Puzzle, error) {
	s.Puzzle = true
	p, err := h.newPlay(s)
	if err != nil {
		return Puzzle{}, err
	}
	made, err := h.fillPuzzle(ctx, &p, s, number)
	return Puzzle{made, p.ID(), p.Game, p.Rules}, err
}

// fillPuzzle gives a new play its clues and its secret.
func (h Host) fillPuzzle(ctx context.Context, p *play.Play, s Setup, number int) (logic.Puzzle, error) {
	seed, err := h.seed(s)
	switch {
	case err != nil:
		return logic.Puzzle{}, err
	case p.Rules.Secrets() > solver.MaxSecrets:
		return logic.Puzzle{}, solver.ErrTooManySecrets
	case p.Date != "":
		seed = "daily " + p.Date
	}
	if number > 1 {
		seed += "/" + strconv.Itoa(number)
	}
	made, err := Queued(ctx, h.Coaching, func(ctx context.Context) (logic.Puzzle, error) {
		return logic.Generate(ctx, p.Rules, p.Puzzle.Level, seed)
	})
	p.Secret = made.Secret
	for _, turn := range made.Turns {
		p.Puzzle.Given = append(p.Puzzle.Given, turn.Guess)
	}
	return made, err
}

// checkOneAnswer refuses an id whose clues leave more than its secret, as no moo has made it.
func (h Host) checkOneAnswer(ctx context.Context, p *play.Play) error {
	left, err := Queued(ctx, h.Coaching, given(p).Left)
	if err == nil && left.Candidates != 1 {
		return setup.ErrBadID
	}
	return err
}

func given(p *play.Play) coach.Record {
	return coach.Record{Rules: p.Rules, Turns: setup.TurnsOf(p.Secret, p.Puzzle.Given)}
}

// A Wrong is an answer that a puzzle's clues rule out.
type Wrong struct {
	Guess  game.Code `json:"guess"`
	Breaks int       `json:"breaks"` // the first given turn that it does not fit, from 1
	Would  game.Clue `json:"would"`  // what that turn would have got, were the answer right
}

func (m *Match) wrong(guess game.Code) Wrong {
	breaks, would := given(&m.play).Broken(guess)
	return Wrong{guess, breaks, would}
}

// A PuzzleState is the part of a state that only a puzzle has.
type PuzzleState struct {
	Given []game.Turn `json:"given"`
	Wrong []Wrong     `json:"wrong"`
}

// puzzleState also returns the turns that may be shown. The clue of a wrong answer would make a game of it.
func (m *Match) puzzleState() (*PuzzleState, []game.Turn) {
	s := &PuzzleState{Given: given(&m.play).Turns, Wrong: []Wrong{}}
	turns := []game.Turn{}
	for _, turn := range m.turns {
		if turn.Guess == m.play.Secret {
			turns = append(turns, turn)
		} else {
			s.Wrong = append(s.Wrong, m.wrong(turn.Guess))
		}
	}
	return s, turns
}

// Solution returns the steps that solve a finished puzzle, and none for any other game.
func (m *Match) Solution(ctx context.Context) (logic.Explanation, error) {
	if m.play.Puzzle == nil || !m.Over() {
		return logic.Explanation{}, nil
	}
	return Queued(ctx, m.host.Coaching, given(&m.play).Explain)
}
