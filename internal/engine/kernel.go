package engine

// With AVX2 three kernels do nearly all the solver's arithmetic. Each works on a
// tile of 128 guesses at once, one byte to a guess. Other processors score by bits
// instead, as in sliced.go, and have the plain loops here for the other two.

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

// score writes a row of clue numbers for each probe, stride bytes apart. It needs AVX2.
func score(out []uint8, stride int, tile []uint8, probes []probe, sp *space) {
	_ = out[(len(probes)-1)*stride+lanes-1]
	scoreAVX2(&out[0], stride, &tile[0], &probes[0].symbols[0], len(probes), sp.length, &sp.clueBase[0], int(sp.win))
}

// tally counts each clue in each of the table's first 128 columns, over
// at most maxTallyRows rows. It adds to counts[clue*lanes+column].
func tally(counts *[tallySize]uint8, table []uint8, stride int, rows []uint32, clues int) {
	if hasAVX2 {
		for first := 0; first < clues; first += cluesPerTally {
			tallyAVX2(&counts[first*lanes], &table[0], stride, &rows[0], len(rows), first)
		}
		return
	}
	for _, row := range rows {
		for lane, clue := range table[int(row)*stride:][:lanes] {
			counts[int(clue)*lanes+lane]++
		}
	}
}

// spread adds to parts the number of different clues in each column,
// over the given rows. The length of parts is a multiple of 128.
func spread(parts, table []uint8, stride int, rows []uint32, clues int) {
	const cluesPerPass = 16
	switch {
	case !hasAVX2:
		spreadPortable(parts, table, stride, rows)
	case clues <= cluesPerPass:
		spreadFewAVX2(&parts[0], len(parts), &table[0], stride, &rows[0], len(rows))
	default:
		for first := 0; first < clues; first += cluesPerPass {
			spreadAVX2(&parts[0], len(parts), &table[0], stride, &rows[0], len(rows), first)
		}
	}
}

// spreadPortable serves only a table that is too large for a bitTable.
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
