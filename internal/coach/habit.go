package coach

import (
	"cmp"
	"context"
	"maps"
	"math"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
)

// A Form is how well someone has played one game lately.
type Form struct {
	Costs  []float64 // about what each play's guesses cost
	Habits []Habit   // the costliest first
}

// A Habit is a mistake that keeps coming back.
type Habit struct {
	Mistake Mistake `json:"mistake"`
	Games   int     `json:"games"` // that have it
	Cost    float64 `json:"cost"`  // for each game that was looked at
	Trend   string  `json:"trend"` // fading, steady or growing; new while there are too few games to tell
}

// FewestForTrend is how many games it takes to compare the later half with the earlier.
const FewestForTrend = 6

// FormOf looks at plays of one game, the oldest first.
func FormOf(ctx context.Context, rules game.Rules, plays [][]game.Turn) (Form, error) {
	start, err := engine.New(rules)
	if err != nil {
		return Form{}, err
	}
	glances := make([]glance, len(plays))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, turns := range plays {
		group.Go(func() (err error) {
			glances[i], err = Record{Rules: rules, Turns: turns}.glance(ctx, start)
			return err
		})
	}
	err = group.Wait()
	form := Form{Habits: habitsOf(glances)}
	for _, g := range glances {
		form.Costs = append(form.Costs, g.cost)
	}
	return form, err
}

func habitsOf(glances []glance) []Habit {
	const most, fewestGames = 3, 3
	games := map[Mistake]int{}
	for _, g := range glances {
		for mistake := range g.mistakes {
			games[mistake]++
		}
	}
	habits := []Habit{}
	for _, mistake := range slices.Sorted(maps.Keys(games)) {
		var costs []float64
		for _, g := range glances {
			costs = append(costs, g.mistakes[mistake])
		}
		if games[mistake] >= fewestGames && Mean(costs) >= slipCost {
			habits = append(habits, Habit{mistake, games[mistake], Mean(costs), trendOf(costs)})
		}
	}
	slices.SortStableFunc(habits, func(a, b Habit) int {
		return cmp.Compare(b.Cost, a.Cost)
	})
	return habits[:min(len(habits), most)]
}

// trendOf calls it a change only if the halves differ
// by more than chance would often make them.
func trendOf(costs []float64) string {
	const standardErrors = 2
	if len(costs) < FewestForTrend {
		return "new"
	}
	var squares []float64
	for _, cost := range costs {
		squares = append(squares, math.Pow(cost-Mean(costs), 2))
	}
	chance := standardErrors * 2 * math.Sqrt(Mean(squares)/float64(len(costs)))
	switch change := Mean(costs[len(costs)/2:]) - Mean(costs[:len(costs)/2]); {
	case change < -max(chance, slipCost):
		return "fading"
	case change > max(chance, slipCost):
		return "growing"
	}
	return "steady"
}

// Mean returns the mean of some costs.
func Mean(costs []float64) (mean float64) {
	for _, cost := range costs {
		mean += cost / float64(len(costs))
	}
	return mean
}
