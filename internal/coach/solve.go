package coach

import (
	"cmp"
	"context"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
)

const mostExamples = 100

// A Solution is all that the coach can say about a record.
type Solution struct {
	Candidates int         `json:"candidates"`
	Examples   []game.Code `json:"examples"`
	*Advice                // if some secret fits
	*Diagnosis             // if none does

	FitsWith []Relaxation `json:"fits_with,omitzero"`            // changes of the rules that would let secrets in
	Rescued  []int        `json:"fits_with_candidates,omitzero"` // the candidates under each of those
}

// Proposal returns the guess to play next, or "" if nothing fits.
func (s Solution) Proposal() game.Code {
	if s.Advice == nil {
		return ""
	}
	return s.Suggestion
}

// Advice is how to go on.
type Advice struct {
	Suggestion game.Code `json:"suggestion"`
	Proved     bool      `json:"proved"`
	Symbols    []string  `json:"symbols"` // still possible, by position
	Hint       Hint      `json:"hint"`
}

// A Relaxation is what else a secret might be allowed to do,
// as the rule flags that allow it.
type Relaxation string

// The relaxations.
const (
	Repeats     Relaxation = "--repeats"
	LeadingZero Relaxation = "--leading-zero"
	RareWords   Relaxation = "--rare-words"
	Both                   = Repeats + " " + LeadingZero // is only offered if no other helps
)

var relaxations = []Relaxation{Repeats, LeadingZero, RareWords, Both}

func (r Relaxation) applied(c setup.Changes) setup.Changes {
	if r == Repeats || r == Both {
		c.Repeats, c.GuessRepeats = new(true), new(true)
	}
	if r == LeadingZero || r == Both {
		c.LeadingZero = new(true)
	}
	if r == RareWords {
		c.RareWords = new(true)
	}
	return c
}

// Solve counts the candidates, and suggests a guess or finds the fault.
func (r Record) Solve(ctx context.Context) (Solution, error) {
	p, err := r.Position(ctx)
	if err != nil {
		return Solution{}, err
	}
	s := Solution{Candidates: p.Count()}
	s.Examples, _ = p.First(ctx, mostExamples) // a context that has ended is reported below
	if p.Count() > 0 {
		symbols, _ := p.Symbols(ctx)
		hint, err := r.Hint(ctx)
		s.Advice = &Advice{hint.Guess, hint.Proved, symbols, hint}
		if r.assumesDistinct && len(r.Turns) > 0 && !r.Solved() {
			r.tryRelaxation(ctx, Repeats, &s)
		}
		return s, cmp.Or(err, ctx.Err())
	}
	s.Diagnosis, err = r.diagnose(ctx)
	s.FitsWith, s.Rescued = []Relaxation{}, []int{}
	for _, relaxed := range relaxations {
		if relaxed != Both || len(s.FitsWith) == 0 {
			r.tryRelaxation(ctx, relaxed, &s)
		}
	}
	return s, cmp.Or(err, ctx.Err())
}

// tryRelaxation notes the candidates under looser rules, if those let more in.
func (r Record) tryRelaxation(ctx context.Context, relaxed Relaxation, s *Solution) {
	rules, err := relaxed.applied(setup.Changes{}).Apply(r.Rules)
	if err != nil || rules.Secrets() == r.Rules.Secrets() {
		return
	}
	r.Rules = rules
	start, err := r.start()
	if err != nil { // rules that are too large for the solver are not offered
		return
	}
	if p, err := start.After(ctx, r.Turns...); err == nil && p.Count() > s.Candidates {
		s.FitsWith = append(s.FitsWith, relaxed)
		s.Rescued = append(s.Rescued, p.Count())
	}
}
