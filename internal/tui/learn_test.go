package tui

import (
	"testing"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
)

func TestALessonTakesTypedMarksAndNotesAndIsTickedOff(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).begin(match.Setup{Lesson: "one_change", Seed: new(int64(1))})
	p.sees("When two guesses differ", "worked example", "│ One change:", "enter go on")
	p.keys("\r").wait().sees("Mark one digit", "no │ One change:")
	p.keys("\r").wait().sees("there is more to mark")
	p.keys("2\r").wait().sees("goes against clues 1 and 2", "│ One change:", "0 of 3 right")
	p.keys("\r").wait().keys("\t22\t\r").wait().sees("Right!", "1 of 3 right")
	p.keys("\r").wait().keys("1\r\r").wait().keys("1\r\r").wait().sees("You got 3 of 4 right")
	p.keys("n").wait().sees("Lesson · Reordered")
	p.keys("⎋n").sees("1 of 22 lessons done", "○●○").keys("3").sees("One change  done")
}

func TestTheMenusDealARatedPuzzle(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).keys("p").sees("near your rating of 1000")
	p.keys("r").wait().sees("puzzle rated")
	p.keys(p.secret()+"\r").wait().sees("Your rating is now 10", "(+").keys("⎋n").sees("no rating of 1000")
}

func TestASmallTerminalKeepsALessonsRowsAndOffersTheRest(t *testing.T) {
	p := newPlayer(t, locale.English, 40, 12).begin(match.Setup{Lesson: "suppose"})
	p.sees(" 1  3", " 3» 9", "no So 2 is out").keys("*").sees("When nothing else works").keys("⇲").sees("So 2 is out")
}
