package coach

import (
	"context"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/logic"
)

// A Lesson is why the coach's guess was better than another.
type Lesson struct {
	Turn    int     `json:"turn"`
	Mistake Mistake `json:"mistake"`
	Repeats int     `json:"repeats,omitempty"` // an earlier turn with the same guess
	// Ignored was already certain, by the Steps.
	// The guess goes against it, and the coach's does not.
	Ignored *logic.Fact  `json:"ignored,omitempty"`
	Steps   []logic.Step `json:"steps,omitempty"`
	Played  Prospect     `json:"played"`
	Better  Prospect     `json:"better"`
	Purpose Purpose      `json:"purpose"` // of the better guess
}

// A Mistake is a kind of costly guess.
type Mistake string

// The mistakes. A guess makes the first that applies.
const (
	Repeat  Mistake = "repeat"  // it has been played before
	Doubles Mistake = "doubles" // it has too few different symbols
	Out     Mistake = "out"     // it has a symbol that is out
	Timid   Mistake = "timid"   // it has nearly the symbols of the last guess, while much is open
	Seat    Mistake = "seat"    // it has a symbol where that can't be
	Unfit   Mistake = "unfit"   // it can't win for another reason, when it is time to win
	Hopeful Mistake = "hopeful" // it can win, and a better guess can't
	Vague   Mistake = "vague"   // it splits many candidates unevenly
	Ending  Mistake = "ending"  // or the last few
)

// lesson compares a next guess with the coach's.
func (r Record) lesson(ctx context.Context, v Verdict) (*Lesson, error) {
	p, err := r.Position(ctx)
	if err != nil {
		return nil, err
	}
	played, _ := p.Split(ctx, v.Guess)
	better := r.hintFor(ctx, p, v.Coach)
	ignored, steps := r.Clues().Objection(ctx, v.Guess, v.Coach)
	return &Lesson{
		Turn:    v.Number,
		Mistake: r.mistake(v.Guess, v.Coach, p.Count(), ignored),
		Repeats: r.TurnOf(v.Guess),
		Ignored: ignored,
		Steps:   steps,
		Played:  ProspectOf(v.Guess, played),
		Better:  better.Prospect,
		Purpose: better.Purpose,
	}, ctx.Err()
}

// mistake names what is wrong with the next guess, which may go against a certain fact.
func (r Record) mistake(guess, better game.Code, candidates int, ignored *logic.Fact) Mistake {
	const few = 20
	isOpening := len(r.Turns) == 0
	onlyTests := candidates > few && !r.canWin(guess)
	last := r.last().Guess
	switch {
	case r.TurnOf(guess) > 0:
		return Repeat
	case newSymbols(guess, "") < newSymbols(better, "") && (isOpening || onlyTests):
		return Doubles
	case ignored != nil && ignored.Kind == logic.Out:
		return Out
	case onlyTests && newSymbols(guess, last) <= 1 && newSymbols(better, last) > 1:
		return Timid
	case ignored != nil && ignored.Position > 0:
		return Seat
	case r.canWin(better) && !r.canWin(guess) && (candidates <= few || r.isLastTry()):
		return Unfit
	case r.canWin(guess) && !r.canWin(better):
		return Hopeful
	case candidates > few:
		return Vague
	}
	return Ending
}

// newSymbols counts the different symbols of a code that another lacks.
func newSymbols(code, other game.Code) (count int) {
	for i, symbol := range string(code) {
		if !strings.ContainsRune(string(other+code[:i]), symbol) {
			count++
		}
	}
	return count
}
