package tui

import "testing"

func TestAReviewKeepsItsSumsBehindAKey(t *testing.T) {
	p := newGame(t, 80, 24).keys("1259\r7901\r7408\rr").wait()
	p.sees("Found in 3 guesses. One slip", "│ Lesson from turn 2.", " 2» 7", "slip", "no cost")
	p.keys("d").sees("cost 0.26").keys("⇲").sees("Par 5.13", "4,536")
	p.keys("l").wait().sees("worked example")
}

func TestATurnIsTriedAgainAndNothingIsStored(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {40, 12}} {
		p := newGame(t, size[0], size[1]).keys("1259\r7901\r7408\rr").wait()
		p.keys("→←a").sees("Turn 2 again", " 1  1   2   5   9", "no 7408")
		p.keys("1259\r").wait().sees("blunder").keys("3046\r").wait().sees("best")
		p.keys("12\r").wait().sees("! ").keys("⎋⎋").sees("in 3 guesses")
	}
}
