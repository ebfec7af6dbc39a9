package logic

import "slices"

// A Pattern is a kind of step that a person can learn to spot. The catalogues
// name each under "pattern.", and docs/coach.md has an example of each.
type Pattern string

// The patterns.
const (
	None           Pattern = "none"             // a guess has no right symbol
	AllIn          Pattern = "all_in"           // it needs all that is left of it
	UsedUp         Pattern = "used_up"          // what is in accounts for its count, so the rest of it is out
	NothingInPlace Pattern = "nothing_in_place" // it has no symbol placed
	LastSeat       Pattern = "last_seat"        // one position is left for a symbol, or one symbol for a position
	Headcount      Pattern = "headcount"        // the secret is full or needs all that is left, or copies are counted off
	MustMove       Pattern = "must_move"        // its placed symbols are known, so the others are not placed
	OnlyChoice     Pattern = "only_choice"      // just enough of its symbols can still be placed
	StayPut        Pattern = "stay_put"         // its misplaced symbols are known, so the others are placed or out
	NoSeat         Pattern = "no_seat"          // no position is left for a symbol
	TheRest        Pattern = "the_rest"         // what some guesses don't hold lies outside them
	OneChange      Pattern = "one_change"       // two guesses differ in one symbol
	Reordered      Pattern = "reordered"        // they have the same symbols in another order
	Trade          Pattern = "trade"            // they differ in several symbols
	Overlap        Pattern = "overlap"          // adding guesses counts a symbol twice
	WordList       Pattern = "word_list"        // few listed words fit
	Suppose        Pattern = "suppose"          // an assumption breaks a clue
	Clash          Pattern = "clash"            // a clue or a rule is broken
	ByRule         Pattern = "rule"             // 0 can't lead
	ByTrial        Pattern = "trial"            // only trying the codes shows it
)

// Patterns lists them all, the easiest first.
var Patterns = []Pattern{
	ByRule, None, AllIn, UsedUp, NothingInPlace, LastSeat, Headcount, MustMove, OnlyChoice, StayPut, NoSeat,
	WordList, TheRest, OneChange, Reordered, Trade, Overlap, Clash, Suppose, ByTrial,
}

// forms has what goes with each form.
var forms = map[Form]struct {
	pattern Pattern // unless PatternOf knows a more particular one
	turns   int     // the fewest that it cites
	cost    int     // roughly the words of its sentence, with something added where it is hard to see
}{
	NoLeadingZero: {ByRule, 0, 7},
	Length:        {Headcount, 0, 9},
	LastPosition:  {LastSeat, 0, 6},
	NoPosition:    {NoSeat, 0, 10},
	LastSymbol:    {LastSeat, 0, 9},
	LastMember:    {LastSeat, 0, 6},
	Copies:        {Headcount, 0, 9},
	AllPlaced:     {Headcount, 0, 9},
	Listed:        {WordList, 0, 16},
	Present:       {UsedUp, 1, 8},
	Placed:        {MustMove, 1, 8},
	Misplaced:     {StayPut, 1, 12},
	Confined:      {StayPut, 1, 14},
	Rest:          {TheRest, 1, 14},
	Compare:       {Trade, 2, 14},
	ComparePlaced: {Trade, 2, 16},
	Assumption:    {Suppose, 0, 10},
	Trial:         {ByTrial, 0, 500},
}

// PatternOf names a step by its form, so that one stored without a pattern has one too.
func (c Clues) PatternOf(s Step) Pattern {
	first, second := c.Sides(s)
	compares := s.Form == Compare || s.Form == ComparePlaced
	mayBeIn := func(p Part) bool {
		return !slices.Contains(s.Uses, Fact{Kind: Out, Symbol: p.Symbol})
	}
	switch {
	case s.Contradiction():
		return Clash
	case s.Form == Present && c.Turns[s.Turns[0]-1].Present == 0:
		return None
	case s.Form == Present && s.Outcome == Needed:
		return AllIn
	case s.Form == Placed && c.Turns[s.Turns[0]-1].Placed == 0:
		return NothingInPlace
	case s.Form == Placed && s.Outcome == Needed:
		return OnlyChoice
	case s.Form == Rest && slices.ContainsFunc(second, mayBeIn):
		return Overlap
	case compares && len(c.sumOf(Compare, s.Turns).terms) == 0:
		return Reordered
	case compares && len(first) <= 1 && len(second) <= 1:
		return OneChange
	case s.Form == Trial && c.Rules.Words:
		return WordList
	}
	return forms[s.Form].pattern
}

// A Part is something that a sum counts: a symbol at a position, or copies of it.
type Part struct {
	Symbol   string
	Position int // from 1, or 0 for copies
	Skipped  int // copies that come before these
	Copies   int
}

// Sides returns what a step of [Compare] or [ComparePlaced] finds in its first
// turn alone and in its second alone. For [Rest], they are what none of its
// turns counts and what two of them do.
func (c Clues) Sides(s Step) (first, second []Part) {
	alphabet := []rune(c.Rules.Alphabet)
	for _, term := range c.sumOf(s.Form, s.Turns).terms {
		part := Part{string(alphabet[term.symbol]), int(term.position), int(term.skipped), int(term.size)}
		if term.sign > 0 {
			first = append(first, part)
		} else {
			second = append(second, part)
		}
	}
	return first, second
}

// sumOf makes a sum's tally anew, so that a step need not store it.
// It is empty for other forms.
func (c Clues) sumOf(form Form, turns []int) *tally {
	r := blankReasoner(c)
	var guesses []*guess
	for _, turn := range turns {
		guesses = append(guesses, r.guess(c.Turns[turn-1], turn))
	}
	switch form {
	case Compare:
		return compare(guesses[0], guesses[1])
	case ComparePlaced:
		return comparePlaced(guesses[0], guesses[1])
	case Rest:
		return r.rest(guesses...)
	}
	return &tally{}
}
