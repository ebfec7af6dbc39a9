package logic

// A fill is an argument from the rules and what is known, with no turn.
type fill func(k *knowledge, m *move) bool

func (f fill) examine(k *knowledge, m *move) bool { return f(k, m) }

func noLeadingZero(zero symbol) fill {
	banned := claim{notAt, zero, 0}
	return func(k *knowledge, m *move) bool {
		if k.holds(banned) {
			return false
		}
		m.begin(NoLeadingZero, nil)
		if k.holds(banned.opposite()) {
			m.need(banned.opposite())
			m.outcome = TooMany
		} else {
			m.give(banned)
		}
		return true
	}
}

// lastPosition: 7 is in, and only the second position is left for it.
func lastPosition(k *knowledge, m *move) bool {
	for s := range k.in.all() {
		room := k.positionsOf(s, &k.open)
		if room > k.least[s] || room == k.least[s] && k.positionsOf(s, &k.placed) >= room {
			continue
		}
		m.begin(LastPosition, nil)
		m.need(claim{atLeast, s, k.least[s]})
		m.needClosedPositions(k, s)
		if room < k.least[s] {
			m.outcome = TooFew
			return true
		}
		for position := range k.length {
			if c := (claim{at, s, position}); k.undecided(c) {
				m.give(c)
			}
		}
		return true
	}
	return false
}

// noPosition: no position is left for 7, so it is out.
func noPosition(k *knowledge, m *move) bool {
	for s := range k.symbols {
		if k.most[s] == k.least[s] {
			continue
		}
		room := k.positionsOf(s, &k.open)
		worthSaying := room == k.least[s] || room == 1 && k.least[s] == 0
		if worthSaying && room < k.most[s] {
			m.begin(NoPosition, nil)
			m.needClosedPositions(k, s)
			m.give(claim{atMost, s, room})
			return true
		}
	}
	return false
}

func (m *move) needClosedPositions(k *knowledge, s symbol) {
	m.subject = only(s)
	for position := range k.length {
		if !k.open[position].has(s) {
			m.need(claim{notAt, s, position})
		}
	}
}

// lastSymbol: only 7 is left for the second position.
func lastSymbol(k *knowledge, m *move) bool {
	return lastOf(k, m, LastSymbol, k.everything())
}

// lastMember: the secret is made of 1, 3, 5 and 7, and of those only 7 can be second.
func lastMember(k *knowledge, m *move) bool {
	members := k.members()
	if members == 0 || !lastOf(k, m, LastMember, members) {
		return false
	}
	m.subject = members
	for s := range members.all() {
		m.need(claim{atLeast, s, k.least[s]})
	}
	return true
}

// lastOf looks for a position that at most one of some symbols can hold.
func lastOf(k *knowledge, m *move, form Form, among symbolSet) bool {
	for position := range k.length {
		open := k.open[position] & among
		if open.size() > 1 || open&k.placed[position] != 0 {
			continue
		}
		m.begin(form, nil)
		m.position = int(position) + 1
		for s := range (among &^ open).all() {
			m.need(claim{notAt, s, position})
		}
		if open == 0 {
			m.outcome = TooFew
		} else {
			m.give(claim{at, open.first(), position})
		}
		return true
	}
	return false
}

// members returns the symbols that are in, if they make up the whole secret.
func (k *knowledge) members() symbolSet {
	found := 0
	for s := range k.in.all() {
		found += int(k.least[s])
	}
	if found != int(k.length) {
		return 0
	}
	return k.in
}

// copies: 7 is first and third, so it is there at least twice.
func copies(k *knowledge, m *move) bool {
	for s := range k.symbols {
		placed := k.positionsOf(s, &k.placed)
		if placed <= k.least[s] {
			continue
		}
		m.begin(Copies, nil)
		m.needPlacedCopies(k, s)
		if placed > k.most[s] {
			m.need(claim{atMost, s, k.most[s]})
			m.outcome = TooMany
		} else {
			m.give(claim{atLeast, s, placed})
		}
		return true
	}
	return false
}

// allPlaced: 7 is there only once, and it is first, so it is nowhere else.
func allPlaced(k *knowledge, m *move) bool {
	for s := range k.symbols {
		placed := k.positionsOf(s, &k.placed)
		if placed != k.most[s] || k.positionsOf(s, &k.open) <= placed {
			continue
		}
		m.begin(AllPlaced, nil)
		m.need(claim{atMost, s, placed})
		m.needPlacedCopies(k, s)
		for position := range k.length {
			if c := (claim{notAt, s, position}); k.undecided(c) {
				m.give(c)
			}
		}
		return true
	}
	return false
}

func (m *move) needPlacedCopies(k *knowledge, s symbol) {
	m.subject = only(s)
	for position := range k.length {
		if k.placed[position].has(s) {
			m.need(claim{at, s, position})
		}
	}
}
