package engine

import (
	"cmp"
	"encoding/binary"
	"slices"

	"github.com/moo/moo/game"
)

// Sets of candidates that differ by a relabelling alone take as many guesses, so
// the book knows a set by its standard form. To find that, positions and symbols
// get colours that depend on the part that they play in the set, and never on
// their names. Where two keep the same colour, either may be singled out, as
// they nearly always are interchangeable. If they are not, a set has two forms,
// and the book at worst lacks one of them.

// A colouring tells apart the positions and the symbols of a set.
type colouring struct {
	positions, symbols []uint64
	repeats            bool
}

// bookKey returns a hash of the candidates' standard form, and the
// relabelling that leads to it.
func (p *Position) bookKey() (key string, way relabelling) {
	set := p.unsorted()
	way = unchanged
	if p.sp.words == nil { // a relabelled word is no word
		way = p.sp.standardWay(set)
	}
	var hash uint64
	for _, member := range set {
		var number uint64
		for position, symbol := range way.apply(member, p.sp.length) {
			number |= uint64(symbol) << (6 * position)
		}
		hash += scramble(number)
	}
	return string(binary.LittleEndian.AppendUint64(nil, hash)[:keyBytes]), way
}

func (sp *space) standardWay(set []code) (way relabelling) {
	c := colouring{make([]uint64, sp.length), make([]uint64, len(sp.symbols)), sp.rules.Repeats}
	c.refine(set)
	for singleOut(c.positions) || singleOut(c.symbols) {
		c.refine(set)
	}
	for rank, position := range byColour(c.positions) {
		way.position[position] = uint8(rank)
	}
	for rank, symbol := range byColour(c.symbols) {
		way.name(symbol, uint8(rank))
	}
	return way
}

// refine colours each position and symbol by the codes that it stands
// in, until that tells no more apart.
func (c colouring) refine(set []code) {
	for {
		before := countColours(c.positions) + countColours(c.symbols)
		var cells, sums [game.MaxLength][game.MaxSymbols]uint64
		for position, positionColour := range c.positions {
			for symbol, symbolColour := range c.symbols {
				cells[position][symbol] = scramble(scramble(positionColour) + symbolColour)
			}
		}
		for i := range set {
			member := set[i][:len(c.positions)]
			var colour uint64
			for position, symbol := range member {
				colour += cells[position][symbol]
				// Colours alone can't show that two positions hold the very same symbol.
				for earlier := 0; c.repeats && earlier < position; earlier++ {
					if member[earlier] == symbol {
						colour += scramble(cells[earlier][symbol] + cells[position][symbol])
					}
				}
			}
			colour = scramble(colour)
			for position, symbol := range member {
				sums[position][symbol] += colour
			}
		}
		for position := range c.positions {
			for symbol := range c.symbols {
				colour := scramble(cells[position][symbol] + sums[position][symbol])
				c.positions[position] += colour
				c.symbols[symbol] += colour
			}
		}
		if countColours(c.positions)+countColours(c.symbols) == before {
			return
		}
	}
}

// singleOut gives a new colour to one holder of the lowest shared
// colour, and reports whether there was one.
func singleOut(colours []uint64) bool {
	order := byColour(colours)
	for i, holder := range order[:len(order)-1] {
		if colours[holder] == colours[order[i+1]] {
			colours[holder] = scramble(colours[holder])
			return true
		}
	}
	return false
}

func byColour(colours []uint64) []uint8 {
	order := make([]uint8, len(colours))
	for i := range order {
		order[i] = uint8(i)
	}
	slices.SortStableFunc(order, func(a, b uint8) int { return cmp.Compare(colours[a], colours[b]) })
	return order
}

func countColours(colours []uint64) int {
	return len(slices.Compact(slices.Sorted(slices.Values(colours))))
}

// scramble is a step of SplitMix64. The book's keys depend on it.
func scramble(x uint64) uint64 {
	x += 0x9E3779B97F4A7C15
	x = (x ^ x>>30) * 0xBF58476D1CE4E5B9
	x = (x ^ x>>27) * 0x94D049BB133111EB
	return x ^ x>>31
}
