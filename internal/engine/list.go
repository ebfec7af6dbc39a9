package engine

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/moo/moo/game"
)

// First returns the first n candidates in alphabet order, or all if
// there are fewer.
func (p *Position) First(ctx context.Context, n int) ([]game.Code, error) {
	found := p.appendFirst(ctx, nil, n, 0)
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return p.sp.decodeAll(found), nil
}

// firstCandidate needs a position that has one. Callers count on the
// answer, so no context stops it.
func (p *Position) firstCandidate() code {
	return p.appendFirst(context.Background(), nil, 1, 0)[0]
}

// appendFirst appends candidates until there are n. All of p's agree
// before position.
func (p *Position) appendFirst(ctx context.Context, found []code, n, position int) []code {
	const fewEnoughToSort = 512
	if len(found) >= n {
		return found
	}
	if p.count <= max(fewEnoughToSort, n-len(found)) {
		return append(found, p.all()[:min(p.count, n-len(found))]...)
	}
	left := p.symbolsAt(ctx, position)
	for ; left != 0 && len(found) < n && ctx.Err() == nil; left &= left - 1 {
		found = p.withPlaced(ctx, left.first(), position, 1).appendFirst(ctx, found, n, position+1)
	}
	return found
}

// all returns every candidate, in alphabet order.
func (p *Position) all() []code {
	codes := p.unsorted()
	slices.SortFunc(codes, compareCodes)
	return codes
}

// unsorted returns every candidate, in storage order.
func (p *Position) unsorted() []code { return p.representatives(p.count) }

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

// representatives returns all candidates if there are at most n, and
// otherwise some that stand for them.
func (p *Position) representatives(n int) []code { return p.pick(evenSample(n, p.count)) }

// evenSample returns the numbers below count if there are at most n,
// and otherwise one from each of n equal stretches, which varies less
// than a plain sample. It always draws the same.
func evenSample(n, count int) []int {
	random := rand.NewPCG(uint64(count), 1)
	ranks := make([]int, min(n, count))
	for i := range ranks {
		from := int64(i) * int64(count) / int64(len(ranks))
		to := int64(i+1) * int64(count) / int64(len(ranks))
		ranks[i] = int(from + int64(random.Uint64()>>1)%(to-from))
	}
	return ranks
}

// pick returns the candidates with the given ascending ranks in storage order.
// It is quick, and of no use if cut short, so no context stops it.
func (p *Position) pick(ranks []int) []code {
	codes := make([]code, 0, len(ranks))
	passed := 0
	for g := range p.groups(context.Background()) {
		if len(ranks) == 0 || ranks[0] >= passed+int(g.count) {
			passed += int(g.count)
			continue
		}
		for word, alive := range g.orders() {
			inWord := bits.OnesCount64(alive)
			for ; len(ranks) > 0 && ranks[0] < passed+inWord; ranks = ranks[1:] {
				rest := alive
				for range ranks[0] - passed {
					rest &= rest - 1
				}
				codes = append(codes, g.arrange(p.sp.length, word, rest&-rest))
			}
			passed += inWord
		}
	}
	return codes
}

// arrange returns the group's symbols in the order that one bit stands for.
func (g group) arrange(length, word int, bit uint64) (c code) {
	for position := range length {
		slot := 0
		for g.shape.with(position, slot)[word]&bit == 0 {
			slot++
		}
		c[position] = g.symbols[slot]
	}
	return c
}

// Symbols returns, for each position, the symbols that some candidate has there.
func (p *Position) Symbols(ctx context.Context) ([]string, error) {
	texts := make([]string, p.sp.length)
	for position := range texts {
		texts[position] = p.sp.spell(p.symbolsAt(ctx, position))
	}
	return texts, ctx.Err()
}

func (p *Position) symbolsAt(ctx context.Context, position int) symbolSet {
	var found symbolSet
	open := p.inSome
	for _, m := range p.played {
		if m.clue.Placed == 0 && p.sp.told != presentOnly {
			open &^= 1 << m.guess[position]
		}
	}
	for g := range p.groups(ctx) {
		if found == open {
			break
		}
		for unseen := g.held & open &^ found; unseen != 0; unseen &= unseen - 1 {
			if overlap(g.orders(), g.shape.with(position, slices.Index(g.symbols[:], unseen.first()))) {
				found |= unseen & -unseen
			}
		}
	}
	return found
}

// Certain returns the symbols that every candidate holds.
func (p *Position) Certain() string { return p.sp.spell(p.inEvery) }

func overlap(a, b []uint64) bool {
	for word := range a {
		if a[word]&b[word] != 0 {
			return true
		}
	}
	return false
}
