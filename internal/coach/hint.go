package coach

import (
	"context"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
)

// A Prospect is what a guess promises before its clue is known.
type Prospect struct {
	Guess   game.Code `json:"guess"`
	Average float64   `json:"average"` // candidates left after it
	Worst   int       `json:"worst"`
	Clues   int       `json:"clues"` // how many different ones it can earn
	CanWin  bool      `json:"can_win"`
}

// Prospect sums up the parts into which a guess splits so many candidates.
func (r Record) Prospect(guess game.Code, parts map[game.Clue]int, candidates int) Prospect {
	p := Prospect{Guess: guess, Clues: len(parts), CanWin: parts[r.win()] > 0 || r.PresentOnly}
	var squares int64
	for clue, size := range parts {
		if clue != r.win() {
			squares += int64(size) * int64(size)
			p.Worst = max(p.Worst, size)
		}
	}
	p.Average = float64(squares) / float64(candidates)
	return p
}

// A Hint is the guess to play next, and what to expect of it.
type Hint struct {
	Prospect
	Candidates int     `json:"candidates"`
	Proved     bool    `json:"proved"` // see [engine.Suggestion]
	Purpose    Purpose `json:"purpose"`
	// TriesLeft counts this guess too. It is 0 if tries are not limited.
	TriesLeft int `json:"tries_left,omitempty"`
	// Chance is that of winning within TriesLeft. It is 0 if that is not known.
	Chance float64 `json:"chance,omitempty"`
}

// Hint returns the coach's choice for the next turn.
func (r Record) Hint(ctx context.Context) (Hint, error) {
	p, err := r.Position(ctx)
	if err != nil {
		return Hint{}, err
	}
	return r.hintAt(ctx, p)
}

func (r Record) hintAt(ctx context.Context, p *engine.Position) (Hint, error) {
	suggestion, err := r.suggest(ctx, p)
	if err != nil {
		return Hint{}, err
	}
	hint, err := r.hintFor(ctx, p, suggestion.Guess)
	hint.Proved = suggestion.Proved
	hint.Chance = suggestion.Chance
	return hint, err
}

// hintFor says what to expect of any guess.
func (r Record) hintFor(ctx context.Context, p *engine.Position, guess game.Code) (Hint, error) {
	parts, err := p.Split(ctx, guess)
	if err != nil {
		return Hint{}, err
	}
	hint := Hint{Prospect: r.Prospect(guess, parts, p.Count()), Candidates: p.Count(), TriesLeft: p.TriesLeft()}
	hint.Purpose, err = r.purpose(ctx, p, guess, parts)
	return hint, err
}

// Left is how many candidates there are, and the first few.
type Left struct {
	Candidates int         `json:"candidates"`
	Examples   []game.Code `json:"examples"`
}

// Left counts the candidates.
func (r Record) Left(ctx context.Context) (Left, error) {
	const listed = 10
	p, err := r.Position(ctx)
	if err != nil {
		return Left{}, err
	}
	examples, err := p.First(ctx, listed)
	return Left{p.Count(), examples}, err
}
