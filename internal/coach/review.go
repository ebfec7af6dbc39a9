package coach

import (
	"context"
	"math"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
)

// A Result is how a reviewed game ended.
type Result string

// The results.
const (
	Won       Result = "won"
	Lost      Result = "lost"      // the tries ran out
	Abandoned Result = "abandoned" // it stops before a win, with tries left
)

// A Review judges each turn of a game.
// docs/coach.md defines its measures. The number of turns is
//
//	Par + Cost − Saved − Left.
type Review struct {
	Record Record    `json:"-"`
	Turns  []Verdict `json:"turns"`
	Result Result    `json:"result"`

	Par   float64 `json:"par"`             // the guesses that best play needs, on average
	Cost  float64 `json:"cost"`            // those lost to worse guesses
	Saved float64 `json:"luck_in_guesses"` // those saved by lucky clues
	Left  float64 `json:"left"`            // those that best play still needed at the end
	Exact bool    `json:"exact"`           // these are proved, not estimated

	Costliest int     `json:"costliest"` // the turn of the lesson, or 0
	Lesson    *Lesson `json:"lesson,omitempty"`
}

// A Verdict is one turn of a review.
type Verdict struct {
	Rating
	game.Turn
	After int     `json:"after"` // candidates
	Saved float64 `json:"luck_in_guesses"`
}

// A Rating is how good a guess was, whatever its clue.
type Rating struct {
	Before     int       `json:"before"` // candidates
	Grade      Grade     `json:"grade"`
	Coach      game.Code `json:"coach"`
	Cost       float64   `json:"cost"`
	Exact      bool      `json:"exact"`
	RuledOutBy int       `json:"ruled_out_by"` // an earlier turn, or 0
	Number     int       `json:"turn"`
}

// A Grade is a cost in a word.
type Grade string

// The grades.
const (
	Best    Grade = "best"
	Good    Grade = "good"
	Slip    Grade = "slip"
	Blunder Grade = "blunder"
)

// The least costs of the grades after the best. Less than the first shows as 0.00.
const goodCost, slipCost, blunderCost = 0.005, 0.1, 0.5

func gradeOf(cost float64) Grade {
	switch cost := math.Round(100*cost) / 100; { // as it is printed
	case cost >= blunderCost:
		return Blunder
	case cost >= slipCost:
		return Slip
	case cost >= goodCost:
		return Good
	}
	return Best
}

// Review judges the turns.
// It fails with [engine.ErrNoCandidates] if they contradict each other.
func (r Record) Review(ctx context.Context) (Review, error) {
	start, err := r.start()
	if err != nil {
		return Review{}, err
	}
	return r.reviewFrom(ctx, start, 0)
}

// reviewFrom leaves out so many turns, which have led to the position.
func (r Record) reviewFrom(ctx context.Context, p *engine.Position, played int) (Review, error) {
	if r.PresentOnly {
		return Review{}, errNeedsPlaced
	}
	appraisal, err := p.Appraise(ctx, r.Turns[played:], r.Hard)
	if err != nil {
		return Review{}, err
	}
	review := Review{Record: r, Turns: []Verdict{}, Result: r.result()}
	review.Par = appraisal.Par
	review.Left = appraisal.Left
	review.Exact = appraisal.Exact
	var worst Verdict
	mostBlame := goodCost
	for i, a := range appraisal.Turns {
		v := Verdict{Turn: r.Turns[played+i], After: a.After, Saved: a.Luck}
		v.Rating = Rating{Number: played + i + 1, Before: a.Before, Cost: a.Cost, Exact: a.Exact}
		earlier := r.Until(v.Number)
		v.RuledOutBy, _ = earlier.Broken(v.Guess)
		if v.Coach, err = earlier.choice(ctx, a.Best); err != nil {
			return Review{}, err
		}
		blame := earlier.blame(v.Guess, v.Coach, a.Cost)
		v.Grade = gradeOf(blame)
		if blame > mostBlame {
			mostBlame = blame
			worst = v
		}
		review.Turns = append(review.Turns, v)
		review.Cost += a.Cost
		review.Saved += a.Luck
	}
	review.Costliest = worst.Number
	if worst.Number > 0 {
		review.Lesson, err = r.Until(worst.Number).lesson(ctx, worst)
	}
	return review, err
}

func (r Record) result() Result {
	switch {
	case r.last().Placed == r.Rules.Length:
		return Won
	case r.Rules.Tries > 0 && len(r.Turns) >= r.Rules.Tries:
		return Lost
	}
	return Abandoned
}

// A Retry is a guess that is only rated, and not played.
type Retry struct {
	Guess game.Code `json:"guess"`
	Rating
	Lesson *Lesson `json:"-"` // nil if it is as good as any
}

// Retry rates a guess as the record's next turn.
func (r Record) Retry(ctx context.Context, guess game.Code) (Retry, error) {
	p, err := r.candidates(ctx)
	if err != nil {
		return Retry{}, err
	}
	anyClue := game.Compare(p.Sample(1, 0)[0], guess)
	r.Turns = append(slices.Clip(r.Turns), game.Turn{Guess: guess, Clue: anyClue})
	review, err := r.reviewFrom(ctx, p, len(r.Turns)-1)
	if err != nil {
		return Retry{}, err
	}
	return Retry{guess, review.Turns[0].Rating, review.Lesson}, nil
}

// choice returns the coach's next guess.
// That is the best one, unless the tries are running out.
func (r Record) choice(ctx context.Context, best game.Code) (game.Code, error) {
	const mostThatBind = 6 // with more tries left, the limit is taken not to matter
	if left := r.Rules.Tries - len(r.Turns); left < 1 || left > mostThatBind {
		return best, nil
	}
	hint, err := r.Hint(ctx)
	return hint.Guess, err
}

// blame is the cost of the next guess,
// set right for the limit on tries, which costs ignore.
func (r Record) blame(guess, better game.Code, cost float64) float64 {
	switch {
	case guess == better, r.isLastTry() && r.canWin(guess):
		return 0
	case r.isLastTry():
		return max(cost, blunderCost)
	}
	return cost
}

func (r Record) isLastTry() bool { return len(r.Turns)+1 == r.Rules.Tries }
