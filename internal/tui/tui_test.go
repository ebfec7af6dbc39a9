package tui

import (
	"context"
	"crypto/rand"
	"errors"
	"flag"
	"io"
	"os"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/store/memory"
	"github.com/moo/moo/internal/view"
	"pgregory.net/rapid"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	os.Exit(m.Run())
}

// A player drives the model. The coach's thoughts wait until they are asked for.
type player struct {
	*app
	t       rapid.TB
	pending []tea.Cmd
}

func newPlayer(t rapid.TB, language locale.Language, width, height int) *player {
	host := match.Host{History: play.NewHistory(new(memory.Store)), Now: time.Now, Random: rand.Reader}
	p := &player{app: newApp(context.Background(), Options{Host: host, View: view.New(language)}), t: t}
	p.Update(tea.WindowSizeMsg{Width: width, Height: height})
	return p
}

func (p *player) begin(setup match.Setup) *player {
	if err := p.start(setup); err != nil {
		p.t.Fatal(err)
	}
	return p
}

var specialKeys = map[rune]rune{'\r': tea.KeyEnter, '\t': tea.KeyTab, '\b': tea.KeyBackspace, '⎋': tea.KeyEscape,
	'↑': tea.KeyUp, '↓': tea.KeyDown, '→': tea.KeyRight, '←': tea.KeyLeft, '⇱': tea.KeyHome}

func (p *player) keys(keys string) *player {
	for _, key := range keys {
		msg := tea.KeyPressMsg{Code: key, Text: string(key)}
		if code, ok := specialKeys[key]; ok {
			msg = tea.KeyPressMsg{Code: code}
		}
		p.deliver(msg)
	}
	return p
}

func (p *player) deliver(msg tea.Msg) {
	if _, cmd := p.Update(msg); cmd != nil {
		p.pending = append(p.pending, cmd)
	}
}

func (p *player) wait() *player {
	for len(p.pending) > 0 {
		msg := p.pending[0]()
		if p.pending = p.pending[1:]; msg != nil {
			if batch, ok := msg.(tea.BatchMsg); ok {
				p.pending = append(p.pending, batch...)
			}
			p.deliver(msg)
		}
	}
	return p
}

func (p *player) text() string { return ansi.Strip(p.View().Content) }

func (p *player) sees(texts ...string) *player {
	p.t.Helper()
	for _, text := range texts {
		if absent, isAbsent := strings.CutPrefix(text, "no "); strings.Contains(p.text(), absent) == isAbsent {
			p.t.Errorf("want %q on\n%s", text, p.text())
		}
	}
	return p
}

func TestOneKeyStartsDigits(t *testing.T) {
	for _, key := range []string{"1", "\r"} {
		newPlayer(t, locale.English, 80, 24).keys(key).sees("Digits", "10 tries left", "win for 400")
	}
}

func TestTheMenuShowsEveryChangeOfAChoice(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24)
	p.keys("l").sees("简体中文").keys("l").sees("繁體中文").keys("\r").sees("› l  Language")
	p.keys("v").sees("present 3, placed 1").keys("v").sees("no present 3").keys("\r").sees("pegs ●○○")
}

func TestStatisticsSurviveATinyTerminal(t *testing.T) {
	p := newPlayer(t, locale.English, 20, 30)
	p.begin(match.Setup{Daily: true})
	p.keys(string(setup.DailySecret("digits", p.played[0].State().Date))+"\r⎋s").sees("Played 1", "  1 │")
}

func TestAProblemShowsBeforeEnterAndOnlyEnterSubmits(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).begin(match.Setup{Secret: new("7408"), Hard: true})
	p.keys("11").sees("“1” may not repeat").keys("\b234").sees("10 tries left", "no may not repeat").keys("5").sees("5 symbols")
	p.keys("\r").sees("10 tries left").keys("\b\r").sees("9 tries left", "present 1  placed 0", "win for 390")
	p.keys("5678").sees("That breaks turn 1").keys("\b\b\b\bexi").sees("no not in this game").keys("t").sees("Enter: leave")
}

func TestThinkingNeverBlocksTyping(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).begin(match.Setup{Secret: new("7408")})
	p.keys("!").sees("thinking").keys("5678\r").sees("9 tries left").wait().sees("no Play ", "no assisted")
	p.keys("!12").wait().sees("proved best", "assisted", " 1   2   _").keys("→\r").sees("8 tries left", "no proved best")
	p.keys("#").wait().sees("Still possible").keys("=").wait().sees("nothing in the right place")
}

func TestNotesShowWithoutColour(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).begin(match.Setup{Secret: new("7408")})
	p.keys("1234\r56\t122333→ \t").sees("-1- [2]  3? -4-", " 5   6   _")
	if m, err := p.host.Open(p.played[0].State().Key); err != nil || m.State().Notes["2"] != play.In {
		t.Errorf("the notes were not saved: %v", err)
	}
}

func TestALongGameScrolls(t *testing.T) {
	p := newPlayer(t, locale.English, 40, 12).begin(match.Setup{Game: "letters", Secret: new("MOUSE")})
	p.keys("ABCDE\r")
	for i := range rune(198) {
		p.keys(string([]rune{'X', 'X', 'X', 'A' + i/26, 'A' + i%26, '\r'}))
	}
	p.keys("HOUSE\rQ").sees("200  H  O  U  S  E  present 4  placed 4", "no   1  A")
	p.keys("⇱").sees("  1  A  B", "200  H", "›  Q")
}

func TestCustomRulesAndAFriendsID(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).keys("r↓" + strings.Repeat("\b", 10) + "金木水").sees("can't fill 4 positions")
	p.keys("\r↓←↓\b\b3↓↓↓↓↓ \r").sees("changed rules", "evil", "3 tries left")
	p.keys("⎋facvphk4xsh\r").sees("mistyped").keys("m\r7408\r").sees("You found 7408", "--id ACVPHK4XSHM", "●●●●")
	p.keys("r").wait().sees("4,536", "very lucky").keys("⎋n").sees("10 tries left", "no practice")
}

func TestTheAssistantTakesAPastedRecord(t *testing.T) {
	p := newPlayer(t, locale.English, 80, 24).keys("a")
	p.deliver(tea.PasteMsg{Content: "Friday\r1234 1A1B\r5678 1A1B\r2571 0A1B\r9021 1A1B\r8217 2A2B\r3871 2A1B"})
	p.wait().sees("0A1B ?", "turn 3").keys("fix 3 2a1b\r").wait().sees("Only one secret fits", "no 1B ?")
}

// Whatever is typed, on any screen at any size, the frame fits and the cursor is on it.
func TestEveryFrameFits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := newPlayer(t, rapid.SampledFrom(locale.Languages).Draw(t, "language"), 40, 12)
		if rapid.Bool().Draw(t, "wide symbols") {
			p.begin(match.Setup{Game: "super", Changes: setup.Changes{Alphabet: new("金木水火土甲乙丙丁戊己庚辛壬癸子丑寅卯辰巳午未申酉戌亥12A"), Length: new(10)}})
		}
		moves := []string{"1", "3", "4", "r", "a", "f", "s", "d", "v", "?", "!", "=", "n", "\r", "⎋", "\t", "↓", "↑", "→", "\b", "1234\r", "1A1B\r", "5678 2B\r", "giveup\r", "金木水火土金木水火1\r"}
		for _, move := range rapid.SliceOfN(rapid.SampledFrom(moves), 1, 25).Draw(t, "moves") {
			p.keys(move).wait()
			if rapid.IntRange(0, 9).Draw(t, "paste") == 0 {
				p.deliver(tea.PasteMsg{Content: "\x1b[2J" + strings.Repeat("宽", 50)})
			}
			size := rapid.SampledFrom([]tea.WindowSizeMsg{{Width: 40, Height: 12}, {Width: 80, Height: 24}, {Width: 45, Height: 18}, {Width: 300, Height: 90}, {Width: 7, Height: 3}}).Draw(t, "size")
			p.Update(size)
			view := p.View()
			lines := strings.Split(view.Content, "\n")
			if size.Width < 40 {
				continue // too small to play, but no reason to crash
			}
			for _, line := range lines {
				if ansi.StringWidth(line) > size.Width || strings.Contains(line, "\x1b[2J") || len(lines) > size.Height {
					t.Fatalf("%v can't show\n%s", size, p.text())
				}
			}
			if view.Cursor != nil && !strings.Contains(lines[view.Cursor.Y], "›") {
				t.Fatalf("the cursor is at %v of\n%s", view.Cursor.Position, p.text())
			}
		}
	})
}

type crash struct{ screen }

func (crash) typed(string) { panic("on purpose") }

func TestAPanicLeavesTheFullScreen(t *testing.T) {
	p, out := newPlayer(t, locale.English, 80, 24), new(strings.Builder)
	p.push(crash{p.top()})
	keys, typing := io.Pipe()
	time.AfterFunc(100*time.Millisecond, func() { io.WriteString(typing, "x") })
	err := p.run(Options{In: keys, Out: out})
	if !errors.Is(err, tea.ErrProgramPanic) || strings.Count(out.String(), ansi.SetModeAltScreenSaveCursor) > strings.Count(out.String(), ansi.ResetModeAltScreenSaveCursor) {
		t.Errorf("%v, after writing %q", err, out)
	}
}
