package logic

import (
	"slices"
	"strings"

	"github.com/moo/moo/game"
)

// turnCounts gives the least and the most turns that each basic form cites.
var turnCounts = map[Form][2]int{
	NoLeadingZero: {}, Length: {}, LastPosition: {}, NoPosition: {}, LastSymbol: {}, LastMember: {}, Copies: {}, AllPlaced: {},
	Listed:  {},
	Present: {1, 1}, Placed: {1, 1}, Misplaced: {1, 1}, Confined: {1, 1},
	Rest: {1, 3}, Compare: {2, 2}, ComparePlaced: {2, 2},
}

// WellFormed reports whether steps, which may come from an import, can be put
// into words with these clues. It does not check their arguments.
func (c Clues) WellFormed(steps []Step) bool {
	return c.check() == nil && !slices.ContainsFunc(steps, func(s Step) bool { return !c.wellFormed(s) })
}

func (c Clues) wellFormed(s Step) bool {
	suitsRules := c.HasFacts(s.Uses...) && c.HasFacts(s.Facts...) && c.hasSymbols(s.Subject)
	foreignWord := slices.ContainsFunc(s.Words, func(word game.Code) bool { return !c.hasSymbols(string(word)) })
	if !c.HasTurns(s.Turns) || foreignWord || !suitsRules {
		return false
	}
	if len(s.Facts) == 0 && (!s.Contradiction() || len(s.Uses) > 0) {
		return false
	}
	if s.Form == Assumption {
		badInner := slices.ContainsFunc(s.Steps, func(inner Step) bool { return inner.Form == Assumption || !c.wellFormed(inner) })
		return s.Assume != nil && c.HasFacts(*s.Assume) && !badInner
	}
	if s.Assume != nil || s.Steps != nil {
		return false
	}
	limits, basic := turnCounts[s.Form]
	if !basic || len(s.Turns) < limits[0] || len(s.Turns) > limits[1] {
		return s.Form == Trial
	}
	switch s.Form {
	case Length:
		return slices.Contains([]Outcome{Enough, Limited, Needed, TooMany, TooFew}, s.Outcome)
	case LastSymbol, LastMember:
		return c.hasPosition(s.Position)
	case Rest:
		return c.tallyOf(s) != nil
	}
	return true
}

// HasTurns reports whether each number is that of a turn.
func (c Clues) HasTurns(turns []int) bool {
	return !slices.ContainsFunc(turns, func(turn int) bool { return turn < 1 || turn > len(c.Turns) })
}

// HasFacts reports whether the rules have each fact's symbols and position.
func (c Clues) HasFacts(facts ...Fact) bool {
	return !slices.ContainsFunc(facts, func(f Fact) bool {
		single := len([]rune(f.Symbol)) == 1 && f.Symbols == ""
		switch {
		case !c.hasSymbols(f.Symbol + f.Symbols):
			return true
		case f.Kind == At || f.Kind == NotAt:
			return !single || !c.hasPosition(f.Position)
		case f.Kind == In || f.Kind == Out:
			return !single
		}
		return f.Kind != Count || f.Symbols == ""
	})
}

func (c Clues) hasSymbols(symbols string) bool { return strings.Trim(symbols, c.Rules.Alphabet) == "" }
func (c Clues) hasPosition(position int) bool  { return position >= 1 && position <= c.Rules.Length }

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
	for _, term := range c.tallyOf(s).terms {
		part := Part{string(alphabet[term.symbol]), int(term.position), int(term.skipped), int(term.size)}
		if term.sign > 0 {
			first = append(first, part)
		} else {
			second = append(second, part)
		}
	}
	return first, second
}

// tallyOf makes a sum's tally anew, so that a step need not store it.
func (c Clues) tallyOf(s Step) *tally {
	r := blankReasoner(c)
	var guesses []*guess
	for _, turn := range s.Turns {
		guesses = append(guesses, r.guess(c.Turns[turn-1], turn-1))
	}
	switch s.Form {
	case Compare:
		return compare(guesses[0], guesses[1])
	case ComparePlaced:
		return comparePlaced(guesses[0], guesses[1])
	}
	t, _ := r.rest(guesses...)
	return t
}
