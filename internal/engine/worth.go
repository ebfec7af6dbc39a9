package engine

// What a position of five different letters is worth: the guesses that the coach
// still needs there. The number of candidates says little about that. Which
// letters are in is the slow thing to learn, and slowest where many letters each
// have a small chance, since a guess tests only five. So the worth is a quadratic
// in a few such traits, whose weights are fitted to the coach's own games.
//
// All of it is in whole numbers, so that every processor chooses alike.

import (
	"math"
	"math/bits"
)

const (
	worthLength  = 5
	worthSymbols = 26
	unit         = 1 << 12 // stands for 1 in a census, its traits and its worth
	weightUnit   = 1 << 20
)

// hasWorth reports whether the rules are near enough to those of
// letters for its weights.
func (sp *space) hasWorth() bool {
	const fewestSymbols = 15
	fiveDifferent := sp.length == worthLength && !sp.rules.Repeats
	wide := len(sp.symbols) >= fewestSymbols && len(sp.symbols) <= worthSymbols
	return fiveDifferent && wide && sp.rules.GuessRepeats && sp.told == bothCounts && !sp.rules.Words
}

// A census sums up some candidates. Each counts as unit, or more if it
// stands for others too.
type census struct {
	size      int64
	orderBits int64 // the sum of log2 of the size of each one's group
	holding   [worthSymbols]int64
	details   *details // nil in a quick census
}

// details make a census several times slower, and its worth a third more precise.
type details struct {
	together [worthSymbols][worthSymbols]int64 // by two symbols, the lower first

	// By symbol and position. The last position follows from the others.
	standing [worthSymbols][worthLength - 1]int64
}

// The traits of a census. A quick one lacks those from ties on.
const (
	allBits    = iota // that tell the candidates apart
	letterBits        // that tell their letters
	variance          // summed over the letters, of being in
	deviation         // the same, by square roots
	longShots         // the chances of the unlikely letters
	ties              // the squared covariances of letters
	fixedness         // the squared chances of each letter in each position
	traitCount
)

func (c *census) traits(symbols symbolSet) (t [traitCount]int64, known int) {
	t[allBits] = log2(c.size) - log2(unit)
	t[letterBits] = t[allBits] - c.orderBits/c.size
	inverse := (unit << 44) / c.size
	chance := func(count int64) int64 { return (count*inverse + 1<<43) >> 44 }
	for rest := symbols; rest != 0; rest &= rest - 1 {
		curve := &curves[chance(c.holding[rest.first()])*chanceSteps/unit]
		t[variance] += int64(curve.variance)
		t[deviation] += int64(curve.deviation)
		t[longShots] += int64(curve.longShot)
	}
	if c.details == nil {
		return t, ties
	}
	for rest := symbols; rest != 0; rest &= rest - 1 {
		a := rest.first()
		last := c.holding[a]
		for _, count := range c.details.standing[a] {
			t[fixedness] += square(chance(count))
			last -= count
		}
		t[fixedness] += square(chance(last))
		p := chance(c.holding[a])
		t[ties] += square(p - p*p/unit)
		for others := rest & (rest - 1); others != 0 && p > 0; others &= others - 1 {
			b := others.first()
			t[ties] += 2 * square(chance(c.details.together[a][b])-p*chance(c.holding[b])/unit)
		}
	}
	t[ties] /= unit
	t[fixedness] /= unit
	return t, traitCount
}

func square(n int64) int64 { return n * n }

const mostTerms = 2 + traitCount*(traitCount+3)/2

// terms appends what the weights multiply: 1, the share of one
// candidate, each trait, and each product of two.
func (c *census) terms(terms []int64, symbols symbolSet) []int64 {
	traits, known := c.traits(symbols)
	terms = append(terms, unit, unit*unit/c.size)
	for i, a := range traits[:known] {
		terms = append(terms, a)
		for _, b := range traits[:i+1] {
			terms = append(terms, a*b/unit)
		}
	}
	return terms
}

//go:generate go test -run TestWorthIsFitted -fit -timeout 1h

// A model has a weight for each term, of a quick census and of a detailed one.
type model struct{ quick, detailed []int64 }

// worth returns the guesses that the candidates need on average. The
// symbols include all that they hold.
func (m *model) worth(c *census, symbols symbolSet) int64 {
	if c.size <= 2*unit {
		return 2*unit - unit*unit/c.size
	}
	return m.weigh(c.terms(make([]int64, 0, mostTerms), symbols))
}

func (m *model) weigh(terms []int64) int64 {
	weights := m.quick
	if len(terms) == mostTerms {
		weights = m.detailed
	}
	var sum int64
	for i, term := range terms {
		sum += term * weights[i]
	}
	// Even a guess that tells them all apart wins for one alone.
	return max(sum/weightUnit, 2*unit-terms[1])
}

const chanceSteps = 1024

// A curve is what a letter with some chance adds to three traits.
type curve struct{ variance, deviation, longShot uint16 }

var logs, curves = tabulate()

func tabulate() (logs [1024]int64, curves [chanceSteps + 1]curve) {
	for n := 1; n < len(logs); n++ {
		logs[n] = whole(unit / 1024 * math.Log2(float64(n)))
	}
	for step := range curves {
		in := int64(step) * unit / chanceSteps
		out := unit - in
		longShot := in
		for range 8 {
			longShot = longShot * out / unit
		}
		curves[step] = curve{
			variance:  uint16(in * out / unit),
			deviation: uint16(math.Sqrt(float64(in * out))),
			longShot:  uint16(longShot),
		}
	}
	return logs, curves
}

// log2 reads the ten leading bits of n.
func log2(n int64) int64 {
	dropped := max(bits.Len64(uint64(n))-10, 0)
	return logs[n>>dropped] + int64(dropped)*unit
}
