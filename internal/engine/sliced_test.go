package engine

import (
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func TestSlicesAgreeWithCompare(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sp, codes := anyCodes(t)
		guesses := rapid.SliceOfN(codes, 1, lanes).Draw(t, "guesses")
		secrets := append(slices.Repeat(rapid.SliceOfN(codes, 0, 30).Draw(t, "secrets"), 5), guesses[0])
		guesses = slices.Repeat(guesses, lanes)[:rapid.IntRange(1, lanes).Draw(t, "width")]

		var got, want [maxClues * lanes]uint32
		tab := &table{sp: sp, secrets: secrets, guesses: guesses, stride: lanes, clues: make([]uint8, len(secrets)*lanes)}
		tab.fillBySlices(t.Context())
		var rows []uint32
		for row, secret := range secrets {
			rows = append(rows, uint32(row))
			for lane, guess := range guesses {
				clue := sp.compare(secret, guess)
				want[int(clue)*lanes+lane]++
				if listed := tab.row(uint32(row))[lane]; listed != clue {
					t.Fatalf("secret %v, guess %v: clue %d, want %d", secret, guess, listed, clue)
				}
			}
		}
		newSlicing(sp, secrets).countParts(&got, guesses)
		if got != want {
			t.Fatal("the parts have wrong sizes")
		}

		rows = rows[rapid.IntRange(0, len(rows)-1).Draw(t, "first row"):]
		var parts, plainParts [lanes]uint8
		tab.bits.spread(parts[:], rows)
		spreadPortable(plainParts[:], tab.clues, lanes, rows)
		if !slices.Equal(parts[:len(guesses)], plainParts[:len(guesses)]) {
			t.Fatalf("%v parts, want %v", parts, plainParts)
		}
	})
}
