package tui

import (
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/setup"
)

func TestOneKeyStartsAMainGame(t *testing.T) {
	for _, key := range []string{"1", "\r"} {
		newPlayer(t, locale.English, 80, 24).keys(key).sees("Digits", "10 tries left", "win for 400")
	}
	newPlayer(t, locale.English, 40, 12).keys("2").sees("Letters", "win for 500")
}

func TestAGameThatWasOnlyGlancedAtIsNotKept(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).keys("1⎋").sees("no Continue")
	p.keys("m3").sees("Bulls").keys("0123\r⎋").sees("Continue")
}

func TestTheMenuShowsEveryChangeOfAChoice(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24)
	p.keys("l").sees("简体中文").keys("l").sees("繁體中文").keys("\r").sees("› l  Language")
	p.keys("v").sees("present 3, placed 1").keys("v").sees("no present 3").keys("\r").sees("pegs ●○○")
}

func TestStatisticsSurviveATinyTerminal(t *testing.T) {
	p := newPlayer(t, locale.English, 20, 30).begin(match.Setup{Daily: true})
	p.keys(string(setup.DailySecret("digits", p.host.Today()))+"\r⎋s").wait().sees("Played 1", "  1 │")
}

func TestTheHistoryReachesEveryGame(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).keys("h").sees("No game has been played").keys("\r⎋")
	p.begin(match.Setup{Game: "letters", Secret: new("MOUSE")}).keys("ABCDE\r")
	for range 120 {
		p.begin(match.Setup{Secret: new("7408")}).keys("7408\r")
	}
	p.keys("⎋h").sees("won in 1", "no Letters").keys("\r").sees("You found 7408")
	p.keys("⎋"+strings.Repeat("↓", 120)).sees("121 / 121", "Letters")
	p.keys("\t").sees("unfinished after 1 guess", "no Digits").keys("\rMOUSE\r").sees("in 2 guesses")
	p.keys("⎋").sees("Every game is finished")
}

func TestANarrowHistoryGivesTheChosenResultInFull(t *testing.T) {
	newPlayer(t, locale.English, 40, 12).keys("u\r0123\r⎋h").sees("Digits · duel, medium", "Unfinished after 1 guess")
}

func TestCustomRules(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).keys("mr↓\b\b\b金 木 水").sees("can't fill 4 positions")
	p.keys("\r, a-f").sees("金 木 水 A–F").keys("↓←↓↓↓\b\b3↓↓↓ \r").sees("changed rules", "evil", "3 tries left")
}

func TestAFriendsLinkOpensMyGameAgain(t *testing.T) {
	const link = "来玩：https://moo.example/#id=ACVPHK4XSHM&from=chat。"
	p := newPlayer(t, locale.English, 80, 24).keys("f1acvphk4xsh\r").sees("mistyped").keys("m\r1234\r⎋")
	p.paste(link).sees("challenge", "9 tries left").keys("7408\r⎋f1").paste(link)
	p.keys("\r").sees("You found 7408 in 2", "a replay").keys("a").sees("10 tries left", "· replay")
	p.keys("7408\rc").sees("replay · 1/10").keys("⎋n").sees("10 tries left", "no challenge")
}

func TestAnInvitationToADailyOpensThatDaily(t *testing.T) {
	for _, text := range []string{
		"http://moo.example/#daily=bulls&date=2020-01-02&hard=1)",
		"Play it: moo daily bulls --date 2020-01-02 --hard",
	} {
		newPlayer(t, locale.English, 80, 24).paste(text).sees("Bulls · past daily 2020-01-02 · hard")
	}
	for _, text := range []string{
		"http://moo.example/#daily=lock&puzzle=medium&date=2020-01-02",
		"moo puzzle lock --level medium --date 2020-01-02",
	} {
		newPlayer(t, locale.English, 80, 24).paste(text).sees("medium puzzle · past daily 2020-01-02")
	}
}

func TestStatisticsChartCostOverTime(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24)
	for _, wasted := range []string{"0123\r0132\r0213\r0231\r", "0123\r"} {
		p.begin(match.Setup{Game: "digits"}).keys(wasted)
		p.keys(p.secret() + "\r")
	}
	gate := make(chan struct{})
	p.host.Coaching = slowly(gate)
	p.patience = 0
	p.keys("⎋s").step().sees("Working…")
	close(gate)
	p.wait().sees("│█ ", "Against best play")
}

func TestMakingAChallengeHidesItsSecret(t *testing.T) {
	p := newPlayer(t, locale.English, 40, 12).keys("f2↑ \r7400\r").sees("may not repeat")
	p.keys("7408").sees("••••", "no 7408").keys("\r").sees("ACVPHK4XSHM --hard").keys("⎋").sees("crack the code")
	if want := "A friend can play it: moo play --id ACVPHK4XSHM --hard"; !slices.Contains(p.scrollback(), want) {
		t.Errorf("the terminal is left with %q", p.scrollback())
	}
}

func TestTheAssistantTakesAPastedRecord(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).keys("a")
	p.paste("Friday\r1234 1A1B\r5678 1A1B\r2571 0A1B\r9021 1A1B\r8217 2A2B\r3871 2A1B")
	p.wait().sees("0A1B ?", "turn 3").keys("fix 3 2a1b\r").wait().sees("Only one secret fits", "no 1B ?")
}

func TestTheAssistantExplainsTheWholeWay(t *testing.T) {
	for _, ask := range []string{"=", "explain\r"} {
		p := newPlayer(t, locale.English, 80, 24).keys("a").paste("1259 0A0B\n7901 2A0B\n3406 2A0B\n7804 2A2B").wait()
		p.keys(ask).wait().sees("(1) All in: 7804", " 4» 7   8   0   4").keys("⇲").sees("7408")
	}
}

func TestTheAssistantAnswersInColourNamesAndSaysWhatItAssumes(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).keys("a").wait()
	p.keys("1234 1A1B\r").wait().sees("no taken to be")
	p.keys("undo\rred yellow blue green 1A1B\r").wait().sees(" 1  red      yellow   blue     green", "no 🔴", "4 colours")
}

func TestTheFriendsMenuSaysHowToMeetOnPhones(t *testing.T) {
	newPlayer(t, locale.English, 80, 24).keys("f4").sees("moo serve --public")
}

func TestANarrowMenuDropsWholeTags(t *testing.T) {
	newGame(t, 40, 12).keys("1234\r⎋").sees("Digits · practice\n")
}

func TestTheAssistantGoesOnAfterARecordThatItCannotSolve(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).keys("aABCDEFGHIJ 1A1B\r").wait().sees("200 million")
	p.keys(strings.Repeat("\b", 15)+"1234 1A1B\r").wait().sees("Still possible", "no 200 million")
}

func TestALineCanBeMendedInItsMiddle(t *testing.T) {
	newPlayer(t, locale.English, 80, 24).keys("a124 1A1B←←←←←←3\r").wait().sees(" 1  1   2   3   4")
}

func TestAClickStepsASetting(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).keys("u")
	x, y := p.place("Your secret")
	p.deliver(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft})
	p.sees("› Your secret", "typed, hidden")
}

func TestANarrowAssistantAddsNoCountToAClue(t *testing.T) {
	p := newPlayer(t, locale.English, 40, 12).keys("a")
	p.paste("yellow orange purple green red placed 2\nyellow red blue green red placed 1").wait()
	p.sees("red    1", "no 1A")
}
