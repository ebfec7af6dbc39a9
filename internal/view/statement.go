package view

import (
	"cmp"
	"slices"
	"strings"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/logic"
)

// statement says facts as part of a sentence, with like facts together. Those
// about positions come first: in Chinese, a list before one runs into its symbol.
func (n Narrator) statement(facts ...logic.Fact) string {
	return n.clauses(slices.Concat(
		n.positions("fact.at", ofKind(facts, logic.At), n.and),
		n.positions("fact.not_at", ofKind(facts, logic.NotAt), n.nor),
		[]string{n.all("fact.in", n.present(facts)), n.all("fact.out", n.absent(facts))},
		each(filter(facts, isShare), n.share),
	)...)
}

// positions gives a clause to each symbol, or to several that have the same places.
func (n Narrator) positions(key string, facts []logic.Fact, join func([]string) string) (parts []string) {
	var all []string
	symbols := map[string][]string{}
	for symbol := range strings.SplitSeq(symbolsOf(facts), "") {
		places := join(n.places(filter(facts, func(f logic.Fact) bool { return f.Symbol == symbol })))
		if symbols[places] == nil {
			all = append(all, places)
		}
		symbols[places] = append(symbols[places], n.symbol(symbol))
	}
	for _, places := range all {
		parts = append(parts, n.T(key, "symbols", n.and(symbols[places]),
			"n", len(symbols[places]), "places", places))
	}
	return parts
}

// A list is the subject of a verb, which agrees with its count.
type list struct {
	text  string
	count int
}

func (n Narrator) listOf(symbols string) list {
	names := n.symbols(symbols)
	return list{n.and(names), len(names)}
}

// all says something of a list, unless that is empty.
func (n Narrator) all(key string, l list) string {
	if l.count == 0 {
		return ""
	}
	return n.T(key, "symbols", l.text, "n", l.count)
}

// present lists what the facts have in the secret: "7 and two 3s".
func (n Narrator) present(facts []logic.Fact) list {
	counted := filter(facts, func(f logic.Fact) bool { return f.Min > 0 && !isShare(f) })
	once := filter(ofKind(facts, logic.In), func(f logic.Fact) bool { return !strings.Contains(symbolsOf(counted), f.Symbol) })
	names := n.symbols(symbolsOf(once))
	count := len(names)
	for _, f := range counted {
		names = append(names, n.copies(f.Symbols, f.Min))
		count += f.Min
	}
	return list{n.and(names), count}
}

// absent lists what they keep from it: "7 and a second 3".
func (n Narrator) absent(facts []logic.Fact) list {
	names := n.symbols(symbolsOf(ofKind(facts, logic.Out)))
	for _, f := range ofKind(facts, logic.Count) {
		if f.Min == 0 && !isShare(f) {
			names = append(names, n.nthCopy(f.Symbols, f.Max+1))
		}
	}
	return list{n.and(names), len(names)}
}

func (n Narrator) copies(symbol string, count int) string {
	if count == 1 {
		return n.symbol(symbol)
	}
	return n.T("step.copies", "symbol", n.symbol(symbol), "count", n.number(count))
}

func (n Narrator) nthCopy(symbol string, nth int) string {
	return n.T("step.nth_copy", "symbol", n.symbol(symbol), "nth", n.place(nth))
}

// isShare is true of a count that several symbols have between them.
func isShare(f logic.Fact) bool { return len([]rune(f.Symbols)) > 1 }

func (n Narrator) share(f logic.Fact) string {
	symbols := n.symbols(zeroLast(f.Symbols))
	if n.Rules.Repeats {
		return n.T("fact.share_places", "count", n.number(f.Min),
			"n", f.Min, "symbols", locale.Choice(n.Locale, symbols))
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

func (n Narrator) places(facts []logic.Fact) []string {
	return each(facts, func(f logic.Fact) string { return n.place(f.Position) })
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

// symbolsOf has each symbol of some facts once, in the order that they come up.
func symbolsOf(facts []logic.Fact) (symbols string) {
	for _, f := range facts {
		if about := f.Symbol + f.Symbols; !strings.Contains(symbols, about) {
			symbols += about
		}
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
