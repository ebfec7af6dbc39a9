package engine

import (
	"bytes"
	"testing"

	"github.com/moo/moo/game"
	"pgregory.net/rapid"
)

// On a processor with AVX2 this holds the assembly against its portable twin.
// Everywhere it holds both against game.Compare.
func TestKernelsAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sp, codes := anyCodes(t)
		guesses := rapid.SliceOfN(codes, 1, lanes).Draw(t, "guesses")
		secrets := append(rapid.SliceOfN(codes, 0, 40).Draw(t, "secrets"), guesses[0])
		var tiles tiling
		tiles.set(sp, guesses)

		const stride = lanes + 64
		table := make([]uint8, len(secrets)*stride)
		twin := make([]uint8, len(table))
		score(table, stride, tiles.tile(0), probesOf(secrets, sp.length), sp)
		scorePortable(twin, stride, tiles.tile(0), probesOf(secrets, sp.length), sp)
		if !bytes.Equal(table, twin) {
			t.Fatal("score differs from its twin")
		}
		for row, secret := range secrets {
			for lane, guess := range guesses {
				want := game.Compare(sp.decode(secret), sp.decode(guess))
				if sp.placedOnly {
					want.Present = want.Placed
				}
				if got := sp.clue(table[row*stride+lane]); got != want {
					t.Fatalf("secret %v, guess %v: %v, want %v", secret, guess, got, want)
				}
			}
		}

		rows := make([]uint32, rapid.IntRange(1, maxTallyRows).Draw(t, "rows"))
		for i := range rows {
			rows[i] = uint32(i * 7 % len(secrets))
		}
		var counts, twinCounts [tallySize]uint8
		tally(&counts, table, stride, rows, sp.clues())
		tallyPortable(&twinCounts, table, stride, rows)
		if counts != twinCounts {
			t.Fatal("tally differs from its twin")
		}
		var parts, twinParts [lanes]uint8
		spread(parts[:], table, stride, rows, sp.clues())
		spreadPortable(twinParts[:], table, stride, rows)
		if parts != twinParts {
			t.Fatal("spread differs from its twin")
		}
	})
}
