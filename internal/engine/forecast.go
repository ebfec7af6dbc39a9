package engine

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sync"
	"sync/atomic"
)

// A forecaster rates a guess by the worth of its parts, over a sample of the groups.
type forecaster struct {
	sp       *space
	logs     *[1024]int64
	symbols  symbolSet
	groups   []sampledGroup
	size     int64
	toSpare  int             // guesses, this one included, before the game is too long
	with     [5][8][2]uint64 // by position and slot, as in a shape; a slot past the last has no orders
	detailed bool
	threads  int
	known    map[code]rating // a climb meets many guesses again
}

// censuses has one for each part of a guess.
type censuses [winClue + 1]census

func (f *forecaster) newCensuses() *censuses {
	parts := &censuses{}
	for clue := 0; f.detailed && clue < len(parts); clue++ {
		parts[clue].details = &details{}
	}
	return parts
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

// newForecaster takes all the groups if there are at most so many. Otherwise it
// takes about that many, each with a chance in proportion to its size.
func newForecaster(p *Position, most int, random *rand.Rand) *forecaster {
	f := &forecaster{
		sp:      p.sp,
		logs:    &worthTables().logs,
		symbols: p.inSome,
		groups:  make([]sampledGroup, 0, min(most, p.groupCount())),
		known:   map[code]rating{},
		toSpare: p.guessesToSpare(),
	}
	for position := range worthLength {
		for slot := range worthLength {
			f.with[position][slot] = [2]uint64(p.shapes[0].with(position, slot))
		}
	}
	stretch := 1
	if p.groupCount() > most {
		stretch = (p.count + most - 1) / most
	}
	var noSlots [worthSymbols]uint8
	for s := range noSlots {
		noSlots[s] = worthLength
	}
	// Small groups are laid end to end, and one candidate in each stretch of them is drawn.
	passed := 0
	end := stretch
	drawn := random.IntN(stretch)
	for g, orders := range p.eachToTheEnd() {
		size := int(g.count)
		each := int64(unit)
		if size < stretch {
			each = 0
			for passed += size; drawn < passed; end += stretch {
				each += unit * int64(stretch) / int64(size)
				drawn = end + random.IntN(stretch)
			}
		}
		if each == 0 {
			continue
		}
		sampled := sampledGroup{held: g.held, orders: [2]uint64(orders), each: each, symbols: g.symbols, slots: noSlots}
		for slot, s := range g.symbols[:worthLength] {
			sampled.slots[s] = uint8(slot)
		}
		f.groups = append(f.groups, sampled)
		f.size += each * int64(size)
	}
	return f
}

func (p *Position) groupCount() int {
	n := 0
	for _, b := range p.blocks {
		n += len(b.groups)
	}
	return n
}

// work counts groups. Valuing the parts of a guess takes about as long as 50 do.
func (f *forecaster) work(guesses int) int { return guesses * (len(f.groups) + 50) }

// rate never stops early, as the budgets keep it to a few milliseconds.
func (f *forecaster) rate(_ context.Context, guesses []code, found *bestGuesses) rating {
	ratings := make([]rating, len(guesses))
	var taken atomic.Int32
	takeAll := func() {
		parts := f.newCensuses()
		for i := taken.Add(1) - 1; int(i) < len(guesses); i = taken.Add(1) - 1 {
			ratings[i] = f.rating(parts, guesses[i])
		}
	}
	var others sync.WaitGroup
	for range f.threads - 1 {
		others.Go(takeAll)
	}
	takeAll()
	others.Wait()
	for _, rated := range ratings {
		f.known[rated.guess] = rated
		found.add(rated)
	}
	return slices.MinFunc(ratings, compareRatings)
}

func (f *forecaster) rating(parts *censuses, guess code) rating {
	if rated, ok := f.known[guess]; ok {
		return rated
	}
	f.split(parts, guess)
	rated := rating{cost: f.cost(parts), guess: guess, wins: parts[winClue].size > 0}
	for clue := range parts {
		if parts[clue].size == f.size {
			rated.cost = worstCost - 1 // no error in the weights may favour a guess that tells nothing
		}
		parts[clue].clear()
	}
	return rated
}

// cost sums the worth and lateness of the parts, each times its size.
func (f *forecaster) cost(parts *censuses) (sum int64) {
	for clue := range winClue {
		if part := &parts[clue]; part.size > 0 {
			worth := f.sp.model.worth(part, f.symbols)
			sum += part.size * (worth + lateness(worth, f.toSpare-1))
		}
	}
	return sum
}

// split takes a census of each part.
func (f *forecaster) split(parts *censuses, guess code) {
	held := f.sp.symbolsOf(guess)
	for i := range f.groups {
		g := &f.groups[i]
		a, b, c := &f.with[0][g.slots[guess[0]]%8], &f.with[1][g.slots[guess[1]]%8], &f.with[2][g.slots[guess[2]]%8]
		d, e := &f.with[3][g.slots[guess[3]]%8], &f.with[4][g.slots[guess[4]]%8]
		lowOnes, lowTwos, lowFours := addFive(a[0], b[0], c[0], d[0], e[0])
		highOnes, highTwos, highFours := addFive(a[1], b[1], c[1], d[1], e[1])
		low, high := g.orders[0], g.orders[1]
		for clue := f.sp.clueBase[(held & g.held).size()]; low|high != 0; clue++ {
			// Take the orders with none placed, and count the others down by one.
			lowMore, highMore := lowOnes|lowTwos|lowFours, highOnes|highTwos|highFours
			if low&^lowMore|high&^highMore != 0 {
				f.add(&parts[clue], g, low&^lowMore, high&^highMore)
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
	c.orderBits += size * f.logs[n]
	for _, s := range g.symbols[:worthLength] {
		c.holding[s] += size
	}
	d := c.details
	if d == nil {
		return
	}
	// The last slot stands wherever no other does.
	last := [worthLength - 1]int{n, n, n, n}
	for slot, s := range g.symbols[:worthLength-1] {
		together, standing := &d.together[s], &d.standing[s]
		for _, later := range g.symbols[slot+1 : worthLength] {
			together[later] += size
		}
		for position := range standing {
			with := &f.with[position][slot]
			there := bits.OnesCount64(low&with[0]) + bits.OnesCount64(high&with[1])
			standing[position] += g.each * int64(there)
			last[position] -= there
		}
	}
	standing := &d.standing[g.symbols[worthLength-1]]
	for position, there := range last {
		standing[position] += g.each * int64(there)
	}
}

func (c *census) clear() {
	if c.size > 0 && c.details != nil {
		*c.details = details{}
	}
	*c = census{details: c.details}
}

// worthWith returns about how many guesses the coach needs, if it starts with the given one.
func (p *Position) worthWith(guess code) float64 {
	const groupsSampled = 10_000
	f := newForecaster(p, groupsSampled, rand.New(rand.NewPCG(1, 1)))
	f.detailed = true
	f.toSpare = anyDepth
	parts := f.newCensuses()
	f.split(parts, guess)
	return 1 + float64(f.cost(parts))/float64(f.size)/unit
}
