package tui

import (
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/moo/moo/internal/locale"
)

// place returns the column and the row of a text on the screen.
func (p *player) place(text string) (x, y int) {
	lines := strings.Split(p.text(), "\n")
	y = slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, text) })
	if y < 0 {
		p.t.Fatalf("no %q on\n%s", text, p.text())
	}
	before, _, _ := strings.Cut(lines[y], text)
	return len([]rune(before)), y
}

func TestAWideTerminalHasNotesAndTheCoachBesideTheTurns(t *testing.T) {
	p := newGame(t, 120, 30).keys("1234\r\t↓↓55\t#").wait()
	for _, text := range []string{"Notes", "<5>", "Coach", "Still possible"} {
		if x, _ := p.place(text); x < 50 {
			t.Errorf("%q is at column %d of\n%s", text, x, p.text())
		}
	}
	p.sees("1   2   3   4   present 1")
}

func TestMenusTakeJKAndTheMouse(t *testing.T) {
	newPlayer(t, locale.English, 80, 24).keys("jjk\r").sees("5 different letters")
	p := newPlayer(t, locale.English, 80, 24)
	x, y := p.place("Puzzle")
	p.deliver(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft})
	p.deliver(tea.MouseWheelMsg{Button: tea.MouseWheelDown})
	p.sees("› 2  Medium")
}

func TestGivingUpAsksFirst(t *testing.T) {
	p := newGame(t, 80, 24).keys("giveup\r").sees("Keep playing", "no 7408")
	p.keys("\r").sees("10 tries left").keys("giveup\r⎋").sees("10 tries left")
	p.keys("giveup\ry").sees("The secret was 7408")
}
