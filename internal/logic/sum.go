package logic

import "slices"

// Sums are looked for among so many turns at most, as their number grows fast.
const (
	mostPaired  = 40
	mostTripled = 16
)

// rest: 1234 has one and 5678 has two, so the fourth is 9 or 0. Symbols that
// two guesses share are counted twice, and so stand against those that none has.
// It fails if the overlap is more tangled than a sentence can say.
func (r *reasoner) rest(guesses ...*guess) (*tally, bool) {
	t := &tally{form: Rest, total: r.Rules.Length, terms: make([]term, 0, len(r.alphabet))}
	if len(guesses) == 0 {
		t.form = Length
	}
	for _, g := range guesses {
		t.turns = append(t.turns, g.turn)
		t.total -= g.Present
	}
	most := r.blank.mostCopies()
	for s := range r.blank.symbols {
		var holders, counted int8
		for _, g := range guesses {
			holders += min(g.copies[s], 1)
			counted += g.copies[s]
		}
		switch {
		case holders > 2 || holders == 2 && r.Rules.Repeats:
			return nil, false
		case holders == 2:
			t.add(term{symbol: s, size: 1, sign: -1})
		case counted < most:
			t.add(term{symbol: s, skipped: counted, size: most - counted, sign: +1})
		}
	}
	return t, true
}

// compare: 1234 has one more than 1235, so 4 is in and 5 is out.
func compare(a, b *guess) *tally {
	t := &tally{form: Compare, turns: []int{a.turn, b.turn}, total: a.Present - b.Present}
	addExtras := func(g, other *guess, sign int8) {
		for _, s := range g.distinct {
			if extra := g.copies[s] - other.copies[s]; extra > 0 {
				t.add(term{symbol: s, skipped: other.copies[s], size: extra, sign: sign})
			}
		}
	}
	addExtras(a, b, +1)
	addExtras(b, a, -1)
	return t
}

// comparePlaced: 1234 has one more placed than 1235, so 4 is fourth.
func comparePlaced(a, b *guess) *tally {
	t := &tally{form: ComparePlaced, turns: []int{a.turn, b.turn}, total: a.Placed - b.Placed}
	for i := range a.row {
		if a.row[i] != b.row[i] {
			t.add(term{symbol: a.row[i], position: int8(i + 1), size: 1, sign: +1})
			t.add(term{symbol: b.row[i], position: int8(i + 1), size: 1, sign: -1})
		}
	}
	return t
}

// sums returns the arguments from two or three turns, the simplest first.
func (r *reasoner) sums() []argument {
	if r.knownSums != nil {
		return r.knownSums
	}
	tallies := r.comparisons()
	if !r.PlacedOnly {
		tallies = append(tallies, r.rests()...)
	}
	slices.SortStableFunc(tallies, func(a, b *tally) int { return a.difficulty() - b.difficulty() })
	r.knownSums = make([]argument, len(tallies))
	for i, t := range tallies {
		r.knownSums[i] = t
	}
	return r.knownSums
}

// comparisons leaves out guesses with nothing in common, which say no more together than apart.
func (r *reasoner) comparisons() []*tally {
	var tallies []*tally
	guesses := r.guesses[:min(len(r.guesses), mostPaired)]
	for i, b := range guesses {
		for _, a := range guesses[:i] {
			if !r.PlacedOnly && a.set&b.set != 0 {
				tallies = append(tallies, compare(a, b))
			}
			if t := comparePlaced(a, b); len(t.terms) < 2*len(a.row) {
				tallies = append(tallies, t)
			}
		}
	}
	return tallies
}

func (r *reasoner) rests() []*tally {
	var tallies []*tally
	add := func(guesses ...*guess) {
		if t, ok := r.rest(guesses...); ok {
			tallies = append(tallies, t)
		}
	}
	guesses := r.guesses[:min(len(r.guesses), mostPaired)]
	for i, c := range guesses {
		for j, b := range guesses[:i] {
			add(b, c)
			for _, a := range guesses[:j] {
				if i < mostTripled && overlap(a, b, c) <= mostOverlap {
					add(a, b, c)
				}
			}
		}
	}
	return tallies
}

// mostOverlap is how many symbols three guesses may share, and still be added in one's head.
const mostOverlap = 3

func overlap(a, b, c *guess) int {
	return (a.set&b.set | a.set&c.set | b.set&c.set).size()
}

// difficulty grows with what a reader must keep in mind: the turns, and the terms that are taken away.
func (t *tally) difficulty() int { return 2*len(t.turns) + t.takenAway }

// mostSharing is the largest group of symbols that is worth a count of its own.
const mostSharing = 6

// share says how many of the symbols that a rest leaves undecided are in, if they are few.
func (t *tally) share(k *knowledge, m *move) bool {
	t.begin(m, Shared)
	m.share = t.total
	for _, term := range t.terms {
		low, high := term.span(k)
		if low < high {
			if term.sign < 0 || term.skipped > 0 || low > 0 {
				return false
			}
			m.subject |= only(term.symbol)
			continue
		}
		m.share -= int(term.sign * low)
		if low > 0 {
			m.need(term.reaches(low))
		}
		if high < term.size {
			m.need(term.staysWithin(high))
		}
	}
	return m.subject.size() > 1 && m.subject.size() <= mostSharing
}
