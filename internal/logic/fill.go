package logic

// The fills: arguments from the rules and what is known, with no turn.

func noLeadingZero(zero symbol) argument {
	banned := claim{notAt, zero, 0}
	return func(k *knowledge, m *move) bool {
		if k.holds(banned) {
			return false
		}
		m.begin(NoLeadingZero, "", nil)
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
		m.begin(LastPosition, "", nil)
		m.need(claim{atLeast, s, k.least[s]})
		m.needPositions(k, notAt, s)
		if room < k.least[s] {
			m.outcome = TooFew
		} else {
			m.givePositions(k, at, s)
		}
		return true
	}
	return false
}

// noPosition: no position is left for 7, so it is out.
func noPosition(k *knowledge, m *move) bool {
	for s := range (k.everything() &^ k.out).all() {
		room := k.positionsOf(s, &k.open)
		worthSaying := room == k.least[s] || room == 1 && k.least[s] == 0
		if worthSaying && room < k.most[s] {
			m.begin(NoPosition, "", nil)
			m.needPositions(k, notAt, s)
			m.give(claim{atMost, s, room})
			return true
		}
	}
	return false
}

// copies: 7 is first and third, so it is there at least twice.
func copies(k *knowledge, m *move) bool {
	for s := range k.in.all() {
		placed := k.positionsOf(s, &k.placed)
		if placed <= k.least[s] {
			continue
		}
		m.begin(Copies, "", nil)
		m.needPositions(k, at, s)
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
	for s := range k.in.all() {
		placed := k.positionsOf(s, &k.placed)
		if placed == k.most[s] && k.positionsOf(s, &k.open) > placed {
			m.begin(AllPlaced, "", nil)
			m.need(claim{atMost, s, placed})
			m.needPositions(k, at, s)
			m.givePositions(k, notAt, s)
			return true
		}
	}
	return false
}

// needPositions makes a symbol the subject,
// and cites each position that it is known to be at, or not at.
func (m *move) needPositions(k *knowledge, how relation, s symbol) {
	m.subject = only(s)
	for position := range k.length {
		if c := (claim{how, s, position}); k.holds(c) {
			m.need(c)
		}
	}
}

// givePositions settles a symbol's undecided positions, all in the same way.
func (m *move) givePositions(k *knowledge, how relation, s symbol) {
	for position := range k.length {
		if c := (claim{how, s, position}); k.undecided(c) {
			m.give(c)
		}
	}
}

// lastSymbol: only 7 is left for the second position.
func lastSymbol(k *knowledge, m *move) bool {
	return lastOf(k, m, LastSymbol, k.everything())
}

// lastMember: the secret is made of 1, 3, 5 and 7, and of those only 7 can be second.
func lastMember(k *knowledge, m *move) bool {
	found := 0
	for s := range k.in.all() {
		found += int(k.least[s])
	}
	if found != int(k.length) || !lastOf(k, m, LastMember, k.in) {
		return false
	}
	m.subject = k.in
	for s := range k.in.all() {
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
		m.begin(form, "", nil)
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
