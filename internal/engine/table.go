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
	sp       *space
	secrets  []code
	keys     []setKey // by secret
	column   []int32  // by secret: the guess that wins
	guesses  []code
	widths   []int // by free symbols left: how many leading guesses differ in more than those
	clues    []uint8
	stride   int
	floor    []int   // by size: the least total that any set has
	capacity []int   // by guesses left: the largest set that they can solve
	promise  []int64 // by size of part

	// Without AVX2 the clues are here once more, if they fit: for each secret
	// and batch of 64 guesses, a word for each clue, with the guesses that earn it.
	bits       []uint64
	batchWords int // the clues, rounded up to whole sevens
}

// newTable needs every secret to be among the guesses. If the context
// ends, the table is of no use.
func newTable(ctx context.Context, sp *space, secrets, guesses []code, free symbolSet, threads crew) *table {
	const mostBitWords = 128 << 20 / 8
	t := &table{sp: sp, secrets: secrets, promise: promise.weights(len(secrets))}
	t.orderGuesses(ctx, guesses, free)
	t.setFloors()

	// With an odd number of cache lines to a row, a column is spread over
	// the whole cache.
	t.stride = (len(guesses)+lanes-1)/lanes*lanes + 64
	t.clues = make([]uint8, len(secrets)*t.stride)
	t.batchWords = (sp.clues() + 6) / 7 * 7
	if words := len(t.clues) / 64 * t.batchWords; !hasAVX2 && words <= mostBitWords {
		t.bits = make([]uint64, words)
	}
	var sliced slicing
	sliced.set(sp, t.guesses)
	random := rand.NewPCG(1, 2)
	for range secrets {
		t.keys = append(t.keys, setKey{random.Uint64(), random.Uint64()})
	}
	t.column = make([]int32, len(secrets))
	threads.each(len(secrets), func(secret int) {
		if ctx.Err() == nil {
			t.fillRow(secret, &sliced)
		}
	})
	return t
}

func (t *table) fillRow(secret int, guesses *slicing) {
	var k key
	var sets clueSets
	k.set(t.sp, &t.secrets[secret])
	for batch := range guesses.batches() {
		at := secret*t.stride/64 + batch
		guesses.sortByClue(&sets, batch, &k)
		sets.write((*[64]uint8)(t.clues[64*at:]), t.sp.clues())
		if t.bits != nil {
			copy(t.bits[at*t.batchWords:], sets[:t.batchWords])
		}
	}
	t.column[secret] = int32(bytes.IndexByte(t.row(uint32(secret)), t.sp.win))
}

func (t *table) row(secret uint32) []uint8 { return t.clues[int(secret)*t.stride:] }

// orderGuesses puts first the guesses that take free symbols in order, so that
// a position needs only a prefix of the columns.
func (t *table) orderGuesses(ctx context.Context, guesses []code, free symbolSet) {
	t.widths = make([]int, free.size()+1)
	t.guesses = make([]code, 0, len(guesses))
	rest := slices.Clone(guesses)
	sym := symmetry{sp: t.sp, free: free}
	for left := free.size(); left >= 0 && ctx.Err() == nil; left-- {
		later := rest[:0]
		for _, guess := range rest {
			if left < 2 || sym.lowest(guess) == guess {
				t.guesses = append(t.guesses, guess)
			} else {
				later = append(later, guess)
			}
		}
		rest = later
		t.widths[left] = len(t.guesses)
		sym.free &= sym.free - 1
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
