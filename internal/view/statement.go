package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/logic"
)

// statement says facts as part of a sentence, with like facts together.
func (n Narrator) statement(facts ...logic.Fact) string {
	var parts []string
	counted := symbolsOf(filter(facts, func(f logic.Fact) bool { return f.Min > 1 && f.Max == n.Clues.Rules.Length }))
	in := symbolsOf(filter(facts, func(f logic.Fact) bool { return f.Kind == logic.In && !strings.Contains(counted, f.Symbol) }))
	if in != "" {
		parts = append(parts, n.T("fact.in", "symbols", n.and(n.symbols(in)), "n", len([]rune(in))))
	}
	parts = append(parts, n.counts(ofKind(facts, logic.Count))...)
	if out := symbolsOf(ofKind(facts, logic.Out)); out != "" {
		key := "fact.out"
		if in != "" && len(parts) == 1 {
			key = "fact.out_after_in"
		}
		parts = append(parts, n.T(key, "symbols", n.and(n.symbols(out)), "n", len([]rune(out))))
	}
	for _, group := range bySymbol(ofKind(facts, logic.At)) {
		parts = append(parts, n.T("fact.at", "symbol", n.symbol(group[0].Symbol), "places", n.and(n.places(group))))
	}
	return n.clauses(append(parts, n.exclusions(ofKind(facts, logic.NotAt))...)...)
}

func (n Narrator) exclusions(facts []logic.Fact) []string {
	elsewhere := func(f logic.Fact) bool { return f.Position != facts[0].Position }
	if len(facts) > 1 && !slices.ContainsFunc(facts, elsewhere) {
		symbols := n.nor(n.symbols(symbolsOf(facts)))
		return []string{n.T("fact.none_at", "place", n.place(facts[0].Position), "noun", n.noun(1), "symbols", symbols)}
	}
	var parts []string
	for _, group := range bySymbol(facts) {
		parts = append(parts, n.T("fact.not_at", "symbol", n.symbol(group[0].Symbol), "places", n.nor(n.places(group))))
	}
	return parts
}

func (n Narrator) counts(facts []logic.Fact) []string {
	// Two bounds on one symbol are one range, and symbols with the same range go together.
	var ranges []logic.Fact
	var parts []string
	for _, group := range bySymbol(facts) {
		f := group[0]
		for _, other := range group {
			f.Min = max(f.Min, other.Min)
			f.Max = min(f.Max, other.Max)
		}
		like := slices.IndexFunc(ranges, func(r logic.Fact) bool { return r.Min == f.Min && r.Max == f.Max })
		switch {
		case len([]rune(f.Symbols)) > 1:
			parts = append(parts, n.share(f))
		case like >= 0:
			ranges[like].Symbols += f.Symbols
		default:
			ranges = append(ranges, f)
		}
	}
	for _, f := range ranges {
		key := "fact.at_least"
		times := f.Min
		if f.Min == f.Max {
			key = "fact.exactly"
		} else if f.Min == 0 {
			key = "fact.at_most"
			times = f.Max
		}
		parts = append(parts, n.T(key, "symbols", n.and(n.symbols(f.Symbols)), "n", len([]rune(f.Symbols)), "times", n.times(times)))
	}
	return parts
}

func (n Narrator) share(f logic.Fact) string {
	symbols := n.symbols(zeroLast(f.Symbols))
	if n.Clues.Rules.Repeats {
		return n.T("fact.share_places", "count", n.number(f.Min), "n", f.Min, "symbols", locale.Choice(n.Locale, symbols))
	}
	return n.T("fact.share", "count", n.number(f.Min), "n", f.Min, "symbols", n.and(symbols))
}

// zeroLast puts digits in the order of a keyboard, in which people guess them.
func zeroLast(symbols string) string {
	if rest, found := strings.CutPrefix(symbols, "0"); found {
		return rest + "0"
	}
	return symbols
}

func (n Narrator) times(count int) string {
	switch count {
	case 1:
		return n.T("step.once")
	case 2:
		return n.T("step.twice")
	}
	return n.T("step.times", "count", n.number(count))
}

func (n Narrator) places(facts []logic.Fact) []string {
	var places []string
	for _, f := range facts {
		places = append(places, n.place(f.Position))
	}
	return places
}

func filter(facts []logic.Fact, keep func(logic.Fact) bool) []logic.Fact {
	return slices.DeleteFunc(slices.Clone(facts), func(f logic.Fact) bool { return !keep(f) })
}

// ofKind returns the facts of a kind, from left to right.
func ofKind(facts []logic.Fact, kind logic.Kind) []logic.Fact {
	facts = filter(facts, func(f logic.Fact) bool { return f.Kind == kind })
	slices.SortStableFunc(facts, func(a, b logic.Fact) int { return cmp.Compare(a.Position, b.Position) })
	return facts
}

func bySymbol(facts []logic.Fact) [][]logic.Fact {
	var groups [][]logic.Fact
	for _, f := range facts {
		like := slices.IndexFunc(groups, func(g []logic.Fact) bool { return g[0].Symbol == f.Symbol && g[0].Symbols == f.Symbols })
		if like < 0 {
			groups = append(groups, []logic.Fact{f})
		} else {
			groups[like] = append(groups[like], f)
		}
	}
	return groups
}

func symbolsOf(facts []logic.Fact) string {
	var symbols string
	for _, group := range bySymbol(facts) {
		symbols += group[0].Symbol + group[0].Symbols
	}
	return symbols
}

// withoutPositions turns "7 is second" into "7 is in", for an argument that only counts symbols.
func withoutPositions(facts []logic.Fact) []logic.Fact {
	facts = slices.Clone(facts)
	for i, f := range facts {
		if f.Kind == logic.At {
			facts[i] = logic.Fact{Kind: logic.In, Symbol: f.Symbol}
		}
	}
	return facts
}
