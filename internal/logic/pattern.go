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

// PatternOf names a step by its form, so that one stored without a pattern has one too.
func (c Clues) PatternOf(s Step) Pattern {
	if s.Contradiction() {
		return Clash
	}
	short := s.Outcome == Needed
	switch s.Form {
	case Present:
		return byCount(c.Turns[s.Turns[0]-1].Present, short, None, AllIn, UsedUp)
	case Placed:
		return byCount(c.Turns[s.Turns[0]-1].Placed, short, NothingInPlace, OnlyChoice, MustMove)
	case Misplaced, Confined:
		return StayPut
	case LastPosition, LastSymbol, LastMember:
		return LastSeat
	case NoPosition:
		return NoSeat
	case Length, Copies, AllPlaced:
		return Headcount
	case Rest:
		return c.restPattern(s)
	case Compare, ComparePlaced:
		return c.comparisonPattern(s)
	case Assumption:
		return Suppose
	case Listed, Trial:
		if c.Rules.Words {
			return WordList
		}
		return ByTrial
	}
	return ByRule
}

func byCount(count int, short bool, zero, needed, reached Pattern) Pattern {
	switch {
	case count == 0:
		return zero
	case short:
		return needed
	}
	return reached
}

// restPattern sees no overlap in a shared symbol that is known to be out.
func (c Clues) restPattern(s Step) Pattern {
	_, shared := c.Sides(s)
	mayBeIn := func(p Part) bool { return !slices.Contains(s.Uses, Fact{Kind: Out, Symbol: p.Symbol}) }
	if slices.ContainsFunc(shared, mayBeIn) {
		return Overlap
	}
	return TheRest
}

func (c Clues) comparisonPattern(s Step) Pattern {
	lost, gained := c.Sides(s)
	otherSymbols := c.tallyOf(Step{Form: Compare, Turns: s.Turns}).terms
	switch {
	case len(otherSymbols) == 0:
		return Reordered
	case len(lost) <= 1 && len(gained) <= 1:
		return OneChange
	}
	return Trade
}
