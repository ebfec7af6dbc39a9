package view

import (
	"slices"
	"testing"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
)

func TestAnAssistedWinIsCountedAndCharted(t *testing.T) {
	helped := &play.Tally{Played: 1, Won: 1, BestScore: 380, MeanGuesses: 3, Histogram: []int{0, 0, 1}}
	stats := match.GameStats{GameStats: &play.GameStats{Apart: map[string]*play.Tally{"assisted": helped}}}
	section := New(locale.English).gameSection("digits", stats)
	want := []string{"Played 1, won 1.", "1 win was with help: 3.00 guesses on average, best score 380."}
	if !slices.Equal(section.Lines, want) || len(section.Chart) != 1 || section.Chart[0].Label != "3" {
		t.Errorf("%+v", section)
	}
}
