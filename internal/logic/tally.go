package logic

// A term is something that a clue counts: a symbol at a position, or the copies
// of a symbol after the first few.
type term struct {
	symbol   symbol
	position int8 // from 1, or 0 to count copies
	skipped  int8 // copies that come before those counted
	size     int8 // the most that it can count
	sign     int8
}

// seat is the term for a symbol at a position, which counts from 0.
func seat(s symbol, position int, sign int8) term {
	return term{symbol: s, position: int8(position + 1), size: 1, sign: sign}
}

// span returns the least and the most that the term may count.
func (t term) span(k *knowledge) (low, high int8) {
	if t.position > 0 {
		shift := uint8(t.symbol)
		high = int8(k.open[t.position-1] >> shift & 1)
		return int8(k.placed[t.position-1]>>shift) & high, high
	}
	low = min(max(k.least[t.symbol]-t.skipped, 0), t.size)
	high = min(max(k.most[t.symbol]-t.skipped, 0), t.size)
	return low, high
}

// reaches is the claim that the term counts at least n, which is 1 or more.
func (t term) reaches(n int8) claim {
	if t.position > 0 {
		return claim{at, t.symbol, t.position - 1}
	}
	return claim{atLeast, t.symbol, t.skipped + n}
}

func (t term) staysWithin(n int8) claim { return t.reaches(n + 1).opposite() }

// A tally says that its terms, with their signs, add up to a total. When what is
// known already makes the total, the other terms count nothing. When the total
// needs all that is left, they all count.
type tally struct {
	form  Form
	turns []int
	terms []term
	total int

	// Most terms ask only whether a symbol is in.
	// They are summed as sets, and the others one by one.
	added, taken symbolSet
	others       []term
	takenAway    int // the terms with a minus sign
}

func (t *tally) add(u term) {
	t.terms = append(t.terms, u)
	switch {
	case u.position > 0 || u.skipped > 0 || u.size > 1:
		t.others = append(t.others, u)
	case u.sign > 0:
		t.added |= only(u.symbol)
	default:
		t.taken |= only(u.symbol)
	}
	if u.sign < 0 {
		t.takenAway++
	}
}

func (t *tally) examine(k *knowledge, m *move) bool {
	lowest := (t.added & k.in).size() - (t.taken &^ k.out).size()
	highest := (t.added &^ k.out).size() - (t.taken & k.in).size()
	widest := int8(min((t.added|t.taken)&^k.in&^k.out, 1))
	for _, term := range t.others {
		low, high := term.span(k)
		widest = max(widest, high-low)
		if term.sign > 0 {
			lowest += int(low)
			highest += int(high)
		} else {
			lowest -= int(high)
			highest -= int(low)
		}
	}
	over := t.total - lowest
	under := highest - t.total
	switch {
	case over < 0:
		return t.contradict(k, m, +1, TooMany)
	case under < 0:
		return t.contradict(k, m, -1, TooFew)
	case over == 0 && widest > 0:
		return t.conclude(k, m, +1, 0, Enough)
	case under < int(widest) && t.conclude(k, m, -1, int8(under), Needed):
		return true
	}
	return over < int(widest) && t.conclude(k, m, +1, int8(over), Limited)
}

func (t *tally) begin(m *move, outcome Outcome) {
	m.begin(t.form, outcome, t.turns)
	m.takenAway = t.takenAway
}

// bound returns what is known that pushes the term in a direction, and by how much.
func (t term) bound(k *knowledge, direction int8) (claim, int8) {
	low, high := t.span(k)
	if t.sign == direction {
		return t.reaches(low), low
	}
	return t.staysWithin(high), t.size - high
}

// conclude narrows each term that could move the
// sum in a direction by more than the slack.
func (t *tally) conclude(k *knowledge, m *move, direction, slack int8, outcome Outcome) bool {
	t.begin(m, outcome)
	// That every symbol stands fewer times than the length allows is true, and no use.
	capsMatter := slack == 0 || t.form != Length && t.form != Rest
	var narrowed term
	for _, term := range t.terms {
		low, high := term.span(k)
		switch {
		case high-low <= slack:
		case term.sign != direction:
			m.give(term.reaches(high - slack))
			narrowed = term
		case capsMatter:
			m.give(term.staysWithin(low + slack))
			narrowed = term
		}
	}
	if m.hasty && len(t.terms) > 1 {
		return len(m.gives) > 0
	}
	for _, term := range t.terms {
		known, push := term.bound(k, direction)
		alone := len(m.gives) == 1 && term == narrowed
		switch {
		case push > 0 && !alone:
			m.need(known)
		case push > 0 && outcome == Enough:
			m.outcome = Limited // what it cites no longer makes up the total
		}
	}
	// A guess of one symbol counts its copies exactly.
	if len(t.terms) == 1 && t.form == Present && outcome == Needed {
		exact := narrowed.staysWithin(int8(t.total))
		if !k.holds(exact) && t.total < int(narrowed.size) {
			m.give(exact)
		}
	}
	for _, c := range m.gives {
		if c.relation == atLeast && c.n > 1 && k.least[c.symbol] == 0 {
			m.give(isIn(c.symbol)) // for those who take no counts
		}
	}
	return len(m.gives) > 0
}

// contradict cites just enough of what is known to overshoot the total.
func (t *tally) contradict(k *knowledge, m *move, direction int8, outcome Outcome) bool {
	t.begin(m, outcome)
	slack := int(direction) * t.total
	for _, term := range t.terms {
		if term.sign != direction {
			slack += int(term.size)
		}
	}
	for _, term := range t.terms {
		if known, push := term.bound(k, direction); push > 0 && slack >= 0 {
			m.need(known)
			slack -= int(push)
		}
	}
	return true
}
