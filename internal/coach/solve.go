package coach

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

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

// A Diagnosis is why no secret fits. Turns count from 1.
type Diagnosis struct {
	Suspects    []int        `json:"suspects"` // turns that alone could be the wrong one
	Corrections []Correction `json:"corrections"`
	Conflict    []int        `json:"conflict"` // if there is no suspect: a smallest set that can't all be right
}

// A Relaxation is what else a secret might be allowed to do.
type Relaxation struct{ Repeats, LeadingZero, RareWords bool }

// The last is only offered if none of the others helps.
var relaxations = []Relaxation{{Repeats: true}, {LeadingZero: true}, {RareWords: true}, {Repeats: true, LeadingZero: true}}

func (r Relaxation) applied(c setup.Changes) setup.Changes {
	if r.Repeats {
		c.Repeats, c.GuessRepeats = new(true), new(true)
	}
	if r.LeadingZero {
		c.LeadingZero = new(true)
	}
	if r.RareWords {
		c.RareWords = new(true)
	}
	return c
}

// Flags returns the rule flags that allow it.
func (r Relaxation) Flags() string {
	var flags []string
	if r.Repeats {
		flags = append(flags, "--repeats")
	}
	if r.LeadingZero {
		flags = append(flags, "--leading-zero")
	}
	if r.RareWords {
		flags = append(flags, "--rare-words")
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

// Solve is [Record.Solve], and also counts the secrets that an assumed rule keeps out.
func (r Reading) Solve(ctx context.Context) (Solution, error) {
	s, err := r.Record.Solve(ctx)
	if err != nil {
		return s, err
	}
	if r.assumesDistinct && s.Candidates > 0 && len(r.Turns) > 0 && !r.Solved() {
		r.tryRelaxation(ctx, Relaxation{Repeats: true}, &s)
	}
	return s, ctx.Err()
}

// Solve counts the candidates, and suggests a guess or finds the fault.
func (r Record) Solve(ctx context.Context) (Solution, error) {
	p, err := r.Position(ctx)
	if err == nil {
		p, err = r.afterWin(ctx, p)
	}
	if err != nil {
		return Solution{}, err
	}
	s := Solution{Candidates: p.Count()}
	s.Examples, err = p.First(ctx, mostExamples)
	if err != nil {
		return Solution{}, err
	}
	if p.Count() == 0 {
		return r.diagnosed(ctx, s)
	}
	hint, err := r.hintAt(ctx, p)
	if err != nil {
		return Solution{}, err
	}
	symbols, err := p.Symbols(ctx)
	s.Advice = &Advice{hint.Guess, hint.Proved, symbols, hint}
	return s, err
}

func (r Record) diagnosed(ctx context.Context, s Solution) (Solution, error) {
	s.Diagnosis = &Diagnosis{Suspects: []int{}, Corrections: []Correction{}, Conflict: []int{}}
	if err := r.findSuspects(ctx, s.Diagnosis); err != nil {
		return Solution{}, err
	}
	s.FitsWith, s.Rescued = []Relaxation{}, []int{}
	for i, relaxed := range relaxations {
		if i < len(relaxations)-1 || len(s.FitsWith) == 0 {
			r.tryRelaxation(ctx, relaxed, &s)
		}
	}
	return s, ctx.Err()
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
	sorted := slices.Sorted(slices.Values(conflict))
	var outside []game.Turn
	for i, turn := range r.Turns {
		if !slices.Contains(conflict, i) {
			outside = append(outside, turn)
		}
	}
	common, err := t.start.After(ctx, outside...)
	if err != nil {
		return err
	}
	for i, suspect := range sorted {
		others, err := common.After(ctx, t.pick(slices.Concat(sorted[:i], sorted[i+1:]))...)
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

// tryRelaxation notes the candidates under looser rules, if those let more in.
func (r Record) tryRelaxation(ctx context.Context, relaxed Relaxation, s *Solution) {
	other := r
	rules, err := relaxed.applied(setup.Changes{}).Apply(r.Rules)
	if err != nil || rules.Secrets() == r.Rules.Secrets() {
		return
	}
	other.Rules = rules
	start, err := other.start()
	if err != nil { // rules that are too large for the solver are not offered
		return
	}
	if p, err := start.After(ctx, r.Turns...); err == nil && p.Count() > s.Candidates {
		s.FitsWith = append(s.FitsWith, relaxed)
		s.Rescued = append(s.Rescued, p.Count())
	}
}
