package coach

import (
	"context"
	"math"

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

// A Review judges each turn of a game. docs/coach.md defines its measures. The number of turns is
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
	blame      float64   // what the grade is from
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

// Review judges the turns. It fails with [engine.ErrNoCandidates] if they contradict each other.
func (r Record) Review(ctx context.Context) (Review, error) {
	if r.PresentOnly {
		return Review{}, errNeedsPlaced
	}
	t, err := r.trail(ctx)
	if err != nil {
		return Review{}, err
	}
	appraisal, err := t.start.Appraise(ctx, r.Turns, r.Hard)
	if err != nil {
		return Review{}, err
	}
	review := Review{Record: r, Turns: []Verdict{}, Result: r.result(), Par: appraisal.Par, Left: appraisal.Left, Exact: appraisal.Exact}
	worst := Rating{blame: goodCost}
	for i, appraised := range appraisal.Turns {
		rating, err := r.Until(i+1).rate(ctx, r.Turns[i].Guess, t.counts[i], appraised)
		if err != nil {
			return Review{}, err
		}
		review.Turns = append(review.Turns, Verdict{rating, r.Turns[i], t.counts[i+1], appraised.Luck})
		review.Cost += rating.Cost
		review.Saved += appraised.Luck
		if rating.blame > worst.blame {
			worst = rating
		}
	}
	review.Costliest = worst.Number
	if worst.Number > 0 {
		review.Lesson, err = r.Until(worst.Number).lesson(ctx, r.Turns[worst.Number-1].Guess, worst)
	}
	return review, err
}

func (r Record) result() Result {
	switch {
	case len(r.Turns) > 0 && r.Turns[len(r.Turns)-1].Placed == r.Rules.Length:
		return Won
	case r.Rules.Tries > 0 && len(r.Turns) >= r.Rules.Tries:
		return Lost
	}
	return Abandoned
}

// Until returns the record as it was when a turn was to be played.
func (r Record) Until(turn int) Record {
	r.Turns = r.Turns[:turn-1]
	return r
}

// A Retry is a guess that is only rated, and not played.
type Retry struct {
	Guess game.Code `json:"guess"`
	Rating
	Lesson *Lesson `json:"-"` // nil if it is as good as any
}

// Retry rates a guess as the record's next turn.
func (r Record) Retry(ctx context.Context, guess game.Code) (Retry, error) {
	if r.PresentOnly {
		return Retry{}, errNeedsPlaced
	}
	p, err := r.Position(ctx)
	if err != nil {
		return Retry{}, err
	}
	if p.Count() == 0 {
		return Retry{}, engine.ErrNoCandidates
	}
	anyClue := game.Compare(p.Sample(1, 0)[0], guess)
	appraisal, err := p.Appraise(ctx, []game.Turn{{Guess: guess, Clue: anyClue}}, r.Hard)
	if err != nil {
		return Retry{}, err
	}
	retry := Retry{Guess: guess}
	retry.Rating, err = r.rate(ctx, guess, p.Count(), appraisal.Turns[0])
	if err == nil && retry.Grade != Best {
		retry.Lesson, err = r.lesson(ctx, guess, retry.Rating)
	}
	return retry, err
}

// rate holds the record's next guess against the hint. That is the best guess, unless the tries are running out.
func (r Record) rate(ctx context.Context, guess game.Code, candidates int, a engine.TurnAppraisal) (Rating, error) {
	const mostThatBind = 6 // with more tries left, the limit is taken not to matter
	rating := Rating{Number: len(r.Turns) + 1, Before: candidates, Coach: a.Best, Cost: a.Cost, Exact: a.Exact}
	if left := r.Rules.Tries - len(r.Turns); 1 <= left && left <= mostThatBind {
		hint, err := r.Hint(ctx)
		if err != nil {
			return Rating{}, err
		}
		rating.Coach = hint.Guess
	}
	rating.RuledOutBy, _ = r.Broken(guess)
	rating.blame = r.blame(guess, rating.Coach, a.Cost)
	rating.Grade = gradeOf(rating.blame)
	return rating, nil
}

// blame is the cost of the next guess, set right for the limit on tries, which costs ignore.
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

func (r Record) canWin(guess game.Code) bool {
	broken, _ := r.Broken(guess)
	return broken == 0 && r.Rules.CheckSecret(guess) == nil
}
