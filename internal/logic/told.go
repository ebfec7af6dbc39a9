package logic

import (
	"fmt"
	"slices"
	"strings"
)

// Key names the facts of the steps that are new, to be stored and given back as told. It
// is a list such as "out 1259 0;at 7 2": a kind, its symbols and their position. A count
// is "count", its symbols and a range such as 1-1.
func Key(steps []Step) string {
	var groups []Fact // each with the symbols of all that are like it
	for _, step := range filter(steps, func(s Step) bool { return !s.Told }) {
		for _, f := range step.Facts {
			isLike := func(g Fact) bool {
				return g.Kind == f.Kind && g.Position == f.Position
			}
			if like := slices.IndexFunc(groups, isLike); like >= 0 && f.Kind != Count {
				groups[like].Symbol += f.Symbol
			} else {
				groups = append(groups, f)
			}
		}
	}
	entries := make([]string, len(groups))
	for i, g := range groups {
		entries[i] = fmt.Sprintf("%s %s %d", g.Kind, g.Symbol, g.Position)
		if g.Kind == Count {
			entries[i] = fmt.Sprintf("%s %s %d-%d", g.Kind, g.Symbols, g.Min, g.Max)
		}
	}
	return strings.Join(entries, ";")
}

// toldFacts reads keys. It skips whatever is not one, as keys come from stored games.
func toldFacts(keys []string) (told []Fact) {
	for entry := range strings.SplitSeq(strings.Join(keys, ";"), ";") {
		var f Fact
		read, _ := fmt.Sscanf(entry, "%s %s %d-%d", &f.Kind, &f.Symbols, &f.Min, &f.Max)
		switch read {
		case 3:
			for _, s := range f.Symbols {
				told = append(told, Fact{Kind: f.Kind, Symbol: string(s), Position: f.Min})
			}
		case 4:
			told = append(told, f)
		}
	}
	return told
}
