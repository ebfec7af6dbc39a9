package coach

import (
	"context"
	"maps"
	"math"
	"runtime"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
	"golang.org/x/sync/errgroup"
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

func (r Record) expectedWork(p *engine.Position, guess game.Code) float64 {
	parts, _ := p.Split(guess)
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
	if t.last().Count() == 0 {
		return Review{}, engine.ErrNoCandidates
	}
	choices, err := r.coachChoices(ctx, t)
	if err != nil {
		return Review{}, err
	}
	review, skills, most := Review{Turns: []Verdict{}}, 0, 0.0
	for i := range r.Turns {
		v := r.judge(t, i, choices[i])
		review.Turns = append(review.Turns, v)
		skills, review.Luck = skills+v.Skill, review.Luck+v.Luck
		if v.Skill < 100 && v.shortfall > most {
			review.Costliest, most = v.Number, v.shortfall
		}
		if err := ctx.Err(); err != nil {
			return Review{}, err
		}
	}
	review.Skill = (2*skills + len(r.Turns)) / max(2*len(r.Turns), 1)
	return review, nil
}

// coachChoices returns what the coach would have played at each turn.
func (r Record) coachChoices(ctx context.Context, t *trail) ([]game.Code, error) {
	choices := make([]game.Code, len(r.Turns))
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, p := range t.positions[:len(r.Turns)] {
		// After an idle turn the choice is the same, unless the last try has come.
		if i == 0 || p.Count() < t.positions[i-1].Count() || i+1 == r.Rules.Tries || i == r.Rules.Tries {
			group.Go(func() error {
				suggestion, err := p.Suggest(ctx, r.Hard)
				choices[i] = suggestion.Guess
				return err
			})
		}
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	for i := range choices {
		if choices[i] == "" {
			choices[i] = choices[i-1]
		}
	}
	return choices, nil
}

func (r Record) judge(t *trail, i int, choice game.Code) Verdict {
	turn, p := r.Turns[i], t.positions[i]
	v := Verdict{Number: i + 1, Turn: turn, Before: p.Count(), After: t.positions[i+1].Count(), Coach: choice}
	earlier := r
	earlier.Turns = r.Turns[:i]
	v.RuledOutBy, _ = earlier.Broken(turn.Guess)

	expected := r.expectedWork(p, turn.Guess)
	if v.Luck = expected; turn.Clue != r.win() {
		v.Luck -= work(v.After)
	}
	gain, coachGain := work(v.Before)-expected, work(v.Before)-r.expectedWork(p, choice)
	v.Skill, v.shortfall = int(math.Round(100*min(gain/coachGain, 1))), coachGain-gain
	if i+1 == r.Rules.Tries { // on the last try, only a chance to win is worth anything
		if v.Skill = 100; v.RuledOutBy > 0 || r.Rules.CheckSecret(turn.Guess) != nil {
			v.Skill, v.shortfall = 0, coachGain
		}
	}
	return v
}
