package learn

import (
	"context"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/engine"
	"github.com/moo/moo/internal/logic"
	"github.com/moo/moo/internal/refuse"
)

// A Marking asks what follows from the turns.
type Marking struct {
	Known []logic.Fact `json:"known"` // follows too, and is given
	Facts []logic.Fact `json:"facts"` // all of one kind, and all of that kind that are new and certain
	Step  logic.Step   `json:"step"`  // shows them
}

// Asks returns the kind of the facts.
func (m *Marking) Asks() logic.Kind { return m.Facts[0].Kind }

// Briefly returns the known facts but for those that another makes plain.
func (m *Marking) Briefly() []logic.Fact {
	return slices.DeleteFunc(slices.Clone(m.Known), func(f logic.Fact) bool {
		implies := func(k logic.Fact) bool {
			return k != f && settled(f, []logic.Fact{k})
		}
		return slices.ContainsFunc(m.Known, implies)
	})
}

// marking asks for the facts of one kind that a pattern gives,
// and none of an earlier lesson does.
type marking struct {
	pattern logic.Pattern
	kind    logic.Kind
}

func (m marking) pose(d *dealer) bool {
	facts := d.certain(m.kind)
	known := []logic.Fact{}
	var step logic.Step
	for before := -1; before < len(known) && len(facts) > 0; {
		before = len(known)
		known, step = m.takeTaughtSteps(d, known)
		facts = slices.DeleteFunc(facts, func(f logic.Fact) bool {
			return settled(f, known)
		})
	}
	beyondStep := func(f logic.Fact) bool { return !slices.Contains(step.Facts, f) }
	if len(facts) == 0 || slices.ContainsFunc(facts, beyondStep) || !isPlain(step) {
		return false
	}
	// Where symbols are not would crowd the board, so it is given only where it matters.
	known = slices.DeleteFunc(known, func(f logic.Fact) bool {
		isLikeAnswer := m.kind == logic.NotAt && f.Kind == logic.NotAt && d.hasTried(f)
		return f.Kind == logic.NotAt && !isLikeAnswer && !slices.Contains(step.Uses, f)
	})
	slices.SortStableFunc(known, func(a, b logic.Fact) int {
		return strings.Compare(a.Symbol, b.Symbol)
	})
	d.Marking = &Marking{known, facts, step}
	return true
}

// takeTaughtSteps adds what the patterns of earlier lessons give at once.
// It also returns the pattern's own easiest step, if it has one.
func (m marking) takeTaughtSteps(d *dealer, known []logic.Fact) (more []logic.Fact, own logic.Step) {
	names := Names()
	taught := append(names[:slices.Index(names, string(m.pattern))], string(logic.ByRule))
	isAsked := func(f logic.Fact) bool { return f.Kind == m.kind }
	steps, _ := d.Record().Clues().StepsFrom(d.ctx, known)
	for _, s := range slices.Backward(steps) {
		switch {
		case s.Pattern == m.pattern && slices.ContainsFunc(s.Facts, isAsked):
			own = s
		case slices.Contains(taught, string(s.Pattern)):
			known = learnt(known, s.Facts)
		}
	}
	return known, own
}

// hasTried reports whether some guess has the fact's symbol in its position.
func (d *dealer) hasTried(f logic.Fact) bool {
	return slices.ContainsFunc(d.Turns, func(t game.Turn) bool {
		return t.Guess[f.Position-1] == f.Symbol[0]
	})
}

// isPlain wants a what-if to be short,
// and to argue from what is in and in place, a turn at a time.
func isPlain(step logic.Step) bool {
	const mostInWhatIf = 3
	isSubtle := func(s logic.Step) bool {
		return s.Form != logic.Present && s.Form != logic.Placed && s.Form != logic.LastPosition
	}
	return len(step.Steps) <= mostInWhatIf && !slices.ContainsFunc(step.Steps, isSubtle)
}

func learnt(known, facts []logic.Fact) []logic.Fact {
	for _, f := range facts {
		if f.Kind != logic.Count && !slices.Contains(known, f) {
			known = append(known, f)
		}
	}
	return known
}

// settled reports whether known facts make a true one plain at a glance.
func settled(f logic.Fact, known []logic.Fact) bool {
	return slices.ContainsFunc(known, func(k logic.Fact) bool {
		sameSymbol := k.Symbol == f.Symbol && (k.Kind == logic.Out || k.Kind == logic.At)
		return k == f || sameSymbol || k.Kind == logic.At && k.Position == f.Position
	})
}

// certain asks the solver for every fact of a kind that all candidates share.
func (d *dealer) certain(kind logic.Kind) (facts []logic.Fact) {
	isCertain := coach.Certainty(d.ctx, d.position)
	for position := range d.rules.Length + 1 {
		for symbol := range strings.SplitSeq(d.rules.Alphabet, "") {
			f := logic.Fact{Kind: kind, Symbol: symbol, Position: position}
			if HasPosition(kind) == (position > 0) && isCertain(f) {
				facts = append(facts, f)
			}
		}
	}
	return facts
}

// HasPosition reports whether facts of a kind are about one position.
func HasPosition(kind logic.Kind) bool { return kind == logic.At || kind == logic.NotAt }

// JudgeMarks takes any marks that are certain, as long as the facts are among them.
func (e Exercise) JudgeMarks(ctx context.Context, marks []logic.Fact) (Verdict, error) {
	p, err := e.Record().Position(ctx)
	if err != nil {
		return Verdict{}, err
	}
	isCertain := coach.Certainty(ctx, p)
	for _, mark := range marks {
		if !isCertain(mark) {
			return e.objection(ctx, p, mark)
		}
	}
	if slices.ContainsFunc(e.Facts, func(f logic.Fact) bool { return !settled(f, marks) }) {
		return Verdict{}, refuse.MoreToMark
	}
	return Verdict{Right: true}, nil
}

func (e Exercise) objection(ctx context.Context, p *engine.Position, mark logic.Fact) (Verdict, error) {
	candidates, err := p.First(ctx, p.Count())
	if err != nil {
		return Verdict{}, err
	}
	despite := slices.DeleteFunc(candidates, mark.TrueOf)[0]
	_, steps, err := e.Record().Clues().Refute(ctx, []logic.Fact{mark})
	var turns []int
	for _, step := range steps {
		turns = append(turns, step.Turns...)
	}
	slices.Sort(turns)
	return Verdict{Mark: &mark, Breaks: slices.Compact(turns), Despite: despite}, err
}
