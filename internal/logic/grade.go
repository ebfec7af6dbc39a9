package logic

import (
	"slices"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/setup"
)

// A draft is a puzzle of the right level, which may be too long to be fair.
type draft struct {
	*reasoner
	line    *line
	whatIfs int
}

// fair wants not so many what-ifs that solving is drudgery. Long codes seldom
// manage that, so the draft with the fewest is taken when the work is spent.
func (g *generator) fair(d draft) bool {
	return d.line != nil && d.whatIfs <= max(g.rules.Length-1, 2)
}

// grade solves clues that have one answer, and reports whether they are of the level.
// An expert's need a what-if that takes more than one clue.
func (g *generator) grade(turns []game.Turn) (draft, bool) {
	r := newReasoner(g.ctx, Clues{Rules: g.rules, Turns: turns})
	d := draft{reasoner: r, line: r.withoutWhatIfs()}
	// A few words can leave one answer that takes dozens of what-ifs, which are not worth following.
	r.finish(d.line, func() bool { return g.rules.Words && whatIfsIn(d.line.moves) > 2 })
	if !d.line.solved() {
		return d, false
	}
	moves := r.solution(d.line)
	if slices.ContainsFunc(moves, func(m move) bool { return m.form == Trial }) {
		g.work += whatIfBudget / 4 // so many what-ifs failed first
		return d, false
	}
	d.whatIfs = whatIfsIn(moves)
	deep := slices.ContainsFunc(moves, func(m move) bool { return m.form == Assumption && len(m.turns) > 1 })
	return d, deep == (g.level == setup.Expert)
}

func whatIfsIn(moves []move) (n int) {
	for i := range moves {
		if moves[i].form == Assumption {
			n++
		}
	}
	return n
}

// solution returns the moves that a line which reaches the answer can't do
// without. They decide whether it is a fair puzzle, and no reader sees them.
//
// A line takes every easy move before a hard one, and so may have come a long
// way round to what the hard move makes plain. So it is drawn once more, with
// its hard moves as early as they can come, and the shorter of the two is kept.
func (r *reasoner) solution(l *line) []move {
	answer := l.certain()
	first := r.tidy(nil, l.moves, answer, isStrong)
	var hard []argument
	for _, m := range first {
		if m.isHard() {
			hard = append(hard, replay{r, m})
		}
	}
	if len(hard) == 0 {
		return first
	}
	again := *r
	again.basics = r.basicArguments(hard)
	redrawn := &line{knowledge: r.blank}
	again.advance(redrawn, Clue)
	if !redrawn.solved() {
		return first // the context has ended
	}
	if second := r.tidy(nil, redrawn.moves, answer, isStrong); totalEffort(second) < totalEffort(first) {
		return second
	}
	return first
}

// A replay is a move that has been found already, as an argument.
type replay struct {
	r     *reasoner
	found move
}

func (a replay) examine(k *knowledge, m *move) bool {
	if !k.holdsAll(a.found.needs) || k.holdsAll(a.found.gives) {
		return false
	}
	*m = a.found.clone()
	if m.form == Assumption { // more may be known by now, so that it needs fewer steps
		*m = a.r.refutation(*k, m.assume, m.inner)
	}
	return true
}
