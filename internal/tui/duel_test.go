package tui

import (
	"slices"
	"strings"
	"testing"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
)

func (p *player) duel() *match.DuelState { return p.played[len(p.played)-1].state.Duel }

func spaced(code game.Code, gap string) string {
	return strings.Join(strings.Split(string(code), ""), gap)
}

func TestBothBoardsAreInViewOnASmallScreen(t *testing.T) {
	for name, gap := range map[string]string{"digits": "  ", "letters": ""} {
		p := newPlayer(t, locale.English, 40, 12).begin(match.Setup{Game: name, Duel: true, Seed: new(int64(1))})
		guess := map[string]game.Code{"digits": "0123", "letters": "AAAAB"}[name]
		p.keys(string(guess) + "\r")
		rival := p.duel().Turns[0]
		p.sees("You", "moo seeks "+string(p.duel().Mine), spaced(guess, gap), spaced(rival.Guess, gap), rival.Clue.String())
	}
}

func TestADuelTakesALevelAndAHiddenSecret(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).keys("u→↓→\r7408").sees("••••", "no 7408")
	p.keys("\r").sees("duel, expert", "moo seeks 7408")
}

func TestOneKeyGivesARematchWithTheRunningScore(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).keys("u\rgiveup\ry").sees("You: 0 · moo: 1")
	p.keys("n").sees("10 tries left · You: 0 · moo: 1").keys("giveup\rys7408\r").sees("moo: 2", "moo seeks 7408")
}

func TestAFalseClueIsNamedAndCorrected(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).begin(match.Setup{Duel: true, InHead: true, Level: setup.Expert, Seed: new(int64(1))})
	p.keys("0123\r").sees("What is its clue?")
	first := p.duel().Pending
	secret := game.Code([]byte{first[1], first[0], first[2], first[3]})
	p.keys("present 0, placed 0\r0124\r3A1B\r").sees("can't be true", "turn 2")
	p.keys("fix 1 2A2B\r").sees("present 4  placed 2", "What is its clue?")
	p.keys(game.Compare(secret, p.duel().Pending).String() + "\r").sees("no What is its clue?")

	p = newPlayer(t, locale.English, 80, 24).keys("u↓←\r0123\r0 0\rfix 1 1A2B\r")
	if clue := p.duel().Turns[0].Clue; clue.String() != "1A2B" {
		t.Errorf("a correction in place of a guess left %s", clue)
	}
}

func TestTwoPeopleTakeTurnsAndNeverSeeASecret(t *testing.T) {
	p := newPlayer(t, locale.English, 40, 12).keys("f3\r").sees("Player 1, type").keys("1357\r").sees("Player 2, type", "no 1357")
	p.keys("7408\r").sees("Player 1 to guess", "no 1357", "no 7408", "no hint", "no notes")
	p.keys("1234\r56").sees("Player 2 to guess", "0A1B ›  5  6  _").keys("78\r7408\r").sees("Player 1 has found it")
	p.keys("1357\r").sees("A draw", "drawn: 1")
	if lines := p.scrollback(); !slices.Contains(lines, "Player 2") || !slices.Contains(lines, "1. 5678  present 2, placed 0") {
		t.Errorf("the terminal is left with %q", lines)
	}
}

func TestTwoPeopleEachHaveAReview(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 44).begin(match.Setup{Duel: true, Friend: true, Secret: new("7408"), Mine: new("1357")})
	p.keys("7408\r2468\rr").wait().sees("Player 1\n", "Found in 1 guess")
	p.keys("\t").sees("Player 2\n", " 1» 2   4   6   8", "still possible").keys("\t").sees("Found in 1 guess")
}

func TestARefusalQuotesCluesAsANarrowBoardDrawsThem(t *testing.T) {
	p := newPlayer(t, locale.English, 40, 12).begin(match.Setup{Duel: true, Hard: true, Secret: new("7408")})
	p.keys("1234\r1235").sees("0A1B", "3A0B", "no present")
}
