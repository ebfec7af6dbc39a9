package logic

import (
	"iter"
	"math/bits"

	"github.com/moo/moo/game"
)

// A symbol is an index into the alphabet.
type symbol = int8

type symbolSet uint64

func only(s symbol) symbolSet           { return 1 << uint8(s) }
func (set symbolSet) has(s symbol) bool { return set&only(s) != 0 }
func (set symbolSet) size() int         { return bits.OnesCount64(uint64(set)) }
func (set symbolSet) first() symbol     { return symbol(bits.TrailingZeros64(uint64(set))) }

func (set symbolSet) all() iter.Seq[symbol] {
	return func(yield func(symbol) bool) {
		for rest := set; rest != 0 && yield(rest.first()); {
			rest &= rest - 1
		}
	}
}

type relation int8

const (
	atLeast relation = iota // the secret has at least n copies of the symbol
	atMost                  // at most n
	at                      // position n, from 0, holds the symbol
	notAt                   // it does not
)

// A claim is a statement about one symbol, which has an opposite.
type claim struct {
	relation relation
	symbol   symbol
	n        int8
}

func isIn(s symbol) claim  { return claim{atLeast, s, 1} }
func isOut(s symbol) claim { return claim{atMost, s, 0} }

func (c claim) opposite() claim {
	switch c.relation {
	case atLeast:
		return claim{atMost, c.symbol, c.n - 1}
	case atMost:
		return claim{atLeast, c.symbol, c.n + 1}
	case at:
		return claim{notAt, c.symbol, c.n}
	}
	return claim{at, c.symbol, c.n}
}

// countsCopies reports whether the claim says more than in or out about how often its symbol stands.
func (c claim) countsCopies() bool {
	switch c.relation {
	case atLeast:
		return c.n > 1
	case atMost:
		return c.n > 0
	}
	return false
}

// isPlain is true of in, out, at and not at.
func isPlain(c claim) bool { return !c.countsCopies() }

// isStrong is true of in, out and at.
func isStrong(c claim) bool { return isPlain(c) && c.relation != notAt }

// implies reports whether a person who knows c knows the other, with no step between.
func (c claim) implies(other claim, repeats bool) bool {
	same := c.symbol == other.symbol
	switch {
	case c.relation == at && other.relation == notAt && c.n == other.n:
		return !same
	case !same:
		return false
	case c.relation == at && other.relation == notAt:
		return !repeats
	case c.relation == at:
		return other == c || other == isIn(c.symbol)
	case c.relation == atLeast:
		return other.relation == atLeast && other.n <= c.n
	case c.relation == atMost && other.relation == notAt:
		return c.n == 0
	case c.relation == atMost:
		return other.relation == atMost && other.n >= c.n
	}
	return other == c
}

// knowledge is every claim that those learned so far imply. It is a value: copy it to try something.
type knowledge struct {
	least, most [game.MaxSymbols]int8     // copies of each symbol
	open        [game.MaxLength]symbolSet // what each position may still hold
	placed      [game.MaxLength]symbolSet // what it is known to hold
	in, out     symbolSet                 // those with a copy at least, and with none at most
	symbols     int8
	length      int8
	repeats     bool
}

func knowNothing(rules game.Rules) knowledge {
	k := knowledge{symbols: int8(len([]rune(rules.Alphabet))), length: int8(rules.Length), repeats: rules.Repeats}
	return k.forgotten()
}

// forgotten returns no knowledge, by the same rules.
func (k knowledge) forgotten() knowledge {
	k = knowledge{symbols: k.symbols, length: k.length, repeats: k.repeats}
	for s := range k.symbols {
		k.most[s] = k.mostCopies()
	}
	for position := range k.length {
		k.open[position] = k.everything()
	}
	return k
}

func (k *knowledge) everything() symbolSet { return only(k.symbols) - 1 }

// mostCopies is how often the rules let a symbol stand.
func (k *knowledge) mostCopies() int8 {
	if k.repeats {
		return k.length
	}
	return 1
}

func (k *knowledge) holds(c claim) bool {
	switch c.relation {
	case atLeast:
		return k.least[c.symbol] >= c.n
	case atMost:
		return k.most[c.symbol] <= c.n
	case at:
		return k.placed[c.n].has(c.symbol)
	}
	return !k.open[c.n].has(c.symbol)
}

func (k *knowledge) holdsAll(claims []claim) bool {
	for _, c := range claims {
		if !k.holds(c) {
			return false
		}
	}
	return true
}

func (k *knowledge) undecided(c claim) bool { return !k.holds(c) && !k.holds(c.opposite()) }

func (k *knowledge) learn(claims ...claim) {
	for _, c := range claims {
		s := c.symbol
		switch c.relation {
		case atLeast:
			k.least[s] = max(k.least[s], c.n)
			k.in |= only(s)
		case atMost:
			k.most[s] = min(k.most[s], c.n)
			if c.n == 0 {
				k.out |= only(s)
				k.closeAllBut(s, -1)
			}
		case at:
			k.least[s] = max(k.least[s], 1)
			k.in |= only(s)
			k.placed[c.n] |= only(s)
			k.open[c.n] &= only(s)
			if !k.repeats {
				k.closeAllBut(s, c.n)
			}
		case notAt:
			k.open[c.n] &^= only(s)
		}
	}
}

func (k *knowledge) closeAllBut(s symbol, kept int8) {
	for position := range k.length {
		if position != kept {
			k.open[position] &^= only(s)
		}
	}
}

// positionsOf counts the positions whose set has the symbol.
func (k *knowledge) positionsOf(s symbol, sets *[game.MaxLength]symbolSet) int8 {
	var n int8
	for _, set := range sets[:k.length] {
		n += int8(set >> uint8(s) & 1)
	}
	return n
}

func (k *knowledge) solved() bool {
	for _, set := range k.placed[:k.length] {
		if set == 0 {
			return false
		}
	}
	return true
}

// undecidedClaims lists all that might be assumed, those about whole symbols first.
func (k *knowledge) undecidedClaims() []claim {
	var claims []claim
	for s := range k.symbols {
		for n := k.least[s]; n < k.most[s]; n++ {
			claims = append(claims, claim{atLeast, s, n + 1}, claim{atMost, s, n})
		}
	}
	for position := range k.length {
		for s := range (k.open[position] &^ k.placed[position]).all() {
			claims = append(claims, claim{at, s, position}, claim{notAt, s, position})
		}
	}
	return claims
}

// doubt measures how much is still undecided.
func (k *knowledge) doubt() int {
	n := 0
	for s := range k.symbols {
		n += int(k.most[s] - k.least[s])
	}
	for position := range k.length {
		n += (k.open[position] &^ k.placed[position]).size()
	}
	return n
}
