package notation

// A sentence is its statements, by what they count.
type sentence struct {
	byRole      map[role]statement
	order       []role
	numbersLast bool
}

// parseSentence reads a clue in ordinary words, English or Chinese.
func parseSentence(ts tokens) clue {
	if !ts.has(verdict | placeNoun | label | negation) {
		return clue{}
	}
	ts = settleWords(ts)
	s := sentence{byRole: map[role]statement{}, numbersLast: numbersComeLast(ts)}
	if s.numbersLast && !ts.has(numeral|colon) && ts[len(ts)-1].text == "ONE" {
		return clue{} // the right one
	}
	statements := statementsOf(ts, s.numbersLast)
	for _, one := range statements {
		if !s.add(one, len(statements)) {
			return clue{}
		}
	}
	return s.clue()
}

// add reports whether the statement makes sense after the earlier ones.
func (s *sentence) add(one statement, statements int) bool {
	role := one.role()
	_, hasTotal := s.byRole[right]
	if role == unassigned && one.isNounAlone() && statements == 2 {
		role = right // digits 3, positions 1
	}
	isBareNegation := role == wrong && len(s.order) > 0 && !one.has(verdict)
	if isBareNegation && !hasTotal {
		return false // "one is in place and one is not" leaves open what the second is
	}
	isSettled := role == wrong || hasTotal && len(s.order) > 1
	speaksOfAll := role != misplaced || one.has(good|inSecret) && one.saysRight()
	switch {
	case one.counted:
	case one.has(other) && len(s.order) > 0 && isSettled:
		return role != unassigned // the others follow from what was said
	case one.has(other) && len(s.order) > 0 && one.isSingular():
		one.n = 1
	case one.has(every) && len(s.order) == 0 && speaksOfAll:
		one.n = wholeCode
	default:
		return false
	}
	if _, again := s.byRole[role]; again || role == unassigned {
		return false
	}
	s.byRole[role] = one
	s.order = append(s.order, role)
	return true
}

func (s sentence) clue() clue {
	c := clue{style: worded}
	if s.numbersLast {
		c.style = listed
	}
	for _, role := range s.order {
		one := s.byRole[role]
		n := count{role: role, n: one.n}
		if role == right {
			n.role = s.meaningOfRight()
		}
		if role == placed && !one.has(label) && !one.saysRight() {
			n.label = placeAlone
		}
		if n.role == unassigned {
			return clue{}
		}
		c.counts = append(c.counts, n)
	}
	return c
}

// placeAlone labels a count whose words tell of nothing but places.
const placeAlone = "place alone"

// meaningOfRight says which symbols "right" takes in, by what else the sentence counts.
func (s sentence) meaningOfRight() role {
	one := s.byRole[right]
	inPlace, hasPlaced := s.byRole[placed]
	elsewhere, hasMisplaced := s.byRole[misplaced]
	saysPresent := one.hasWord("PRESENT", "猜中")
	isChineseLabel := s.numbersLast && one.isChinese() && one.has(symbolNoun)
	switch {
	case one.isNounAlone():
		if hasPlaced && (s.numbersLast || !inPlace.has(verdict|label)) {
			return present
		}
		return unassigned
	case hasPlaced && hasMisplaced:
		return present
	case hasPlaced:
		return s.rightBesidePlaced(one, inPlace)
	case hasMisplaced:
		return s.rightBesideMisplaced(one, elsewhere)
	case saysPresent || isChineseLabel:
		return present // the placed count is 0, and left out
	}
	return right
}

func (s sentence) rightBesidePlaced(one, inPlace statement) role {
	comesFirst := s.order[0] == right
	placesOthers := comesFirst && inPlace.has(other)
	isTotal := one.has(inSecret) || one.n == wholeCode
	isChineseLabel := s.numbersLast && one.isChinese()
	switch {
	case one.has(other) || one.saysOnlyRight() || placesOthers:
		return misplaced
	case inPlace.has(ofWhich|butWord|only) || isTotal || isChineseLabel:
		return present
	case one.isChinese() || comesFirst && !one.isAboutColour():
		return likelyPresent
	}
	return right
}

func (s sentence) rightBesideMisplaced(one, elsewhere statement) role {
	startsWithBut := elsewhere.clauses[0].firstWords().has(butWord)
	isProse := !s.numbersLast && (one.has(copula) || one.isChinese())
	isTotal := one.has(inSecret) || one.n == wholeCode
	mayBeAmongThem := !elsewhere.has(symbolNoun) && elsewhere.n > 0 && elsewhere.n <= one.n
	switch {
	case s.order[0] != right && !one.has(inSecret):
		return placed
	case elsewhere.has(other) || elsewhere.saysRight() && !elsewhere.has(ofWhich):
		return placed
	case elsewhere.has(ofWhich|every) || startsWithBut || isTotal:
		return present
	case isProse && mayBeAmongThem:
		return unassigned // "two are right, one is misplaced" may be of two symbols or three
	}
	return placed
}

// firstWords returns what comes before the first word that means something.
func (ts tokens) firstWords() tokens { return ts[:max(ts.index(meaningful), 0)] }
