package logic

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/moo/moo/game"
)

// A Kind is what a fact says.
type Kind string

// The kinds of fact.
const (
	In    Kind = "in"
	Out   Kind = "out"
	At    Kind = "at"
	NotAt Kind = "not_at"
	Count Kind = "count" // from Min to Max positions hold one of Symbols
)

// A Fact is something certain about the secret.
type Fact struct {
	Kind     Kind   `json:"kind"`
	Symbol   string `json:"symbol,omitempty"`
	Position int    `json:"position,omitempty"` // from 1
	Symbols  string `json:"symbols,omitempty"`
	Min      int    `json:"min,omitempty"`
	Max      int    `json:"max,omitempty"`
}

// MarshalJSON writes both ends of a count, even one that is 0.
func (f Fact) MarshalJSON() ([]byte, error) {
	type plain Fact
	if f.Kind != Count {
		return json.Marshal(plain(f))
	}
	return json.Marshal(struct {
		plain
		Min int `json:"min"`
		Max int `json:"max"`
	}{plain(f), f.Min, f.Max})
}

// TrueOf reports whether the fact would hold if the code were the secret.
func (f Fact) TrueOf(code game.Code) bool {
	switch f.Kind {
	case In, Out:
		return strings.Contains(string(code), f.Symbol) == (f.Kind == In)
	case At, NotAt:
		return (string([]rune(code)[f.Position-1]) == f.Symbol) == (f.Kind == At)
	}
	n := 0
	for _, s := range f.Symbols {
		n += strings.Count(string(code), string(s))
	}
	return f.Min <= n && n <= f.Max
}

// fact returns a claim as callers see it.
func (r *reasoner) fact(c claim) Fact {
	symbol := string(r.alphabet[c.symbol])
	switch {
	case c.relation == at:
		return Fact{Kind: At, Symbol: symbol, Position: int(c.n) + 1}
	case c.relation == notAt:
		return Fact{Kind: NotAt, Symbol: symbol, Position: int(c.n) + 1}
	case c == isIn(c.symbol):
		return Fact{Kind: In, Symbol: symbol}
	case c == isOut(c.symbol):
		return Fact{Kind: Out, Symbol: symbol}
	case c.relation == atLeast:
		return Fact{Kind: Count, Symbols: symbol, Min: int(c.n), Max: r.Rules.Length}
	}
	return Fact{Kind: Count, Symbols: symbol, Max: int(c.n)}
}

func (r *reasoner) facts(claims []claim) []Fact {
	facts := make([]Fact, len(claims))
	for i, c := range claims {
		facts[i] = r.fact(c)
	}
	return facts
}

func (r *reasoner) shareFact(m move) Fact {
	return Fact{Kind: Count, Symbols: r.spell(m.subject), Min: m.share, Max: m.share}
}

// claims returns the facts as claims, without those that are none by these rules.
func (r *reasoner) claims(facts []Fact) []claim {
	return filter(r.blank.undecidedClaims(), func(c claim) bool {
		return slices.Contains(facts, r.fact(c))
	})
}
