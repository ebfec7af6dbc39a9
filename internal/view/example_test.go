package view

import (
	"testing"

	"github.com/moo/moo/game"
)

func TestMatchesAddUpToTheClue(t *testing.T) {
	rules, _ := game.Named("mastermind")
	for i := range rules.Secrets() {
		secret, guess := rules.Secret(i), rules.Secret(i*577%rules.Secrets())
		var clue game.Clue
		taken := map[int]bool{}
		for from, to := range matches(secret, guess) {
			if to < 0 {
				continue
			}
			if taken[to] || secret[to] != guess[from] {
				t.Fatalf("%s against %s: %v", guess, secret, matches(secret, guess))
			}
			taken[to] = true
			clue.Present++
			if to == from {
				clue.Placed++
			}
		}
		if want := game.Compare(secret, guess); clue != want {
			t.Fatalf("the lines of %s against %s make %v, want %v", guess, secret, clue, want)
		}
	}
}
