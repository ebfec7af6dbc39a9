package engine

import (
	"context"
	"math"
	"math/bits"
	"slices"
)

// The budgets of a hint by worth. Work is in groups that are held against a guess.
const (
	quickSample    = 700 // groups
	quickWork      = 120_000
	detailedSample = 1000
	detailedWork   = 22_000
	workPerWorth   = 120 // to value the parts of a guess
)

// bestByWorth breeds guesses whose parts are worth little by a quick census,
// and chooses among them by a detailed one.
func (p *Position) bestByWorth(ctx context.Context) code {
	quick := p.forecaster(quickSample, false)
	detailed := p.forecaster(detailedSample, true)
	guesses := p.breed(quick.rate, quick.affords(quickWork), detailed.affords(detailedWork))
	return bestOf(ctx, detailed.rate, slices.Values(guesses), 1)[0]
}

// worthWith returns about how many guesses the coach needs, if it
// starts with the given one.
func (p *Position) worthWith(guess code) float64 {
	const groupsSampled = 10_000
	f := p.forecaster(groupsSampled, true)
	f.toSpare = anyDepth
	f.split(guess)
	return 1 + float64(f.cost())/float64(f.size)/unit
}

// A forecaster rates a guess by the worth of its parts, over a sample
// of the groups.
type forecaster struct {
	sp      *space
	symbols symbolSet
	groups  []sampledGroup
	size    int64
	toSpare int // guesses, this one included, before the game is too long
	parts   [winClue + 1]census

	// By position and slot, as in a shape. Slots count from 1, and 0 has no orders.
	with [5][8][2]uint64
}

// winClue is the number that five present and five placed add up to.
const winClue = 20

type sampledGroup struct {
	held    symbolSet
	orders  [2]uint64
	each    int64 // what each of its candidates counts as
	symbols code
	slots   [worthSymbols]uint8 // by symbol
}

// forecaster takes all the groups if there are at most so many. Otherwise it
// takes about that many, each with a chance in proportion to its size.
func (p *Position) forecaster(most int, detailed bool) *forecaster {
	f := &forecaster{sp: p.sp, symbols: p.inSome, toSpare: p.guessesToSpare()}
	for clue := 0; detailed && clue < len(f.parts); clue++ {
		f.parts[clue].details = &details{}
	}
	for position := range worthLength {
		for slot := range worthLength {
			f.with[position][slot+1] = [2]uint64(p.blocks[0].shape.with(position, slot))
		}
	}
	groups := 0
	for _, b := range p.blocks {
		groups += len(b.labels)
	}
	f.groups = make([]sampledGroup, 0, min(most, groups))
	drawn := evenSample(min(most, groups), p.count)
	stretch := int64(unit) * int64(p.count) / int64(most)
	passed := 0
	for g := range p.groups(context.Background()) {
		var each int64
		for passed += int(g.count); len(drawn) > 0 && drawn[0] < passed; drawn = drawn[1:] {
			each += stretch / int64(g.count)
		}
		if groups <= most || unit*int64(g.count) >= stretch {
			each = unit
		}
		if each > 0 {
			f.groups = append(f.groups, sampleOf(g, each))
			f.size += each * int64(g.count)
		}
	}
	return f
}

func sampleOf(g group, each int64) sampledGroup {
	sampled := sampledGroup{held: g.held, orders: [2]uint64(g.orders()), each: each, symbols: g.symbols}
	for slot, s := range g.symbols[:worthLength] {
		sampled.slots[s] = uint8(slot + 1)
	}
	return sampled
}

// affords returns how many guesses the work is enough to rate.
func (f *forecaster) affords(work int) int { return work / (len(f.groups) + workPerWorth) }

func (f *forecaster) rate(guess code) rating {
	f.split(guess)
	rated := rating{cost: f.cost(), guess: guess, wins: f.parts[winClue].size > 0}
	for clue := range f.parts {
		if f.parts[clue].size == f.size {
			rated.cost = math.MaxInt64 // no error in the weights may favour a guess that tells nothing
		}
		f.parts[clue].clear()
	}
	return rated
}

// cost sums the worth and lateness of the parts, each times its size.
func (f *forecaster) cost() (sum int64) {
	for clue := range winClue {
		if part := &f.parts[clue]; part.size > 0 {
			worth := f.sp.model.worth(part, f.symbols)
			sum += part.size * (worth + lateness(worth, f.toSpare-1))
		}
	}
	return sum
}

// split takes a census of each part.
func (f *forecaster) split(guess code) {
	held := f.sp.symbolsOf(guess)
	for i := range f.groups {
		g := &f.groups[i]
		a := &f.with[0][g.slots[guess[0]]%8]
		b := &f.with[1][g.slots[guess[1]]%8]
		c := &f.with[2][g.slots[guess[2]]%8]
		d := &f.with[3][g.slots[guess[3]]%8]
		e := &f.with[4][g.slots[guess[4]]%8]
		lowOnes, lowTwos, lowFours := addFive(a[0], b[0], c[0], d[0], e[0])
		highOnes, highTwos, highFours := addFive(a[1], b[1], c[1], d[1], e[1])
		low, high := g.orders[0], g.orders[1]
		for clue := f.sp.clueBase[(held & g.held).size()]; low|high != 0; clue++ {
			// Take the orders with none placed, and count the others down by one.
			lowMore, highMore := lowOnes|lowTwos|lowFours, highOnes|highTwos|highFours
			if low&^lowMore|high&^highMore != 0 {
				f.add(&f.parts[clue], g, low&^lowMore, high&^highMore)
			}
			low &= lowMore
			high &= highMore
			lowOnes, lowTwos, lowFours = minusOne(lowOnes, lowTwos, lowFours)
			highOnes, highTwos, highFours = minusOne(highOnes, highTwos, highFours)
		}
	}
}

func minusOne(ones, twos, fours uint64) (uint64, uint64, uint64) {
	return ^ones, twos ^ ^ones, fours & (ones | twos)
}

// add counts the given orders of a group into a census.
func (f *forecaster) add(c *census, g *sampledGroup, low, high uint64) {
	n := bits.OnesCount64(low) + bits.OnesCount64(high)
	size := int64(n) * g.each
	c.size += size
	c.orderBits += size * logs[n]
	for _, s := range g.symbols[:worthLength] {
		c.holding[s] += size
	}
	d := c.details
	if d == nil {
		return
	}
	for slot, s := range g.symbols[:worthLength] {
		together, standing := &d.together[s], &d.standing[s]
		for _, later := range g.symbols[slot+1 : worthLength] {
			together[later] += size
		}
		for position := range standing {
			with := &f.with[position][slot+1]
			there := bits.OnesCount64(low&with[0]) + bits.OnesCount64(high&with[1])
			standing[position] += g.each * int64(there)
		}
	}
}

func (c *census) clear() {
	if c.size > 0 && c.details != nil {
		*c.details = details{}
	}
	*c = census{details: c.details}
}
