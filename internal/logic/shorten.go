package logic

// solution returns the moves that a line which reaches the answer can't do without.
//
// A line takes every easy move before a hard one, and so may have come a long
// way round to what the hard move makes plain. So it is drawn once more, with
// its hard moves as early as they can come, and the shorter of the two is kept.
func (r *reasoner) solution(l *line) []move {
	answer := l.certain()
	first := r.tidy(l.moves, answer)
	var hard []argument
	for _, m := range first {
		if m.technique() != Fill && m.technique() != Clue {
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
	if second := r.tidy(redrawn.moves, answer); totalEffort(second) < totalEffort(first) {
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
