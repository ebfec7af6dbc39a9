package view

import (
	"slices"
	"strings"

	"github.com/moo/moo/internal/logic"
)

// sum says what a step's turns add up to, and what that leaves or counts twice.
func (n Narrator) sum(s logic.Step) string {
	var guesses []string
	total := 0
	for i := range s.Turns {
		guesses = append(guesses, n.code(n.turn(s, i).Guess))
		total += n.turn(s, i).Present
	}
	missed, twice := n.Clues.Sides(s)
	left := n.Clues.Rules.Length - total
	overlaps := len(twice) > 0 && s.Pattern != logic.TheRest
	key := "step.hold"
	switch {
	case overlaps && len(missed) > 0:
		key = "step.count_twice_and_miss"
	case overlaps:
		key = "step.count_twice"
	case left == 0:
		key = "step.hold_all"
	case left < 0 || len(s.Uses) == 0:
		key = "step.hold_some"
	}
	return n.T(key, "guesses", n.and(guesses), "n", len(guesses), "total", n.number(total), "left", n.number(left),
		"length", n.number(n.Clues.Rules.Length), "twice", n.parts(twice), "others", n.others(missed))
}

// others names the symbols and the further copies that no guess of a sum has.
func (n Narrator) others(parts []logic.Part) string {
	switch {
	case slices.ContainsFunc(parts, func(p logic.Part) bool { return p.Skipped > 0 }):
		return n.T("step.others_or_repeats", "nouns", n.noun(2))
	case len(parts) == 0 || len(parts) >= mostListed:
		return n.T("step.others", "nouns", n.noun(2))
	}
	var symbols strings.Builder
	for _, part := range parts {
		symbols.WriteString(part.Symbol)
	}
	return n.and(n.symbols(zeroLast(symbols.String())))
}

// comparison says what changes from the guess with the lower count to the other, and what that gains.
func (n Narrator) comparison(s logic.Step) string {
	from, to := n.turn(s, 0), n.turn(s, 1)
	lost, gained := n.Clues.Sides(s)
	gain := to.Present - from.Present
	if s.Form == logic.ComparePlaced {
		gain = to.Placed - from.Placed
	}
	if gain < 0 {
		from, to = to, from
		lost, gained = gained, lost
		gain = -gain
	}
	change := n.T("step.gain", "count", n.number(gain))
	if gain == 0 {
		change = n.T("step.no_gain")
	}
	args := []any{"from", n.code(from.Guess), "to", n.code(to.Guess), "gain", change}
	switch {
	case s.Form == logic.ComparePlaced:
		var places []string
		for _, part := range lost {
			places = append(places, n.place(part.Position))
		}
		return n.T("step.shift", append(args, "places", n.and(places), "n", len(places))...)
	case len(lost)+len(gained) == 0:
		return n.T("step.alike", append(args, "nouns", n.noun(2))...)
	}
	return n.T("step.trade", append(args, "lost", n.parts(lost), "gained", n.parts(gained))...)
}

func (n Narrator) parts(parts []logic.Part) string {
	var names []string
	slices.SortStableFunc(parts, func(a, b logic.Part) int { return a.Skipped + a.Copies - b.Skipped - b.Copies })
	for _, part := range parts {
		names = append(names, n.part(part))
	}
	if len(names) == 0 {
		return n.T("step.repeat")
	}
	return n.and(names)
}

func (n Narrator) part(p logic.Part) string {
	switch {
	case p.Skipped == 0:
		return n.copies(p.Symbol, p.Copies)
	case p.Copies == 1:
		return n.nthCopy(p.Symbol, p.Skipped+1)
	}
	return n.T("step.more_copies", "symbol", n.symbol(p.Symbol), "count", n.number(p.Copies))
}
