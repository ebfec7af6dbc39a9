package tui

import (
	"testing"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
)

// newLock begins a puzzle of five clues, the second of which is 962. Its id holds them, whatever the generator does.
func newLock(t *testing.T, language locale.Language, width, height int) *player {
	return newPlayer(t, language, width, height).begin(match.Setup{ID: new("BYSFCWHW1SYCPTN807SQ676X3ZGAPE")})
}

func (p *player) secret() string {
	stored, err := p.host.History.Load("", p.played[len(p.played)-1].state.Key)
	if err != nil {
		p.t.Fatal(err)
	}
	return string(stored.Secret)
}

func TestTheMenuHasPuzzlesOfEachLevel(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24)
	for key, want := range map[string]string{
		"1":     "Lock · easy puzzle",
		"2":     "medium puzzle",
		"3":     "expert puzzle",
		"m↓→\r": "Digits · medium puzzle",
	} {
		p.keys("p"+key).sees(want, "Only one code fits").keys("⎋")
	}
}

func TestALocksCluesAreSentencesThatFit(t *testing.T) {
	newLock(t, locale.English, 80, 24).sees("9   6   2   Two digits are right, but only one is in the right place")
	newLock(t, locale.English, 40, 12).sees("Only one code fits", " 1  5", "2 right, 1 well placed", " 5  4")
	newLock(t, locale.Traditional, 40, 12).sees("其中 1 個位置對")
}

func TestAPuzzleGivesStepsAndNamesTheBrokenClue(t *testing.T) {
	p := newLock(t, locale.English, 80, 24).sees("no # left")
	p.keys("123\r").sees("123 breaks clue 2", " 2» 9", "tried  123", "9 tries left")
	p.keys("!").wait().sees("Look at turn").keys("!").wait().sees("│ ", "»", "no breaks clue", "no "+p.secret(), "+ note it")
	p.keys("*").sees("Hint 1").keys("⎋\t9\t").sees("-9-")
}

func TestAPuzzleEndsWithItsWholeSolution(t *testing.T) {
	p := newLock(t, locale.English, 80, 24)
	secret := p.secret()
	p.keys(secret+"\r").wait().sees("The solution:", "(1) ", "no r review").keys("⇲").sees(secret, "moo play --id")
	p.keys("n").sees("expert puzzle", "10 tries left")
}

func TestADailyPuzzleHasAStreak(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).keys("d9").sees("medium puzzle · daily")
	p.keys(p.secret() + "\r").sees("streak is 1").keys("⎋d").sees("Medium puzzle  won")
	results := map[setup.Level]bool{}
	for _, level := range setup.Levels {
		results[level] = p.host.Daily(setup.DefaultPuzzle, level, p.host.Today()) != ""
	}
	if results[setup.Easy] || !results[setup.Medium] || results[setup.Expert] {
		t.Error(results)
	}
}

func TestALegendLeavesRoomForTheNotes(t *testing.T) {
	p := newPlayer(t, locale.English, 40, 12).begin(match.Setup{Lesson: "one_change"})
	p.keys("house\r").wait().keys("!").sees(" 0  1  2  3  4")
}
