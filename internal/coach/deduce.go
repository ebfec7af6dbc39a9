package coach

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/engine"
)

// A FactKind is what a fact says about its symbol.
type FactKind string

// The kinds of fact.
const (
	At    FactKind = "at"
	In    FactKind = "in"
	Out   FactKind = "out"
	NotAt FactKind = "not_at"
)

// A Fact is something that every candidate has in common.
type Fact struct {
	Kind     FactKind `json:"kind"`
	Symbol   string   `json:"symbol"`
	Position int      `json:"position,omitempty"` // from 1
	Turns    []int    `json:"turns"`              // a smallest set that proves it, from 1
}

// Key names the fact, so that it is not told twice.
func (f Fact) Key() string { return fmt.Sprintf("%s %s %d", f.Kind, f.Symbol, f.Position) }

// doubts returns the secrets for which the fact is false.
func (f Fact) doubts(ctx context.Context, start *engine.Position) (*engine.Position, error) {
	symbol, position := []rune(f.Symbol)[0], engine.Anywhere
	if f.Position > 0 {
		position = f.Position - 1
	}
	if f.Kind == At || f.Kind == In {
		return start.Lacking(ctx, symbol, position)
	}
	return start.Having(ctx, symbol, position)
}

func (f Fact) shows(possible []string, certain string) bool {
	switch f.Kind {
	case At:
		return possible[f.Position-1] == f.Symbol
	case In:
		return strings.Contains(certain, f.Symbol)
	case Out:
		return !strings.Contains(strings.Join(possible, ""), f.Symbol)
	}
	return !strings.Contains(possible[f.Position-1], f.Symbol)
}

// Deduce returns a fact whose key is not among those told, or nil if there is
// none. The oldest comes first, since it takes the least reasoning.
func (r Record) Deduce(ctx context.Context, told []string) (*Fact, error) {
	t, err := r.trail(ctx)
	if err != nil {
		return nil, err
	}
	if t.last.Count() == 0 {
		return nil, engine.ErrNoCandidates
	}
	facts, err := r.news(ctx, t, told)
	if len(facts) == 0 {
		return nil, err
	}
	fact, err := oldest(ctx, t, facts)
	if err != nil {
		return nil, err
	}
	doubts, err := fact.doubts(ctx, t.start)
	if err != nil {
		return nil, err
	}
	proof, err := t.smallestProof(ctx, doubts)
	fact.Turns = numbered(proof)
	return &fact, err
}

// oldest returns the fact that came true first. All are true after the last turn.
func oldest(ctx context.Context, t *trail, facts []Fact) (Fact, error) {
	p := t.start
	for _, turn := range t.telling {
		next, err := p.After(ctx, t.turns[turn])
		if err != nil {
			return Fact{}, err
		}
		p = next
		possible, err := p.Symbols(ctx)
		if err != nil {
			return Fact{}, err
		}
		if at := slices.IndexFunc(facts, func(f Fact) bool { return f.shows(possible, p.Certain()) }); at >= 0 {
			return facts[at], nil
		}
	}
	return facts[0], nil
}

// news returns the untold facts that the rules alone don't give, of the most interesting tier that has any.
func (r Record) news(ctx context.Context, t *trail, told []string) ([]Fact, error) {
	possible, err := t.last.Symbols(ctx)
	if err != nil {
		return nil, err
	}
	certain := t.last.Certain()
	var strong, obvious, weak []Fact
	for symbol := range strings.SplitSeq(r.Rules.Alphabet, "") {
		var at, notAt []Fact
		for i, symbols := range possible {
			if symbols == symbol {
				at = append(at, Fact{Kind: At, Symbol: symbol, Position: i + 1})
			} else if len([]rune(symbols)) > 1 && !strings.Contains(symbols, symbol) {
				notAt = append(notAt, Fact{Kind: NotAt, Symbol: symbol, Position: i + 1})
			}
		}
		in, out := Fact{Kind: In, Symbol: symbol}, Fact{Kind: Out, Symbol: symbol}
		switch {
		case len(at) > 0:
			strong = append(strong, at...)
		case in.shows(possible, certain):
			strong, weak = append(strong, in), append(weak, notAt...)
		case !out.shows(possible, certain):
			weak = append(weak, notAt...)
		case slices.ContainsFunc(r.Turns, func(t game.Turn) bool { return t.Present == 0 && strings.Contains(string(t.Guess), symbol) }):
			obvious = append(obvious, out)
		default:
			strong = append(strong, out)
		}
	}
	possible, err = t.start.Symbols(ctx)
	if err != nil {
		return nil, err
	}
	certain = t.start.Certain()
	for _, tier := range [][]Fact{strong, obvious, weak} {
		tier = slices.DeleteFunc(tier, func(f Fact) bool { return slices.Contains(told, f.Key()) || f.shows(possible, certain) })
		if len(tier) > 0 {
			return tier, nil
		}
	}
	return nil, nil
}
