package coach

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/solver"
)

const mostExamples = 100

// A Solution is all that the coach can say about a record.
type Solution struct {
	Candidates int         `json:"candidates"`
	Examples   []game.Code `json:"examples"`
	*Advice                // if some secret fits
	*Diagnosis             // if none does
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

// A Diagnosis is why no secret fits. Turns count from 1.
type Diagnosis struct {
	Suspects    []int        `json:"suspects"` // turns that alone could be the wrong one
	Corrections []Correction `json:"corrections"`
	FitsWith    []string     `json:"fits_with"` // rule flags that would make all fit
	Rescued     []int        `json:"fits_with_candidates"`
	Conflict    []int        `json:"conflict"` // if there is no suspect: a smallest set that can't all be right
}

// A Correction is the clues that would make a suspect fit, the closest to the written one first.
type Correction struct {
	Turn  int         `json:"turn"`
	Clues []game.Clue `json:"clues"`
}

// Solve counts the candidates, and suggests a guess or finds the fault.
func (r Record) Solve(ctx context.Context) (Solution, error) {
	p, err := r.Position()
	if err != nil {
		return Solution{}, err
	}
	s := Solution{Candidates: p.Count(), Examples: p.First(mostExamples)}
	if p.Count() == 0 {
		s.Diagnosis, err = r.diagnose(ctx)
		return s, err
	}
	hint, err := r.hintAt(ctx, p)
	s.Advice = &Advice{hint.Guess, hint.Proved, p.Symbols(), hint}
	return s, err
}

func (r Record) diagnose(ctx context.Context) (*Diagnosis, error) {
	t, err := r.trail(ctx)
	if err != nil {
		return nil, err
	}
	d := &Diagnosis{Suspects: []int{}, Corrections: []Correction{}, FitsWith: []string{}, Rescued: []int{}, Conflict: []int{}}
	// A turn that ruled nothing out can go without anything coming back.
	for _, suspect := range t.telling {
		others := t.positions[suspect]
		for later := suspect + 1; later < len(r.Turns) && ctx.Err() == nil; later++ {
			others = t.after(others, later)
		}
		if others.Count() > 0 {
			d.Suspects = append(d.Suspects, suspect+1)
			d.Corrections = append(d.Corrections, Correction{suspect + 1, possibleClues(others, r.Turns[suspect])})
		}
	}
	if len(d.Suspects) == 0 {
		d.Conflict = numbered(t.smallestProof(ctx, func(p *solver.Position) bool { return p.Count() == 0 }))
	}
	r.tryOtherRules(d)
	return d, ctx.Err()
}

func possibleClues(p *solver.Position, written game.Turn) []game.Clue {
	parts, _ := p.Split(written.Guess)
	distance := func(c game.Clue) int {
		present, placed := c.Present-written.Present, c.Placed-written.Placed
		return present*present + placed*placed + (present-placed)*(present-placed)
	}
	return slices.SortedFunc(maps.Keys(parts), func(a, b game.Clue) int {
		return cmp.Or(distance(a)-distance(b), cmp.Compare(a.String(), b.String()))
	})
}

func (r Record) tryOtherRules(d *Diagnosis) {
	try := func(flags string, repeats, leadingZero bool) {
		other := r
		other.Rules.Repeats = r.Rules.Repeats || repeats
		other.Rules.GuessRepeats = true
		other.Rules.LeadingZero = r.Rules.LeadingZero || leadingZero
		if other.Rules.Secrets() == r.Rules.Secrets() {
			return
		}
		// Rules that are too large for the solver are not offered.
		if p, err := other.Position(); err == nil && p.Count() > 0 {
			d.FitsWith, d.Rescued = append(d.FitsWith, flags), append(d.Rescued, p.Count())
		}
	}
	try("--repeats", true, false)
	try("--leading-zero", false, true)
	if len(d.FitsWith) == 0 && !r.Rules.Repeats && r.Rules.BansLeadingZero() {
		try("--repeats --leading-zero", true, true)
	}
}
