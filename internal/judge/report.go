package judge

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
	"github.com/moo/moo/internal/notation"
)

// Totals sum up the guesses of some games that were won.
type Totals struct {
	Total         int      `json:"total"`
	Average       float64  `json:"average"`
	StandardError *float64 `json:"standard_error,omitempty"` // of a sample's average
	Worst         int      `json:"worst"`
	Histogram     []int    `json:"histogram"` // of games by their guesses, from one
}

// Sum returns the totals of a histogram.
func Sum(histogram []int, sampled bool) Totals {
	t := Totals{Worst: len(histogram), Histogram: histogram}
	games, squares := 0, 0
	for i, count := range histogram {
		games += count
		t.Total += count * (i + 1)
		squares += count * (i + 1) * (i + 1)
	}
	n := float64(max(games, 1))
	t.Average = float64(t.Total) / n
	if sampled {
		variance := float64(squares*games-t.Total*t.Total) / n / max(n-1, 1)
		t.StandardError = new(math.Sqrt(variance / n))
	}
	return t
}

// A Report is how a bot did.
type Report struct {
	Secrets int `json:"secrets"` // those played
	Won     int `json:"won"`
	Totals
	Par      float64 `json:"par,omitempty"` // 0 if the game is too large for the coach
	Exact    bool    `json:"exact"`         // par is proved, not estimated
	Stopped  bool    `json:"stopped"`       // before the last secret
	Hopeless bool    `json:"-"`             // the first games all failed alike

	Decisions []Decision `json:"decisions"` // the costliest first
	Failures  []*Game    `json:"failures"`
}

// A Decision is a guess that the bot made after the same turns in some games.
type Decision struct {
	Turns      []game.Turn `json:"turns"`
	Candidates int         `json:"candidates"`
	Guess      game.Code   `json:"guess"`
	Coach      game.Code   `json:"coach"`
	Games      int         `json:"games"`
	Cost       float64     `json:"cost"` // in guesses, over all those games
	Exact      bool        `json:"exact"`

	clue game.Clue // that the guess earned in one of them
}

func totals(games []*Game, sampled bool) *Report {
	r := &Report{Secrets: len(games), Decisions: []Decision{}, Failures: []*Game{}}
	histogram := []int{}
	for _, g := range games {
		if g.Reason != "" {
			r.Failures = append(r.Failures, g)
			continue
		}
		r.Won++
		for len(histogram) < len(g.Turns) {
			histogram = append(histogram, 0)
		}
		histogram[len(g.Turns)-1]++
	}
	r.Totals = Sum(histogram, sampled)
	return r
}

// par returns the first position and its appraisal, or neither if the coach has none.
func (t Trial) par(ctx context.Context) (*engine.Position, engine.Appraisal, error) {
	open := engine.New
	if t.Clues == notation.PlacedOnly {
		open = engine.NewPlacedOnly
	}
	start, err := open(t.Rules)
	if errors.Is(err, engine.ErrTooManySecrets) {
		return nil, engine.Appraisal{}, nil
	}
	if err != nil {
		return nil, engine.Appraisal{}, err
	}
	par, err := start.Appraise(ctx, nil, false)
	return start, par, err
}

// decisions returns all that were made in the games, the most frequent first.
func (t Trial) decisions(games []*Game) (all []Decision) {
	type key struct {
		after int    // the decision before, from 1
		told  string // its clue
		guess game.Code
	}
	numbers := map[key]int{}
	for _, g := range games {
		var k key
		for i, turn := range g.Turns {
			k.guess = turn.Guess
			if numbers[k] == 0 {
				all = append(all, Decision{Turns: g.Turns[:i], Guess: turn.Guess, clue: turn.Clue})
				numbers[k] = len(all)
			}
			all[numbers[k]-1].Games++
			k = key{after: numbers[k], told: t.Tell(turn.Clue)}
		}
	}
	slices.SortStableFunc(all, func(a, b Decision) int { return b.Games - a.Games })
	return all
}

// costliest appraises the decisions until none that is left could be listed:
// the worst guess tells nothing, so none costs more than one guess a game.
func (t Trial) costliest(ctx context.Context, start *engine.Position, games []*Game) ([]Decision, error) {
	const listed, mostAppraised = 5, 200
	costliest := []Decision{}
	for i, d := range t.decisions(games) {
		isSettled := len(costliest) == listed && costliest[listed-1].Cost >= float64(d.Games)
		if isSettled || i == mostAppraised {
			break
		}
		if err := d.appraise(ctx, start); err != nil {
			return []Decision{}, err
		}
		if d.Cost > 0 {
			costliest = append(costliest, d)
			slices.SortStableFunc(costliest, func(a, b Decision) int { return cmp.Compare(b.Cost, a.Cost) })
			costliest = costliest[:min(len(costliest), listed)]
		}
	}
	return costliest, nil
}

func (d *Decision) appraise(ctx context.Context, start *engine.Position) error {
	position, err := start.After(ctx, d.Turns...)
	if err != nil {
		return err
	}
	appraisal, err := position.Appraise(ctx, []game.Turn{{Guess: d.Guess, Clue: d.clue}}, false)
	if err != nil {
		return err
	}
	turn := appraisal.Turns[0]
	d.Candidates, d.Coach, d.Exact = position.Count(), turn.Best, turn.Exact
	d.Cost = turn.Cost * float64(d.Games)
	return nil
}
