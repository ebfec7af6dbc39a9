package learn

import (
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/refuse"
)

// fewCandidates are listed, and the best choice tells them all apart.
const fewCandidates = 5

// A Choosing asks for the best of some guesses.
type Choosing struct {
	Choices    []game.Code `json:"choices"`
	Best       game.Code   `json:"best"`
	Prospects  []Prospect  `json:"prospects"`            // of the choices, the best first
	Candidates []game.Code `json:"candidates,omitempty"` // if the choice is made by looking at them
	AsSecret   bool        `json:"as_secret,omitempty"`  // it asks which could be the secret, as only the best could
}

// A Prospect is what a guess promises.
type Prospect struct {
	coach.Prospect
	Cost float64 `json:"cost"` // in guesses, against the best choice
}

// choosing sets one good guess among two that the solver finds clearly worse.
type choosing struct {
	good, bad    draw
	fewest, most int // candidates
	asSecret     bool
}

func (c choosing) pose(d *dealer) bool {
	if d.position.Count() < c.fewest || d.position.Count() > c.most {
		return false
	}
	choices := []game.Code{c.good(d), c.bad(d), c.bad(d)}
	if choices[0] == "" || choices[1] == choices[2] {
		return false
	}
	prospects := []Prospect{d.prospect(choices[0]), d.prospect(choices[1]), d.prospect(choices[2])}
	best, others := prospects[0], prospects[1:]
	// The solver's costs must agree with what a learner can see,
	// which is also quicker to check.
	looksAsGood := func(p Prospect) bool {
		return p.Average <= best.Average || !c.asSecret && p.Worst <= best.Worst
	}
	isListed := c.most <= fewCandidates
	if slices.ContainsFunc(others, looksAsGood) || isListed && best.Worst > 1 {
		return false
	}
	leastCost := d.cost(best.Guess)
	for i := range others {
		others[i].Cost = d.cost(others[i].Guess) - leastCost
		if others[i].Cost < c.margin() {
			return false
		}
	}
	slices.Sort(choices)
	d.Choosing = &Choosing{Choices: choices, Best: best.Guess, Prospects: prospects, AsSecret: c.asSecret}
	if isListed {
		d.Candidates, _ = d.position.First(d.ctx, c.most)
	}
	return true
}

// margin is the least that a wrong choice costs.
// One that can't be the secret is wrong whatever it costs.
func (c choosing) margin() float64 {
	if c.asSecret {
		return 0.01
	}
	return 0.15
}

func (d *dealer) prospect(guess game.Code) Prospect {
	parts, _ := d.position.Split(d.ctx, guess)
	return Prospect{Prospect: coach.ProspectOf(guess, parts)}
}

// cost is what a review would say of the guess.
func (d *dealer) cost(guess game.Code) float64 {
	appraisal, err := d.position.Appraise(d.ctx, []game.Turn{d.turn(guess)}, false)
	if err != nil {
		return 0
	}
	return appraisal.Turns[0].Cost
}

// Alike returns the largest group of the listed
// candidates that give a guess the same clue.
func (c *Choosing) Alike(guess game.Code) (largest []game.Code) {
	groups := map[game.Clue][]game.Code{}
	for _, code := range c.Candidates {
		clue := game.Compare(code, guess)
		groups[clue] = append(groups[clue], code)
		if len(groups[clue]) > len(largest) {
			largest = groups[clue]
		}
	}
	return largest
}

// JudgeChoice takes one of the choices.
func (e Exercise) JudgeChoice(guess game.Code) (Verdict, error) {
	if e.Choosing == nil || !slices.Contains(e.Choices, guess) {
		return Verdict{}, refuse.NotAChoice
	}
	v := Verdict{Right: guess == e.Best, Guess: guess}
	if turn, _ := e.Record().Broken(guess); turn > 0 && !v.Right {
		v.Breaks = []int{turn}
	}
	return v, nil
}
