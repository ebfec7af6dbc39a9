package coach

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/moo/moo/game"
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
	FitsWith    []Relaxation `json:"fits_with"`            // changes of the rules that would make all fit
	Rescued     []int        `json:"fits_with_candidates"` // the candidates under each of those
	Conflict    []int        `json:"conflict"`             // if there is no suspect: a smallest set that can't all be right
}

// A Relaxation is what else a secret might be allowed to do.
type Relaxation struct{ Repeats, LeadingZero bool }

// Flags returns the rule flags that allow it.
func (r Relaxation) Flags() string {
	var flags []string
	if r.Repeats {
		flags = append(flags, "--repeats")
	}
	if r.LeadingZero {
		flags = append(flags, "--leading-zero")
	}
	return strings.Join(flags, " ")
}

// MarshalText gives programs the flags.
func (r Relaxation) MarshalText() ([]byte, error) { return []byte(r.Flags()), nil }

// A Correction is the clues that would make a suspect fit, the closest to the written one first.
type Correction struct {
	Turn  int         `json:"turn"`
	Clues []game.Clue `json:"clues"`
}

// Solve counts the candidates, and suggests a guess or finds the fault.
func (r Record) Solve(ctx context.Context) (Solution, error) {
	p, err := r.Position(ctx)
	if err != nil {
		return Solution{}, err
	}
	s := Solution{Candidates: p.Count()}
	s.Examples, err = p.First(ctx, mostExamples)
	if err != nil {
		return Solution{}, err
	}
	if p.Count() == 0 {
		s.Diagnosis, err = r.diagnose(ctx)
		return s, err
	}
	hint, err := r.hintAt(ctx, p)
	if err != nil {
		return Solution{}, err
	}
	symbols, err := p.Symbols(ctx)
	s.Advice = &Advice{hint.Guess, hint.Proved, symbols, hint}
	return s, err
}

func (r Record) diagnose(ctx context.Context) (*Diagnosis, error) {
	d := &Diagnosis{Suspects: []int{}, Corrections: []Correction{}, FitsWith: []Relaxation{}, Rescued: []int{}, Conflict: []int{}}
	if err := r.findSuspects(ctx, d); err != nil {
		return nil, err
	}
	r.tryOtherRules(ctx, d)
	return d, ctx.Err()
}

// findSuspects fills in the suspects and their corrections, or else the conflict.
func (r Record) findSuspects(ctx context.Context, d *Diagnosis) error {
	t, err := r.trail(ctx)
	if err != nil {
		return err
	}
	// A turn that alone could be wrong is in every set of turns that conflict.
	conflict, err := t.leanProof(ctx, t.start)
	if err != nil {
		return err
	}
	for _, suspect := range slices.Sorted(slices.Values(conflict)) {
		others, err := t.start.After(ctx, slices.Concat(r.Turns[:suspect], r.Turns[suspect+1:])...)
		if err != nil {
			return err
		}
		parts, err := others.Split(ctx, r.Turns[suspect].Guess)
		if err != nil {
			return err
		}
		if len(parts) > 0 {
			d.Suspects = append(d.Suspects, suspect+1)
			d.Corrections = append(d.Corrections, Correction{suspect + 1, closestFirst(parts, r.Turns[suspect].Clue)})
		}
	}
	if len(d.Suspects) == 0 {
		conflict, err = t.shorten(ctx, t.start, conflict)
		d.Conflict = numbered(conflict)
	}
	return err
}

func closestFirst(parts map[game.Clue]int, written game.Clue) []game.Clue {
	distance := func(c game.Clue) int {
		present := c.Present - written.Present
		placed := c.Placed - written.Placed
		return present*present + placed*placed + (present-placed)*(present-placed)
	}
	return slices.SortedFunc(maps.Keys(parts), func(a, b game.Clue) int {
		return cmp.Or(distance(a)-distance(b), cmp.Compare(a.String(), b.String()))
	})
}

func (r Record) tryOtherRules(ctx context.Context, d *Diagnosis) {
	try := func(relaxed Relaxation) {
		other := r
		other.Rules.Repeats = r.Rules.Repeats || relaxed.Repeats
		other.Rules.GuessRepeats = true
		other.Rules.LeadingZero = r.Rules.LeadingZero || relaxed.LeadingZero
		if other.Rules.Secrets() == r.Rules.Secrets() {
			return
		}
		// Rules that are too large for the solver are not offered.
		if p, err := other.Position(ctx); err == nil && p.Count() > 0 {
			d.FitsWith = append(d.FitsWith, relaxed)
			d.Rescued = append(d.Rescued, p.Count())
		}
	}
	try(Relaxation{Repeats: true})
	try(Relaxation{LeadingZero: true})
	if len(d.FitsWith) == 0 && !r.Rules.Repeats && r.Rules.BansLeadingZero() {
		try(Relaxation{Repeats: true, LeadingZero: true})
	}
}
