package coach

import (
	"context"
	"maps"
	"math"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
)

// A Review judges each turn of a game. docs/coach.md defines skill and luck.
type Review struct {
	Turns     []Verdict `json:"turns"`
	Skill     int       `json:"skill"`     // the mean, over the turns
	Luck      float64   `json:"luck"`      // the sum
	Costliest int       `json:"costliest"` // the turn that fell furthest behind the coach, or 0
}

// A Verdict is one turn of a review.
type Verdict struct {
	Number int `json:"turn"`
	game.Turn
	Before     int       `json:"before"` // candidates
	After      int       `json:"after"`
	Coach      game.Code `json:"coach"`
	Skill      int       `json:"skill"`        // 0 to 100
	Luck       float64   `json:"luck"`         // in bits
	RuledOutBy int       `json:"ruled_out_by"` // an earlier turn, or 0
	shortfall  float64
}

// work is the bits that it takes to finish from so many candidates: to tell
// them apart, and two more for the guess that wins.
func work(candidates int) float64 { return math.Log2(float64(candidates)) + 2 }

func (r Record) expectedWork(ctx context.Context, p *engine.Position, guess game.Code) float64 {
	parts, _ := p.Split(ctx, guess) // the walk reports a context that has ended
	delete(parts, r.win())
	sum := 0.0
	// In a fixed order, so that equal splits give equal sums.
	for _, size := range slices.Sorted(maps.Values(parts)) {
		sum += float64(size) * work(size)
	}
	return sum / float64(p.Count())
}

// Review judges the turns. It fails with [engine.ErrNoCandidates] if they contradict each other.
func (r Record) Review(ctx context.Context) (Review, error) {
	t, err := r.trail(ctx)
	if err != nil {
		return Review{}, err
	}
	if t.last.Count() == 0 {
		return Review{}, engine.ErrNoCandidates
	}
	verdicts, err := r.verdicts(ctx, t)
	if err != nil {
		return Review{}, err
	}
	review, skills, most := Review{Turns: verdicts}, 0, 0.0
	for _, v := range verdicts {
		skills, review.Luck = skills+v.Skill, review.Luck+v.Luck
		if v.Skill < 100 && v.shortfall > most {
			review.Costliest, most = v.Number, v.shortfall
		}
	}
	review.Skill = (2*skills + len(r.Turns)) / max(2*len(r.Turns), 1)
	return review, nil
}

// verdicts judges each turn against what the coach would have played.
func (r Record) verdicts(ctx context.Context, t *trail) ([]Verdict, error) {
	verdicts := []Verdict{}
	var choice game.Code
	var works map[game.Code]float64 // by guess, in the current position
	err := t.walk(ctx, func(i int, p *engine.Position) error {
		if i == len(r.Turns) {
			return ctx.Err()
		}
		// After an idle turn the choice is the same, unless the last try has come.
		nearLastTry := i+1 == r.Rules.Tries || i == r.Rules.Tries
		if i == 0 || t.tells(i-1) || nearLastTry {
			suggestion, err := p.Suggest(ctx, r.Hard)
			if err != nil {
				return err
			}
			choice = suggestion.Guess
			works = map[game.Code]float64{choice: r.expectedWork(ctx, p, choice)}
		}
		turn := r.Turns[i]
		if !t.tells(i) && turn.Clue != r.win() {
			works[turn.Guess] = work(p.Count())
		} else if _, known := works[turn.Guess]; !known {
			works[turn.Guess] = r.expectedWork(ctx, p, turn.Guess)
		}
		verdicts = append(verdicts, r.judge(t, i, choice, works))
		return nil
	})
	return verdicts, err
}

func (r Record) judge(t *trail, i int, choice game.Code, works map[game.Code]float64) Verdict {
	turn := r.Turns[i]
	v := Verdict{Number: i + 1, Turn: turn, Before: t.counts[i], After: t.counts[i+1], Coach: choice}
	earlier := r
	earlier.Turns = r.Turns[:i]
	v.RuledOutBy, _ = earlier.Broken(turn.Guess)

	expected := works[turn.Guess]
	if v.Luck = expected; turn.Clue != r.win() {
		v.Luck -= work(v.After)
	}
	gain, coachGain := work(v.Before)-expected, work(v.Before)-works[choice]
	v.Skill, v.shortfall = int(math.Round(100*min(gain/coachGain, 1))), coachGain-gain
	if i+1 == r.Rules.Tries { // on the last try, only a chance to win is worth anything
		if v.Skill = 100; v.RuledOutBy > 0 || r.Rules.CheckSecret(turn.Guess) != nil {
			v.Skill, v.shortfall = 0, coachGain
		}
	}
	return v
}
