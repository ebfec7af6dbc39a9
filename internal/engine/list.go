package engine

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/moo/moo/game"
)

// First returns the first n candidates in alphabet order, or all if there are fewer.
func (p *Position) First(n int) []game.Code {
	return p.sp.decodeAll(p.first(nil, n, 0))
}

// first appends candidates until there are n. All of p's agree before position.
func (p *Position) first(found []code, n, position int) []code {
	const fewEnoughToSort = 512
	if len(found) >= n {
		return found
	}
	if p.count <= max(fewEnoughToSort, n-len(found)) {
		return append(found, p.all()[:min(p.count, n-len(found))]...)
	}
	for symbol := 0; symbol < len(p.sp.symbols) && len(found) < n; symbol++ {
		found = p.having(position, uint8(symbol)).first(found, n, position+1)
	}
	return found
}

// having returns the candidates with the symbol in the position.
func (p *Position) having(position int, symbol uint8) *Position {
	next := &Position{sp: p.sp, shapes: p.shapes}
	var kept []uint64
	for i := range p.groups {
		g := &p.groups[i]
		sh, orders := p.open(g)
		slot := slices.Index(g.symbols[:len(sh.copies)], symbol)
		if slot < 0 {
			continue
		}
		kept = kept[:0]
		for word, there := range sh.with(position, slot) {
			kept = append(kept, orders[word]&there)
		}
		next.add(g, kept)
	}
	return next
}

// all returns every candidate, in alphabet order.
func (p *Position) all() []code {
	ranks := make([]int, p.count)
	for i := range ranks {
		ranks[i] = i
	}
	codes := p.pick(ranks)
	slices.SortFunc(codes, compareCodes)
	return codes
}

// Sample returns n candidates, each drawn uniformly and on its own, so that one
// may come twice. The same seed gives the same sample.
func (p *Position) Sample(n int, seed uint64) []game.Code {
	return p.sp.decodeAll(p.sample(n, seed))
}

func (p *Position) sample(n int, seed uint64) []code {
	if p.count == 0 || n <= 0 {
		return nil
	}
	random := rand.New(rand.NewPCG(seed, 0))
	ranks := make([]int, n)
	for i := range ranks {
		ranks[i] = random.IntN(p.count)
	}
	slices.Sort(ranks)
	codes := p.pick(ranks)
	random.Shuffle(n, func(i, j int) { codes[i], codes[j] = codes[j], codes[i] })
	return codes
}

// representatives returns all candidates if there are at most n, and otherwise
// one from each of n equal stretches, which varies less than a plain sample.
func (p *Position) representatives(n int, random *rand.Rand) []code {
	if p.count <= n {
		return p.all()
	}
	ranks := make([]int, n)
	for i := range ranks {
		from, to := int(int64(i)*int64(p.count)/int64(n)), int(int64(i+1)*int64(p.count)/int64(n))
		ranks[i] = from + random.IntN(to-from)
	}
	return p.pick(ranks)
}

// pick returns the candidates with the given ascending ranks in storage order.
func (p *Position) pick(ranks []int) []code {
	codes := make([]code, 0, len(ranks))
	passed := 0
	for i := range p.groups {
		g := &p.groups[i]
		sh, orders := p.open(g)
		for word, alive := range orders {
			inWord := bits.OnesCount64(alive)
			for len(ranks) > 0 && ranks[0] < passed+inWord {
				rest := alive
				for range ranks[0] - passed {
					rest &= rest - 1
				}
				codes = append(codes, p.arrange(g, sh, word, rest&-rest))
				ranks = ranks[1:]
			}
			passed += inWord
		}
	}
	return codes
}

// arrange returns a group's symbols in the order that one bit stands for.
func (p *Position) arrange(g *group, sh *shape, word int, bit uint64) code {
	var c code
	for position := range p.sp.length {
		slot := 0
		for sh.with(position, slot)[word]&bit == 0 {
			slot++
		}
		c[position] = g.symbols[slot]
	}
	return c
}

// Symbols returns, for each position, the symbols that some candidate has there.
func (p *Position) Symbols() []string {
	possible := make([]symbolSet, p.sp.length)
	for i := range p.groups {
		g := &p.groups[i]
		sh, orders := p.open(g)
		for slot, s := range g.symbols[:len(sh.copies)] {
			for position := range possible {
				if !possible[position].has(s) && overlap(orders, sh.with(position, slot)) {
					possible[position] |= 1 << s
				}
			}
		}
	}
	texts := make([]string, len(possible))
	for position, set := range possible {
		texts[position] = p.sp.spell(set)
	}
	return texts
}

// Certain returns the symbols that every candidate holds.
func (p *Position) Certain() string {
	_, inEvery := p.held()
	return p.sp.spell(inEvery)
}

// held returns the symbols that some candidate holds, and those that all do.
func (p *Position) held() (inSome, inEvery symbolSet) {
	inEvery = p.sp.allSymbols()
	for i := range p.groups {
		g := &p.groups[i]
		sh, orders := p.open(g)
		// Only a group of zeros alone, which can't lead, is ever empty.
		if len(sh.copies) == 1 && orders[0] == 0 {
			continue
		}
		var set symbolSet
		for _, s := range g.symbols[:len(sh.copies)] {
			set |= 1 << s
		}
		inSome, inEvery = inSome|set, inEvery&set
	}
	return inSome, inEvery & inSome
}

func overlap(a, b []uint64) bool {
	for word := range a {
		if a[word]&b[word] != 0 {
			return true
		}
	}
	return false
}
