package logic

import (
	"slices"
	"strings"
)

// WellFormed reports whether steps, which may come from an import, can be put
// into words with these clues. It does not check their arguments.
func (c Clues) WellFormed(steps []Step) bool {
	return !slices.ContainsFunc(steps, func(s Step) bool { return !c.wellFormed(s) })
}

func (c Clues) wellFormed(s Step) bool {
	form, isForm := forms[s.Form]
	symbols := s.Subject
	for _, word := range s.Words {
		symbols += string(word)
	}
	switch {
	case !isForm || len(s.Turns) < form.turns || !c.HasTurns(s.Turns):
		return false
	case !c.HasFacts(s.Uses...) || !c.HasFacts(s.Facts...) || !c.hasSymbols(symbols):
		return false
	case len(s.Facts) == 0 && (!s.Contradiction() || len(s.Uses) > 0):
		return false
	case s.Form == Assumption:
		isNested := slices.ContainsFunc(s.Steps, func(inner Step) bool {
			return inner.Assume != nil
		})
		return s.Assume != nil && c.HasFacts(*s.Assume) && !isNested && c.WellFormed(s.Steps)
	}
	return s.Assume == nil && s.Steps == nil && (s.Position == 0 || c.hasPosition(s.Position))
}

// HasTurns reports whether each number is that of a turn.
func (c Clues) HasTurns(turns []int) bool {
	return !slices.ContainsFunc(turns, func(turn int) bool {
		return turn < 1 || turn > len(c.Turns)
	})
}

// HasFacts reports whether the rules have each fact's symbols and position.
func (c Clues) HasFacts(facts ...Fact) bool {
	return !slices.ContainsFunc(facts, func(f Fact) bool { return !c.hasFact(f) })
}

func (c Clues) hasFact(f Fact) bool {
	single := len([]rune(f.Symbol)) == 1 && f.Symbols == ""
	switch {
	case !c.hasSymbols(f.Symbol + f.Symbols):
		return false
	case f.Kind == At || f.Kind == NotAt:
		return single && c.hasPosition(f.Position)
	case f.Kind == In || f.Kind == Out:
		return single
	}
	return f.Kind == Count && f.Symbols != ""
}

func (c Clues) hasSymbols(symbols string) bool {
	return strings.Trim(symbols, c.Rules.Alphabet) == ""
}
func (c Clues) hasPosition(position int) bool {
	return position >= 1 && position <= c.Rules.Length
}
