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

// grade solves clues that have one answer, and keeps them if they are the best
// of the level so far. An expert's need a what-if that takes more than one clue.
func (g *generator) grade(turns []game.Turn) {
	r := newReasoner(g.ctx, Clues{Rules: g.rules, Turns: turns})
	// A few words can leave one answer that takes dozens of what-ifs,
	// which are not worth following.
	l := r.finish(r.withoutWhatIfs(), func(l *line) bool {
		return g.rules.Words && len(filter(l.moves, isWhatIf)) > 2
	})
	if !l.solved() {
		return
	}
	moves := r.solution(l)
	if slices.ContainsFunc(moves, func(m move) bool { return m.form == Trial }) {
		g.work += whatIfBudget / 4 // so many what-ifs failed first
		return
	}
	whatIfs := filter(moves, isWhatIf)
	deep := slices.ContainsFunc(whatIfs, func(m move) bool { return len(m.turns) > 1 })
	if deep == (g.level == setup.Expert) && (g.best == nil || len(whatIfs) < g.best.whatIfs) {
		g.best = &draft{r, l, len(whatIfs)}
	}
}

// solution returns the moves that a line which reaches the answer can't do
// without. They decide whether it is a fair puzzle, and no reader sees them.
//
// A line takes every easy move before a hard one, and so may have come a long
// way round to what the hard move makes plain. So it is drawn once more, with
// its hard moves as early as they can come, and the shorter of the two is kept.
func (r *reasoner) solution(l *line) []move {
	first := r.tidy(nil, l.moves, l.certain(), isStrong)
	var hard []argument
	for _, found := range filter(first, isHard) {
		hard = append(hard, func(k *knowledge, m *move) bool {
			return found.again(k, m) && r.abridged(k, found).again(k, m)
		})
	}
	if hard == nil {
		return first
	}
	again := *r
	again.basics = r.basicArguments(hard)
	redrawn := again.advance(&line{knowledge: r.blank.with()}, Clue)
	second := r.tidy(nil, redrawn.moves, l.certain(), isStrong)
	if redrawn.solved() && total(second, (*move).effort) < total(first, (*move).effort) {
		return second
	}
	return first
}
