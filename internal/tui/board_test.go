package tui

import (
	"image/color"
	"strings"
	"testing"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"golang.org/x/text/width"

	"github.com/moo/moo/internal/coach"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
)

func TestAProblemShowsBeforeEnterAndOnlyEnterSubmits(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).begin(match.Setup{Secret: new("7408"), Hard: true})
	p.keys("11").sees("“1” may not repeat").keys("\b234").sees("10 tries left", "no may not repeat").keys("5").sees("5 digits")
	p.keys("\r").sees("10 tries left").keys("\b\r").sees("9 tries left", "present 1  placed 0", "win for 390")
	p.keys("5678").sees("That breaks turn 1").keys("\b\b\b\bexi").sees("no not in this game").keys("t").sees("Enter: leave")
}

func TestThinkingNeverBlocksTyping(t *testing.T) {
	p := newGame(t, 80, 24)
	p.keys("!").sees("thinking").keys("5678\r").sees("9 tries left").wait().sees("no Play ", "no · assisted")
	p.keys("!").wait().keys("!12").wait().sees("│ Play ", "· assisted", " 1   2   _").keys("→\r").sees("8 tries left", "no │ Play ")
	p.keys("#").wait().sees("Still possible")
}

func TestOneKeyClimbsTheLadderOfHelp(t *testing.T) {
	p := newGame(t, 80, 24)
	p.keys("1259\r").sees("counts this game as assisted", "! hint")
	p.keys("!").wait().sees("Look at turn 1", " 1» 1 ", "no rules out", "! show step", "· assisted")
	p.keys("!").wait().sees("rules out 1, 2, 5 and 9", "! show guess")
	p.keys("!").wait().sees("│ Play ")
	p.sees("no ~ check").keys("\t11\t").sees("~ check").keys("~").wait().sees("“1 is in”", "1259 rules out 1.")
}

func TestTheCoachsAnswersCanBeReadAgain(t *testing.T) {
	p := newGame(t, 80, 24).keys("*").sees("not asked the coach").keys("⎋#").wait()
	p.keys("1259\r=").wait().keys("⎋c").sees("rules out 1, 2, 5 and 9")
	p.keys("7901\r").sees("no rules out").keys("*").sees("After turn 1 · deduce", "rules out 1, 2, 5 and 9", "At the start · left", "4,536")
	p.keys("⎋7408\r*").sees("rules out 1, 2, 5 and 9")
}

func TestAStepLightsItsTurnsAndOneKeyNotesItsFacts(t *testing.T) {
	p := newGame(t, 80, 24).keys("1259\r7901\r").sees("no »", "no + note it")
	p.keys("=").wait().sees(" 1» 1 ", "no 2»", "+ note it")
	if lit := p.accent().Bold(true).Reverse(true).Render(" 9 "); strings.Count(p.View().Content, lit) != 1 {
		t.Errorf("want the 9 of turn 1 alone lit in %q", p.View().Content)
	}
	if lit := p.accent().Bold(true).Render(" 9 "); !strings.Contains(p.View().Content, lit) {
		t.Errorf("want the 9 of the notes lit in %q", p.View().Content)
	}
	p.keys("+").sees("-1- -2- -5- -9-", "no + note it")
	p.keys("=").wait().keys("=").wait().keys("+").sees("<7> -9- <0> -1-", "[7]")
}

func TestACitedTurnIsInSightOnASmallScreen(t *testing.T) {
	p := newGame(t, 40, 12).keys("1259\r7901\r7902\r7905\r7910\r7920\r7950\r7091\r").sees("no  1  1   2")
	p.keys("=").wait().sees(" 1» 1   2   5   9", "rules out")
}

func TestNotesShowWithoutColour(t *testing.T) {
	p := newGame(t, 80, 24).keys("1234\r56\t122333→ \t").sees("-1- [2]  3? -4-", " 5   6   _")
	m, err := p.host.Open(p.played[0].state.Key)
	if err != nil || m.State().Notes["2"] != play.In {
		t.Errorf("the notes were not saved: %v", err)
	}
}

func TestNotesMarkASymbolAtAPosition(t *testing.T) {
	p := newGame(t, 80, 24).keys("1234\r2134\r\t↓↓").sees("Position 2").keys("221\t")
	p.sees(" 1  <2>  3   4 ", " 2  -1-  3   4 ", "position 2 -1-<2>", "notes  0  1  2  3")
}

func TestOneKeyCrossesOutGuessesThatHadNone(t *testing.T) {
	p := newGame(t, 80, 24).keys("1234\r").sees("no cross out").keys("1259\r").sees("- cross out")
	p.keys("-").sees("-1- -2-  3   4 ", "-1- -2- -5- -9-", "no cross out")
}

func TestAnEarlierGuessComesBackIntoTheRow(t *testing.T) {
	p := newGame(t, 80, 24).keys("1234\r7418\r56↑").sees("›  7   4   1   8", "turn 2")
	p.keys("↑↑").sees("›  1   2   3   4").keys("↓↓").sees("›  5   6   _")
	p.keys("↑\r").sees("tried that already", "8 tries left").keys("←←0\r").sees("You found 7408")
}

func TestALongGameScrolls(t *testing.T) {
	p := newPlayer(t, locale.English, 40, 12).begin(match.Setup{Game: "letters", Secret: new("MOUSE")})
	p.keys("ABCDE\r")
	for i := range rune(198) {
		p.keys(string([]rune{'X', 'X', 'X', 'A' + i/26, 'A' + i%26, '\r'}))
	}
	p.keys("HOUSE\rQ").sees("200  H  O  U  S  E  present 4  placed 4", "no   1  A")
	p.keys("⇱").sees("  1  A  B", "200  H", "›  Q")
	for range 20 {
		p.keys("↑").sees("»")
	}
	p.sees("181»")
}

func TestAnEndingKeepsTheLastTurnsInSight(t *testing.T) {
	for _, size := range [][2]int{{80, 24}, {40, 12}} {
		p := newPlayer(t, locale.English, size[0], size[1]).begin(match.Setup{Game: "letters", Secret: new("MOUSE")})
		for i := range rune(20) {
			p.keys(string('A'+i) + "XXXX\r")
		}
		p.keys("MOUSE\r").sees("19  S", "20  T", "21  M", "You found MOUSE")
	}
}

func TestSharingShowsTheTextAndClaimsNoCopy(t *testing.T) {
	newGame(t, 80, 24).keys("7408\rc").sees("if nothing pastes", "1/10", "🟢🟢🟢🟢", "--id ACVPHK4XSHM")
}

func TestADailyEndsWithItsStreak(t *testing.T) {
	p := newPlayer(t, locale.English, 40, 12).keys("d1")
	p.keys(string(setup.DailySecret("digits", p.host.Today())) + "\r").sees("Your daily streak is 1 day.")
	p.keys("⎋").sees("done: Digits")
}

func TestPegsShowColoursWithTheirDigits(t *testing.T) {
	for name, want := range map[string]bool{"mastermind": true, "digits": false} {
		p := newPlayer(t, locale.English, 80, 24).begin(match.Setup{Game: name})
		p.deliver(tea.ColorProfileMsg{Profile: colorprofile.ANSI256})
		if red := "48;5;160m 1 "; strings.Contains(p.keys("1").View().Content, red) != want {
			t.Errorf("%s is drawn as %q", name, p.View().Content)
		}
	}
}

func TestAnAccentThatComesByItselfJoinsItsSymbol(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).keys("r↓\b\b\be\u0301❤\uFE0Fab\r")
	p.sees("É ❤ A B").keys("e\u0301❤\uFE0Fab\r").sees("present 4", "no \uFFFD")
	assistant, err := p.NewAssistant(coach.Source{Changes: setup.Changes{Alphabet: new("É❤AB")}})
	if err != nil {
		t.Fatal(err)
	}
	p.assist(assistant)
	p.wait().keys("e\u0301❤\uFE0Fab 1A2B\r").wait().sees(" É   ❤   A   B", "no \uFFFD")
	p.keys("xe\u0301\b").sees("› x", "no xe")
}

func TestAPastedWordIsNoKey(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).begin(match.Setup{Game: "letters"})
	p.paste("enter").sees("›  E   N   T   E   R")
}

func TestKeysMeanTheSameWithShiftOrCapsLock(t *testing.T) {
	for want, key := range map[string]tea.Key{
		"ctrl+c": {Code: 'C', Mod: tea.ModCtrl}, "ctrl+u": {Code: 'W', Mod: tea.ModCtrl | tea.ModCapsLock},
		"backspace": {Code: tea.KeyBackspace, Mod: tea.ModShift}, "enter": {Code: tea.KeyEnter, Mod: tea.ModShift},
		"shift+tab": {Code: tea.KeyTab, Mod: tea.ModShift}, "esc": {Code: '[', Mod: tea.ModCtrl},
	} {
		if got := keyName(key); got != want {
			t.Errorf("%v is %s, want %s", key, got, want)
		}
	}
}

func TestTheTitleIsDarkOnWhite(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24)
	p.deliver(tea.ColorProfileMsg{Profile: colorprofile.ANSI256})
	p.deliver(tea.BackgroundColorMsg{Color: color.White})
	r, g, b, _ := p.accent().GetForeground().RGBA()
	if brightness := (0.3*float64(r) + 0.6*float64(g) + 0.1*float64(b)) / 0xffff; brightness > 0.35 {
		t.Errorf("its brightness is %.2f", brightness)
	}
}

func TestEveryAmbiguousSignHasAPlainOne(t *testing.T) {
	texts := []string{"─│▇●○·…→←↑↓•»‹›∞"}
	for _, language := range locale.Languages {
		for key, message := range locale.Load(language).Messages {
			if !strings.HasPrefix(key, "web.") {
				texts = append(texts, message)
			}
		}
	}
	for _, text := range texts {
		for _, r := range narrowSigns.Replace(text) {
			if width.LookupRune(r).Kind() == width.EastAsianAmbiguous && !unicode.IsMark(r) {
				t.Errorf("%q in %q", r, text)
			}
		}
	}
}

// A long game in which the coach has said a lot is the slowest to draw.
func BenchmarkKeyAndFrame(b *testing.B) {
	p := newPlayer(b, locale.English, 80, 24).begin(match.Setup{Game: "letters", Secret: new("MOUSE")})
	for i := range rune(20) {
		p.keys(string([]rune{'A' + i, 'B' + i, 'D' + i, 'Z', 'Z', '\r', '='})).wait()
	}
	for b.Loop() {
		p.keys("A\b").View()
	}
}

func TestChineseBreaksNeitherBeforeAStopNorAfterANumber(t *testing.T) {
	for text, want := range map[string]string{
		"猜对了，得 450 分。":   "猜对了，得|450 分。",
		"一二三四五六七。":       "一二三四五六|七。",
		"（1047 1057 …）。": "（1047|1057 …）。",
		"[红橙黄] [红橙]":     "[红橙黄] [红|橙]",
	} {
		if got := strings.Join(wrap(text, 14), "|"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
