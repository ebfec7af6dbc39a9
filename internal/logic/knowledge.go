package logic

import (
	"iter"
	"math/bits"
	"slices"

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

// isPlain is true of in, out, at and not at, and false of other counts of copies.
func isPlain(c claim) bool { return c.relation == notAt || isStrong(c) }

// isStrong is true of in, out and at.
func isStrong(c claim) bool {
	return c.relation == at || c == isIn(c.symbol) || c == isOut(c.symbol)
}

// knowledge is the claims learned so far,
// and all that a person sees in one of them with no step between.
type knowledge struct {
	least, most [game.MaxSymbols]int8     // copies of each symbol
	open        [game.MaxLength]symbolSet // what each position may still hold
	placed      [game.MaxLength]symbolSet // what it is known to hold
	in, out     symbolSet                 // those with a copy at least, and with none at most

	symbols, length int8
	mostCopies      int8 // that the rules allow
}

func knowNothing(rules game.Rules) *knowledge {
	k := &knowledge{mostCopies: 1}
	k.symbols = int8(len([]rune(rules.Alphabet)))
	k.length = int8(rules.Length)
	if rules.Repeats {
		k.mostCopies = k.length
	}
	for s := range k.symbols {
		k.most[s] = k.mostCopies
	}
	for position := range k.length {
		k.open[position] = k.everything()
	}
	return k
}

// with returns a copy that has learned some more.
func (k knowledge) with(claims ...claim) *knowledge {
	k.learn(claims...)
	return &k
}

func (k *knowledge) everything() symbolSet { return only(k.symbols) - 1 }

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
	return !slices.ContainsFunc(claims, func(c claim) bool { return !k.holds(c) })
}

func (k *knowledge) undecided(c claim) bool {
	return !k.holds(c) && !k.holds(c.opposite())
}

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
			if k.mostCopies == 1 {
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

func (k *knowledge) solved() bool { return !slices.Contains(k.placed[:k.length], 0) }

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

// certain returns what is known, but for what follows at a glance from the rest of it.
func (k *knowledge) certain() []claim {
	var claims []claim
	for position := range k.length {
		if k.placed[position] != 0 {
			claims = append(claims, claim{at, k.placed[position].first(), position})
		}
	}
	if k.solved() {
		return claims
	}
	for s := range k.symbols {
		if k.least[s] > 0 {
			claims = append(claims, isIn(s))
		}
		if k.least[s] > 1 {
			claims = append(claims, claim{atLeast, s, k.least[s]})
		}
		if k.most[s] == k.least[s] && k.most[s] < k.mostCopies {
			claims = append(claims, claim{atMost, s, k.most[s]})
		}
		mayStandElsewhere := k.positionsOf(s, &k.placed) < k.most[s]
		for position := range k.length {
			c := claim{notAt, s, position}
			if k.holds(c) && mayStandElsewhere && k.placed[position] == 0 {
				claims = append(claims, c)
			}
		}
	}
	return claims
}
