package engine

import (
	"context"
	"encoding/json"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"testing"
)

var fit = flag.Bool("fit", false, "fit the worth of positions anew, and write worth.json")

// fitAnew starts from a rough rule. In each round the coach plays by the last
// weights, and new ones are fitted to those games. Its seeds are 100 and up.
func fitAnew(t *testing.T) *model {
	start := must(New(named("letters")))
	start.sp.longestGame = 0 // a worth should not depend on the turn
	rough := make([]int64, mostTerms)
	rough[0] = weightUnit     // one guess
	rough[2] = weightUnit / 5 // and more for allBits
	rough[4] = weightUnit / 4 // and for letterBits
	m := &model{Quick: rough, Detailed: rough}
	for round, games := range []int{100, 300, 3000} {
		start.sp.model = m
		runs := playGames(start, games, 0.08, 100+uint64(round))
		// Better weights take more luck out of the outcomes, which gives better weights.
		for range 4 {
			m = refit(runs, m)
		}
		t.Logf("after %d games the start is worth %.3f", games, newStep(start).worth(m))
	}
	return m
}

func TestWorthIsFitted(t *testing.T) {
	start := must(New(named("letters")))
	if *fit {
		start.sp.model = fitAnew(t)
		must(0, os.WriteFile("worth.json", append(must(json.MarshalIndent(start.sp.model, "", "  ")), '\n'), 0o644))
	}
	games := 12
	if *slow {
		games = 1000
	}
	m := start.sp.model
	var nextTurn, toTheEnd []float64
	for _, run := range playGames(start, games, 0.2, 7) {
		for i, needed := range outcomes(run, m) {
			nextTurn = append(nextTurn, run[i].expected(m)-run[i].worth(m))
			toTheEnd = append(toTheEnd, needed-run[i].worth(m))
		}
	}
	check := func(against string, misses []float64, most float64) {
		var squares float64
		for _, miss := range misses {
			squares += miss * miss
		}
		spread := math.Sqrt(squares / float64(len(misses)))
		t.Logf("against %s, %d worths are off by %.3f as a root mean square", against, len(misses), spread)
		if spread > most {
			t.Fail()
		}
	}
	check("those of their parts", nextTurn, 0.1)
	// The misses of one game add up, so a few games say little about these.
	if *slow {
		check("playouts", toTheEnd, 0.13)
	}
}

// A step is a position in a game, and the coach's choice there.
type step struct {
	count int
	terms []int64 // of its detailed census; those of a quick one come first
	guess code
	parts []*step // by clue; nil for a win and for no candidates
}

func newStep(p *Position) *step {
	f := newForecaster(p, p.count, rand.New(rand.NewPCG(1, 1)))
	whole := &census{details: &details{}}
	for i := range f.groups {
		g := &f.groups[i]
		f.add(whole, g, g.orders[0], g.orders[1])
	}
	return &step{count: p.count, terms: whole.terms(nil, p.inSome)}
}

func (s *step) worth(m *model) float64 {
	if s.count <= 2 {
		return 2 - 1/float64(s.count)
	}
	return float64(m.weigh(s.terms)) / unit
}

// choose works out the choice, unless an earlier game has passed this way.
func (s *step) choose(p *Position) {
	if s.parts != nil {
		return
	}
	s.guess, _ = p.hintWithoutLimit(context.Background(), false)
	s.parts = make([]*step, p.sp.clues())
	for clue, part := range p.parts(context.Background(), s.guess) {
		s.parts[clue] = newStep(part)
	}
}

// expected returns the worth of the step by those of its parts.
func (s *step) expected(m *model) float64 {
	sum := 0.0
	for _, part := range s.parts {
		if part != nil {
			sum += float64(part.count) * part.worth(m)
		}
	}
	return 1 + sum/float64(s.count)
}

// playGames follows the coach to random secrets. By the given chance a turn strays
// from its hint, as players do, which ends one run of steps and starts the next.
func playGames(start *Position, games int, strayChance float64, seed uint64) (runs [][]*step) {
	random := rand.New(rand.NewPCG(seed, 1))
	opening := newStep(start)
	for _, secret := range start.sample(games, random.Uint64()) {
		var run []*step
		for p, s := start, opening; p.count > 2; {
			s.choose(p)
			run = append(run, s)
			guess := s.guess
			strays := random.Float64() < strayChance
			if strays {
				guess = strayGuess(p, random)
			}
			clue := p.sp.compare(secret, guess)
			p = p.narrow(context.Background(), guess, clue)
			s = s.parts[clue]
			if strays {
				runs = append(runs, run)
				run = nil
				s = newStep(p)
			}
		}
		runs = append(runs, run)
	}
	return runs
}

// strayGuess returns a candidate with some of its letters changed at random.
func strayGuess(p *Position, random *rand.Rand) code {
	guess := p.sample(1, random.Uint64())[0]
	for range random.IntN(6) {
		guess[random.IntN(5)] = uint8(random.IntN(len(p.sp.symbols)))
	}
	return guess
}

// outcomes returns the guesses that were needed from each step of a run, less the luck of
// its clues as the weights see it. That has the same mean, and an eighth of the spread.
func outcomes(run []*step, m *model) []float64 {
	needed := make([]float64, len(run))
	surprise := 0.0
	for i := len(run) - 1; i >= 0; i-- {
		needed[i] = run[i].expected(m) + surprise
		surprise = needed[i] - run[i].worth(m)
	}
	return needed
}

// refit returns the model that comes closest to the outcomes.
func refit(runs [][]*step, m *model) *model {
	var quick, detailed [][]int64
	var needed []float64
	for _, run := range runs {
		needed = append(needed, outcomes(run, m)...)
		for _, s := range run {
			detailed = append(detailed, s.terms)
			quick = append(quick, s.terms[:2+ties*(ties+3)/2])
		}
	}
	return &model{Quick: leastSquares(quick, needed), Detailed: leastSquares(detailed, needed)}
}

func leastSquares(terms [][]int64, wanted []float64) (weights []int64) {
	const ridge = 0.01 // keeps the weights of terms that are nearly alike from running apart
	n := len(terms[0])
	var equations [mostTerms][mostTerms + 1]float64
	for row := range n {
		equations[row][row] = ridge
		for i, x := range terms {
			for column := range n {
				equations[row][column] += float64(x[row]) / unit * float64(x[column]) / unit
			}
			equations[row][n] += float64(x[row]) / unit * wanted[i]
		}
	}
	for pivot := range n {
		for row := range n {
			factor := equations[row][pivot] / equations[pivot][pivot]
			for column := 0; column <= n && row != pivot; column++ {
				equations[row][column] -= factor * equations[pivot][column]
			}
		}
	}
	for row := range n {
		weights = append(weights, int64(math.Round(equations[row][n]/equations[row][row]*weightUnit)))
	}
	return weights
}
