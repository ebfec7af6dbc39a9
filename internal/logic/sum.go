package logic

import "slices"

const (
	// Sums are looked for among so many turns at most, as their number grows fast.
	mostPaired  = 40
	mostTripled = 16
	// mostOverlap is how many symbols three guesses may share,
	// and still be added in one's head.
	mostOverlap = 3
	// mostSharing is the largest group of symbols that is worth a count of its own.
	mostSharing = 6
)

// rest: 1234 has one and 5678 has two, so the fourth is 9 or 0. Symbols that
// two guesses share are counted twice, and so stand against those that none has.
func (r *reasoner) rest(guesses ...*guess) *tally {
	t := &tally{form: Length, total: r.Rules.Length, terms: make([]term, 0, len(r.alphabet))}
	for _, g := range guesses {
		t.form = Rest
		t.turns = append(t.turns, g.turns...)
		t.total -= g.Present
	}
	twice, _ := overlap(guesses)
	for s := range r.blank.symbols {
		var counted int8
		for _, g := range guesses {
			counted += g.copies[s]
		}
		if twice.has(s) {
			t.add(term{symbol: s, size: 1, sign: -1})
		} else if left := r.blank.mostCopies - counted; left > 0 {
			t.add(term{symbol: s, skipped: counted, size: left, sign: +1})
		}
	}
	return t
}

// overlap returns the symbols that two of the guesses have, and those that three do.
func overlap(guesses []*guess) (twice, thrice symbolSet) {
	var once symbolSet
	for _, g := range guesses {
		thrice |= twice & g.set
		twice |= once & g.set
		once |= g.set
	}
	return twice, thrice
}

// compare: 1234 has one more than 1235, so 4 is in and 5 is out.
func compare(a, b *guess) *tally {
	t := &tally{form: Compare, turns: slices.Concat(a.turns, b.turns), total: a.Present - b.Present}
	t.addExtras(a, b, +1)
	t.addExtras(b, a, -1)
	return t
}

// addExtras counts the copies that a guess has beyond another's,
// in the order that its symbols first stand.
func (t *tally) addExtras(g, other *guess, sign int8) {
	for i, s := range g.row {
		if extra := g.copies[s] - other.copies[s]; extra > 0 && slices.Index(g.row, s) == i {
			t.add(term{symbol: s, skipped: other.copies[s], size: extra, sign: sign})
		}
	}
}

// comparePlaced: 1234 has one more placed than 1235, so 4 is fourth.
func comparePlaced(a, b *guess) *tally {
	t := &tally{form: ComparePlaced, turns: slices.Concat(a.turns, b.turns), total: a.Placed - b.Placed}
	for i := range a.row {
		if a.row[i] != b.row[i] {
			t.add(seat(a.row[i], i, +1))
			t.add(seat(b.row[i], i, -1))
		}
	}
	return t
}

// findSums returns the arguments from two or three turns, the simplest first.
func (r *reasoner) findSums() (arguments []argument) {
	for _, t := range simplestFirst(append(r.comparisons(), r.rests()...)) {
		arguments = append(arguments, t.examine)
	}
	return arguments
}

// simplestFirst goes by what a reader must keep in mind:
// the turns, and the terms that are taken away.
func simplestFirst(tallies []*tally) []*tally {
	difficulty := func(t *tally) int { return 2*len(t.turns) + t.takenAway }
	slices.SortStableFunc(tallies, func(a, b *tally) int {
		return difficulty(a) - difficulty(b)
	})
	return tallies
}

// comparisons leaves out guesses with nothing in common,
// which say no more together than apart.
func (r *reasoner) comparisons() (tallies []*tally) {
	for i, b := range r.guesses[:min(len(r.guesses), mostPaired)] {
		for _, a := range r.guesses[:i] {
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

// rests leaves out guesses whose overlap is more tangled than a sentence can say.
func (r *reasoner) rests() (tallies []*tally) {
	add := func(guesses ...*guess) {
		twice, thrice := overlap(guesses)
		tangled := thrice != 0 || twice != 0 && r.Rules.Repeats
		tooMany := len(guesses) > 2 && twice.size() > mostOverlap
		if !tangled && !tooMany && !r.PlacedOnly {
			tallies = append(tallies, r.rest(guesses...))
		}
	}
	for i, c := range r.guesses[:min(len(r.guesses), mostPaired)] {
		for j, b := range r.guesses[:i] {
			add(b, c)
			for _, a := range r.guesses[:j] {
				if i < mostTripled {
					add(a, b, c)
				}
			}
		}
	}
	return tallies
}

// shares returns the counts that sums give to small groups of undecided symbols.
// It leaves out a group that overlaps a smaller one, or that one guess counts by itself.
func (r *reasoner) shares(k *knowledge) []move {
	undecided := k.everything() &^ k.in &^ k.out
	if undecided == 0 {
		return nil
	}
	var found []move
	for _, t := range simplestFirst(r.rests()) {
		if t.share(k, &r.scratch) {
			found = append(found, r.scratch.clone())
		}
	}
	slices.SortStableFunc(found, func(a, b move) int {
		return a.subject.size() - b.subject.size()
	})
	var shares []move
	var taken symbolSet
	for _, m := range found {
		isAGuess := slices.ContainsFunc(r.guesses, func(g *guess) bool {
			return g.set&undecided == m.subject
		})
		if m.subject&taken == 0 && m.subject != undecided && !isAGuess {
			shares = append(shares, m)
			taken |= m.subject
		}
	}
	return shares
}

// share says how many of the symbols that a rest
// leaves undecided are in, if they are few.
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
