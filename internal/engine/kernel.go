package engine

// With AVX2 the kernels do nearly all the solver's arithmetic. Each works on a
// tile of 128 guesses at once, one byte to a guess. This file has the plain
// versions, which define what those in kernel_amd64.s must do. Other processors
// do most of this work by bits instead: see sliced.go.

import (
	"math/bits"

	"github.com/moo/moo/game"
)

const (
	lanes         = 128 // guesses in a tile
	maxTallyRows  = 255 // a count must fit in a byte
	cluesPerTally = 14  // how many clues the AVX2 tally counts in one pass
	tallySize     = (maxClues + cluesPerTally - 1) / cluesPerTally * cluesPerTally * lanes
)

// A probe is a secret, ready to be scored against tiles.
type probe struct {
	symbols code
	earlier code // how often each symbol stands before its own position
}

func probesOf(secrets []code, length int) []probe {
	probes := make([]probe, len(secrets))
	for i, secret := range secrets {
		var seen [game.MaxSymbols]uint8
		probes[i].symbols = secret
		for position, s := range secret[:length] {
			probes[i].earlier[position] = seen[s]
			seen[s]++
		}
	}
	return probes
}

// A tiling holds guesses column by column. Each tile has a row of symbols for
// each position, and then a row of copies held for each symbol of the alphabet.
type tiling struct {
	codes    []code
	tileSize int
	bytes    []uint8
}

func (t *tiling) set(sp *space, guesses []code) {
	t.codes = guesses
	t.tileSize = (sp.length + len(sp.symbols)) * lanes
	t.bytes = append(t.bytes[:0], make([]uint8, t.tiles()*t.tileSize)...)
	for i, guess := range guesses {
		column := t.tile(i / lanes)[i%lanes:]
		for position, s := range guess[:sp.length] {
			column[position*lanes] = s
			column[(sp.length+int(s))*lanes]++
		}
	}
}

func (t *tiling) tiles() int         { return (len(t.codes) + lanes - 1) / lanes }
func (t *tiling) tile(i int) []uint8 { return t.bytes[i*t.tileSize:][:t.tileSize] }

// scorePortable writes a row of clue numbers for each probe, stride bytes apart.
func scorePortable(out []uint8, stride int, tile []uint8, probes []probe, sp *space) {
	for i, p := range probes {
		for lane := range lanes {
			present, placed := 0, 0
			for position, s := range p.symbols[:sp.length] {
				if tile[position*lanes+lane] == s {
					placed++
				}
				if tile[(sp.length+int(s))*lanes+lane] > p.earlier[position] {
					present++
				}
			}
			out[i*stride+lane] = sp.clueNumber(present, placed)
		}
	}
}

// tallyPortable counts each clue in each of the table's first 128 columns, over
// at most maxTallyRows rows. It adds to counts[clue*lanes+column].
func tallyPortable(counts *[tallySize]uint8, table []uint8, stride int, rows []uint32) {
	for _, row := range rows {
		for lane, clue := range table[int(row)*stride:][:lanes] {
			counts[int(clue)*lanes+lane]++
		}
	}
}

// spreadPortable adds to parts the number of different clues in each column,
// over the given rows. The length of parts is a multiple of 128.
func spreadPortable(parts, table []uint8, stride int, rows []uint32) {
	for from := 0; from < len(parts); from += lanes {
		var seen [lanes][2]uint64
		for _, row := range rows {
			for lane, clue := range table[int(row)*stride+from:][:lanes] {
				seen[lane][clue/64&1] |= 1 << (clue % 64)
			}
		}
		for lane, set := range seen {
			parts[from+lane] += uint8(bits.OnesCount64(set[0]) + bits.OnesCount64(set[1]))
		}
	}
}
