package view

import (
	"slices"
	"strings"

	"github.com/moo/moo/internal/logic"
)

// fill tells a step that cites no turn.
func (n Narrator) fill(s logic.Step) string {
	switch s.Form {
	case logic.NoLeadingZero:
		return n.say(keyFor(s, "step.no_zero", "step.no_zero_broken"))
	case logic.Length:
		return n.length(s)
	case logic.LastPosition:
		return n.lastPosition(s)
	case logic.NoPosition:
		return n.say("step.no_position", "symbol", n.symbol(s.Subject), "places", n.closedPlaces(s), "facts", n.statement(s.Facts...))
	case logic.LastSymbol:
		return n.lastSymbol(s, s.Uses)
	case logic.LastMember:
		barred := filter(s.Uses, func(f logic.Fact) bool {
			return slices.ContainsFunc(strings.Split(s.Subject, ""), func(member string) bool { return n.excludes(f, member, s.Position) })
		})
		return n.Sentences(n.say("step.members", "symbols", n.and(n.symbols(s.Subject))), n.lastSymbol(s, barred))
	}
	return n.say(keyFor(s, "step.follows", "step.follows_broken"), "known", n.statement(s.Uses...), "facts", n.statement(s.Facts...))
}

func (n Narrator) length(s logic.Step) string {
	key := "step.length_" + string(s.Outcome)
	if len(s.Uses) == 0 {
		key = "step.length_alone"
	} else if s.Outcome == logic.Limited {
		key = "step.length_enough"
	}
	known := n.statement(withoutPositions(s.Uses)...)
	left := slices.DeleteFunc(strings.Split(n.Clues.Rules.Alphabet, ""), func(symbol string) bool {
		return slices.Contains(s.Uses, logic.Fact{Kind: logic.Out, Symbol: symbol})
	})
	if out := ofKind(s.Uses, logic.Out); len(out) == len(s.Uses) && len(out) > mostListed && len(left) > 0 {
		known = n.T("fact.all_out_but", "nouns", n.noun(2), "symbols", n.and(n.symbols(strings.Join(left, ""))))
	}
	return n.say(key, "known", known, "amount", n.amount(n.Clues.Rules.Length), "facts", n.conclusion(s))
}

func (n Narrator) lastPosition(s logic.Step) string {
	in := filter(withoutPositions(s.Uses), func(f logic.Fact) bool { return f.Symbol+f.Symbols == s.Subject && f.Kind != logic.NotAt })
	key := keyFor(s, "step.last_position", "step.last_position_broken")
	closed := n.closedPlaces(s)
	taken := filter(s.Uses, func(f logic.Fact) bool { return f.Kind == logic.At && f.Symbol != s.Subject })
	switch {
	case closed == "":
		key = "step.follows"
	case !s.Contradiction() && len(taken)+len(s.Facts) == n.Clues.Rules.Length:
		key = "step.last_free"
	}
	return n.say(key, "known", n.statement(in...), "places", closed, "facts", n.statement(s.Facts...))
}

// closedPlaces lists the positions that a step's uses keep its subject from, with what has taken each.
func (n Narrator) closedPlaces(s logic.Step) string {
	var places []string
	for position := 1; position <= n.Clues.Rules.Length; position++ {
		barring := filter(s.Uses, func(f logic.Fact) bool { return n.excludes(f, s.Subject, position) })
		switch {
		case len(barring) == 0:
		case barring[0].Symbol == s.Subject:
			places = append(places, n.T("step.place", "place", n.place(position)))
		default:
			places = append(places, n.T("step.taken", "place", n.place(position), "symbol", n.symbol(barring[0].Symbol)))
		}
	}
	return n.nor(places)
}

func (n Narrator) lastSymbol(s logic.Step, known []logic.Fact) string {
	if len(known) == 0 {
		return n.say("step.therefore", "facts", n.statement(s.Facts...))
	}
	key := keyFor(s, "step.last_symbol", "step.last_symbol_broken")
	return n.say(key, "known", n.statement(known...), "symbol", n.symbol(s.Facts[0].Symbol), "place", n.place(s.Position))
}
