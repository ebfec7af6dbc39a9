package engine

import (
	"slices"
	"testing"

	"github.com/moo/moo/game"
	"pgregory.net/rapid"
)

// The table, its kernels and the slices are held against game.Compare and plain counts.
func TestKernelsAgree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sp, codes := anyCodes(t)
		guesses := slices.Repeat(rapid.SliceOfN(codes, 1, lanes).Draw(t, "guesses"), lanes)[:rapid.IntRange(1, lanes).Draw(t, "width")]
		secrets := slices.Repeat(append(rapid.SliceOfN(codes, 0, 40).Draw(t, "secrets"), guesses[0]), rapid.IntRange(1, 20).Draw(t, "times"))
		tab := newTable(t.Context(), sp, secrets, guesses, 0, nil)
		first := rapid.IntRange(0, len(secrets)-1).Draw(t, "first row")
		rows := tab.root(symmetry{}, anyDepth).set[first:]
		var sliced slicing
		sliced.set(sp, secrets[first:])

		var spread, spreadByBytes [lanes]uint8
		tab.spread(spread[:], rows)
		tab.spreadByBytes(spreadByBytes[:], rows)
		for lane, guess := range guesses {
			sizes := map[game.Clue]int{}
			for _, row := range rows {
				want := sp.told.of(game.Compare(sp.decode(secrets[row]), sp.decode(guess)))
				if got := sp.clueOf[tab.row(row)[lane]]; got != want {
					t.Fatalf("secret %v, guess %v: %v, want %v", secrets[row], guess, got, want)
				}
				sizes[want]++
			}
			if int(spread[lane]) != len(sizes) || int(spreadByBytes[lane]) != len(sizes) {
				t.Fatalf("guess %v: %d and %d parts, want %d", guess, spread[lane], spreadByBytes[lane], len(sizes))
			}
			counted := sliced.countParts(guess)
			for clue := range uint8(sp.clues()) {
				if want := sizes[sp.clueOf[clue]]; int(counted[clue]) != want {
					t.Fatalf("guess %v, clue %d: size %d, want %d", guess, clue, counted[clue], want)
				}
			}
		}
	})
}
