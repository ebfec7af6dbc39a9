package engine

import (
	"testing"

	"github.com/moo/moo/game"
	"pgregory.net/rapid"
)

// The kernels are held against game.Compare and plain counts.
func TestKernelsAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sp, codes := anyCodes(t)
		guesses := rapid.SliceOfN(codes, 1, lanes).Draw(t, "guesses")
		secrets := append(rapid.SliceOfN(codes, 0, 40).Draw(t, "secrets"), guesses[0])
		tab := newTable(t.Context(), sp, secrets, guesses, 0)
		table, stride := tab.clues, tab.stride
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
		for _, row := range rows {
			for lane, clue := range tab.row(row)[:lanes] {
				twinCounts[int(clue)*lanes+lane]++
			}
		}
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
