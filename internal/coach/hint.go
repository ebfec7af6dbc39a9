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

// ProspectOf sums up the parts into which a guess splits the candidates.
func ProspectOf(guess game.Code, parts map[game.Clue]int) Prospect {
	p := Prospect{Guess: guess, Clues: len(parts)}
	var candidates, squares int64
	for clue, size := range parts {
		candidates += int64(size)
		if clue.Placed == len([]rune(guess)) {
			p.CanWin = true
		} else {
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
	suggestion, err := r.suggest(ctx, p)
	if err != nil {
		return Hint{}, err
	}
	hint := r.hintFor(ctx, p, suggestion.Guess)
	hint.Proved = suggestion.Proved
	hint.Chance = suggestion.Chance
	return hint, ctx.Err()
}

// hintFor says what to expect of any guess. It is of no use if the context has ended.
func (r Record) hintFor(ctx context.Context, p *engine.Position, guess game.Code) Hint {
	parts, _ := p.Split(ctx, guess)
	hint := Hint{Prospect: ProspectOf(guess, parts), Candidates: p.Count(), TriesLeft: p.TriesLeft()}
	hint.CanWin = hint.CanWin || r.PresentOnly
	if p.Count() > 1 {
		hint.Purpose = r.purpose(ctx, p, guess, parts)
	}
	return hint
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
