package match

import (
	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/notation"
)

// A Show is a way to write a clue.
type Show string

// The ways to write a clue.
const (
	Counts Show = "counts"
	AB     Show = "ab"
	Pegs   Show = "pegs"
	// PlacedOnly is for a record whose clues have no other count. No player chooses it.
	PlacedOnly Show = "placed"
)

// Shows lists the ways to write a clue.
var Shows = []Show{Counts, AB, Pegs}

var usualShows = map[string]Show{"digits": Counts, "letters": Counts, "bulls": AB, "mastermind": Pegs, "super": Pegs}

// For returns the chosen way, or if none was chosen, the usual one for the game.
func (s Show) For(name string) Show {
	if s == "" {
		return usualShows[name]
	}
	return s
}

// ForReading is For, for a game from elsewhere.
func (s Show) ForReading(r coach.Reading) Show {
	if r.PlacedOnly {
		return PlacedOnly
	}
	return s.For(r.Game)
}

// NewAssistant returns an assistant that takes bare numbers in the order that it shows counts.
func (s Show) NewAssistant(source coach.Source) (coach.Assistant, error) {
	if s.For(source.Game) == Counts {
		return coach.NewAssistant(source, notation.PresentPlaced)
	}
	return coach.NewAssistant(source, notation.PlacedMisplaced)
}
