package coach

import (
	"context"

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
	Number int `json:"turn"`
	game.Turn
	Before     int       `json:"before"` // candidates
	After      int       `json:"after"`
	Coach      game.Code `json:"coach"`
	Cost       float64   `json:"cost"`
	Saved      float64   `json:"luck_in_guesses"`
	Exact      bool      `json:"exact"`
	RuledOutBy int       `json:"ruled_out_by"` // an earlier turn, or 0
}

// Cost returns a review's cost and whether it is exact, without the rest of the work.
func (r Record) Cost(ctx context.Context) (cost float64, exact bool, err error) {
	start, err := r.start()
	if err != nil {
		return 0, false, err
	}
	appraisal, err := start.Appraise(ctx, r.Turns, r.Hard)
	for _, turn := range appraisal.Turns {
		cost += turn.Cost
	}
	return cost, appraisal.Exact, err
}

// Review judges the turns. It fails with [engine.ErrNoCandidates] if they contradict each other.
func (r Record) Review(ctx context.Context) (Review, error) {
	t, err := r.trail(ctx)
	if err != nil {
		return Review{}, err
	}
	appraisal, err := t.start.Appraise(ctx, r.Turns, r.Hard)
	if err != nil {
		return Review{}, err
	}
	verdicts, err := r.verdicts(ctx, t, appraisal)
	if err != nil {
		return Review{}, err
	}
	review := Review{Turns: verdicts, Result: r.result(), Par: appraisal.Par, Left: appraisal.Left, Exact: appraisal.Exact}
	for _, v := range verdicts {
		review.Cost += v.Cost
		review.Saved += v.Saved
	}
	review.Costliest = r.costliest(verdicts)
	if review.Costliest > 0 {
		review.Lesson, err = r.lesson(ctx, t.start, verdicts[review.Costliest-1])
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

// verdicts judges each turn against what the coach would have played.
func (r Record) verdicts(ctx context.Context, t *trail, appraisal engine.Appraisal) ([]Verdict, error) {
	verdicts := []Verdict{}
	err := t.walk(ctx, func(i int, p *engine.Position) error {
		appraised := appraisal.Turns[i]
		choice, err := r.choice(ctx, p, appraised)
		if err != nil {
			return err
		}
		v := Verdict{Number: i + 1, Turn: r.Turns[i], Before: t.counts[i], After: t.counts[i+1], Coach: choice}
		v.Cost = appraised.Cost
		v.Saved = appraised.Luck
		v.Exact = appraised.Exact
		v.RuledOutBy, _ = r.before(v).Broken(v.Guess)
		verdicts = append(verdicts, v)
		return nil
	})
	return verdicts, err
}

// choice returns the hint for a turn. That is the best guess, unless the tries were running out.
func (r Record) choice(ctx context.Context, p *engine.Position, appraised engine.TurnAppraisal) (game.Code, error) {
	const mostThatBind = 6 // with more tries left, the limit is taken not to matter
	if left := p.TriesLeft(); left < 1 || left > mostThatBind {
		return appraised.Best, nil
	}
	suggestion, err := p.Suggest(ctx, r.Hard)
	return suggestion.Guess, err
}

// before returns the record as it was when a turn was played.
func (r Record) before(v Verdict) Record {
	r.Turns = r.Turns[:v.Number-1]
	return r
}

func (r Record) isLastTry(v Verdict) bool { return v.Number == r.Rules.Tries }

func (r Record) couldWin(v Verdict) bool {
	return v.RuledOutBy == 0 && r.Rules.CheckSecret(v.Guess) == nil
}
