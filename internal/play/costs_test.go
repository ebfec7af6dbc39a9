package play_test

import (
	"testing"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/store/storetest"
)

func TestEachGameHasItsOwnChartOfCosts(t *testing.T) {
	h := newHistory()
	for number := range 500 {
		p := storetest.Play(number, "7408")
		switch {
		case number >= 280:
			p.Mode = play.Practice
		case number >= 30:
			p.Game = "lock"
			p.Rules, _ = game.Named(p.Game)
			p.Secret, p.Guesses = "123", []game.Code{"123"}
		case number == 29:
			p.AddHelp(play.Help{Kind: play.Hint})
		}
		must(0, h.Save(&p))
	}
	now := storetest.Epoch.Add(time.Hour)
	costed := must(h.Costed("", must(h.Stats("", now)), now))
	for name, newest := range map[string]string{"digits": "k28", "lock": "k279"} {
		if plays := costed[name]; len(plays) != play.MostCosted || plays[0].Key != newest {
			t.Errorf("%s: %+v", name, plays)
		}
	}
}
