package coach

import (
	"context"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
	"github.com/moo/moo/internal/logic"
)

// A Lesson is why the coach's guess was better than the one played in the costliest turn.
type Lesson struct {
	Turn    int `json:"turn"`
	Repeats int `json:"repeats,omitempty"` // an earlier turn with the same guess
	// Ignored was already certain, by the Steps. The guess goes against it, and the coach's does not.
	Ignored *logic.Fact  `json:"ignored,omitempty"`
	Steps   []logic.Step `json:"steps,omitempty"`
	Played  Prospect     `json:"played"`
	Better  Prospect     `json:"better"`
	Purpose Purpose      `json:"purpose"` // of the better guess
}

// A Prospect is what a guess promised before its clue was known.
type Prospect struct {
	Guess   game.Code `json:"guess"`
	Average float64   `json:"average"` // candidates left after it
	Worst   int       `json:"worst"`
	Clues   int       `json:"clues"` // how many different ones it could earn
	CanWin  bool      `json:"can_win"`
}

// LeastCost is the smallest cost that is worth a word: less shows as 0.00.
const LeastCost = 0.005

// costliest returns the number of the turn that cost most, or 0. Costs ignore
// the limit on tries, so it spares a guess that was right to mind it.
func (r Record) costliest(verdicts []Verdict) int {
	number := 0
	most := LeastCost
	for _, v := range verdicts {
		blameless := v.Guess == v.Coach || r.isLastTry(v) && r.couldWin(v)
		if !blameless && v.Cost > most {
			number = v.Number
			most = v.Cost
		}
	}
	return number
}

func (r Record) lesson(ctx context.Context, start *engine.Position, v Verdict) (*Lesson, error) {
	earlier := r.before(v)
	p, err := start.After(ctx, earlier.Turns...)
	if err != nil {
		return nil, err
	}
	played, err := p.Split(ctx, v.Guess)
	if err != nil {
		return nil, err
	}
	better, err := p.Split(ctx, v.Coach)
	if err != nil {
		return nil, err
	}
	purpose, err := earlier.purpose(ctx, p, v.Coach, better)
	if err != nil {
		return nil, err
	}
	objection, err := earlier.Clues().Objection(ctx, v.Guess, v.Coach)
	return &Lesson{
		Turn:    v.Number,
		Repeats: 1 + slices.IndexFunc(earlier.Turns, func(t game.Turn) bool { return t.Guess == v.Guess }),
		Ignored: objection.Fact,
		Steps:   objection.Steps,
		Played:  r.prospect(v.Guess, played, v.Before),
		Better:  r.prospect(v.Coach, better, v.Before),
		Purpose: purpose,
	}, err
}

func (r Record) prospect(guess game.Code, parts map[game.Clue]int, candidates int) Prospect {
	p := Prospect{Guess: guess, Clues: len(parts), CanWin: parts[r.win()] > 0}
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
