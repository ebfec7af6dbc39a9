package engine

import (
	"bytes"
	"context"
	"math/rand/v2"
	"slices"
)

// A table holds the clue of every guess against every candidate, and what else
// a search over them needs and never changes.
type table struct {
	sp         *space
	secrets    []code
	keys       []setKey // by secret
	column     []int32  // by secret: the guess that wins
	guesses    []code
	widths     []int // by free symbols left: how many leading guesses differ in more than those
	clues      []uint8
	stride     int
	bits       *bitTable // nil with AVX2
	floor      []int     // by size: the least total that any set has
	capacity   []int     // by guesses left: the largest set that they can solve
	promise    []int64   // by size of part
	winPromise int64
}

// newTable needs every secret to be among the guesses. If the context ends, the table is of no use.
func newTable(ctx context.Context, sp *space, secrets, guesses []code, free symbolSet) *table {
	t := &table{sp: sp, secrets: secrets}
	t.orderGuesses(ctx, guesses, free)

	// With an odd number of cache lines to a row, a column is spread over the whole cache.
	t.stride = (len(guesses)+lanes-1)/lanes*lanes + 64
	t.clues = make([]uint8, len(secrets)*t.stride)
	if hasAVX2 {
		t.fillByTiles(ctx)
	} else {
		t.fillBySlices(ctx)
	}

	random := rand.NewPCG(1, 2)
	for i := 0; i < len(secrets) && ctx.Err() == nil; i++ {
		t.keys = append(t.keys, setKey{random.Uint64(), random.Uint64()})
		t.column = append(t.column, int32(bytes.IndexByte(t.row(uint32(i))[:len(guesses)], sp.win)))
	}
	t.setFloors()
	t.promise = promise.weights(len(secrets))
	t.winPromise = whole(promise.win)
	return t
}

func (t *table) fillByTiles(ctx context.Context) {
	var tiles tiling
	tiles.set(t.sp, t.guesses)
	probes := probesOf(t.secrets, t.sp.length)
	const rowsAtOnce = 16
	for first := 0; first < len(probes) && ctx.Err() == nil; first += rowsAtOnce {
		batch := probes[first:min(first+rowsAtOnce, len(probes))]
		for i := range tiles.tiles() {
			score(t.clues[first*t.stride+i*lanes:], t.stride, tiles.tile(i), batch, t.sp)
		}
	}
}

// countParts adds to parts how many different clues each guess earns from the secrets.
// The length of parts is a multiple of 128.
func (t *table) countParts(parts []uint8, secrets []uint32) {
	if t.bits != nil {
		t.bits.spread(parts, secrets)
	} else {
		spread(parts, t.clues, t.stride, secrets, t.sp.clues())
	}
}

func (t *table) row(secret uint32) []uint8 { return t.clues[int(secret)*t.stride:] }

// orderGuesses puts first the guesses that take free symbols in order, so that
// a position needs only a prefix of the columns.
func (t *table) orderGuesses(ctx context.Context, guesses []code, free symbolSet) {
	t.widths = make([]int, free.size()+1)
	t.guesses = make([]code, 0, len(guesses))
	rest := slices.Clone(guesses)
	for sym := (symmetry{sp: t.sp, free: free}); ; sym.free &= sym.free - 1 {
		later := rest[:0]
		for i, guess := range rest {
			if i%4096 == 0 && ctx.Err() != nil {
				return
			}
			if sym.free.size() < 2 || sym.lowest(guess) == guess {
				t.guesses = append(t.guesses, guess)
			} else {
				later = append(later, guess)
			}
		}
		rest = later
		t.widths[sym.free.size()] = len(t.guesses)
		if sym.free == 0 {
			return
		}
	}
}

// setFloors uses that at most 1, b, b² … secrets are found on successive
// turns, where b counts the clues other than a win.
func (t *table) setFloors() {
	n := len(t.secrets)
	branches := int(t.sp.win)
	t.floor, t.capacity = []int{0}, []int{0}
	found := 1
	for turn := 1; len(t.floor) <= n; turn++ {
		t.capacity = append(t.capacity, t.capacity[turn-1]+found)
		for range min(found, n+1-len(t.floor)) {
			t.floor = append(t.floor, t.floor[len(t.floor)-1]+turn)
		}
		found *= branches
	}
}
