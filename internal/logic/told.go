package logic

import (
	"fmt"
	"slices"
	"strings"
)

// Key names the facts of the steps that are new, to be stored and given back as told. It is
// a list such as "out 1259 0;at 7 2": a kind, its symbols and their position.
// A count is "count", its symbols and a range such as 1-1.
func Key(steps []Step) string {
	type entry struct{ kind, symbols, detail string }
	var entries []entry
	for _, step := range steps {
		if step.Told {
			continue
		}
		for _, f := range step.Facts {
			e := entry{string(f.Kind), f.Symbol + f.Symbols, f.detail()}
			like := slices.IndexFunc(entries, func(other entry) bool { return other.kind == e.kind && other.detail == e.detail })
			if like >= 0 && f.Kind != Count {
				entries[like].symbols += e.symbols
			} else {
				entries = append(entries, e)
			}
		}
	}
	parts := make([]string, len(entries))
	for i, e := range entries {
		parts[i] = e.kind + " " + e.symbols + " " + e.detail
	}
	return strings.Join(parts, ";")
}

func (f Fact) detail() string {
	if f.Kind == Count {
		return fmt.Sprintf("%d-%d", f.Min, f.Max)
	}
	return fmt.Sprint(f.Position)
}

// toldFacts reads keys. It skips whatever is not one, as keys come from stored games.
func toldFacts(keys []string) (told []Fact) {
	for _, key := range keys {
		for entry := range strings.SplitSeq(key, ";") {
			var kind Kind
			var symbols string
			var n, most int
			read, _ := fmt.Sscanf(entry, "%s %s %d-%d", &kind, &symbols, &n, &most)
			switch read {
			case 3:
				for _, s := range symbols {
					told = append(told, Fact{Kind: kind, Symbol: string(s), Position: n})
				}
			case 4:
				told = append(told, Fact{Kind: kind, Symbols: symbols, Min: n, Max: most})
			}
		}
	}
	return told
}

// claims returns the facts as claims, without those that are none by these rules.
func (r *reasoner) claims(facts []Fact) []claim {
	return slices.DeleteFunc(r.blank.undecidedClaims(), func(c claim) bool { return !slices.Contains(facts, r.fact(c)) })
}

// fromRules returns what is certain before any turn.
func (r *reasoner) fromRules() []claim {
	return newReasoner(r.ctx, Clues{Rules: r.Rules}).withoutWhatIfs().certain()
}
