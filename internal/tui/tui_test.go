package tui

import (
	"context"
	"errors"
	"flag"
	"io"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/play"
	"github.com/moo/moo/internal/setup"
	"github.com/moo/moo/internal/store/memory"
	"github.com/moo/moo/internal/view"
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
	host := match.Host{History: play.NewHistory(new(memory.Store)), Now: time.Now, Random: rand.NewChaCha8([32]byte{})}
	p := &player{app: newApp(context.Background(), Options{Host: host, View: view.New(language)}), t: t}
	p.patience = time.Hour
	p.Update(tea.WindowSizeMsg{Width: width, Height: height})
	return p
}

// newGame begins a game of digits whose secret is 7408.
func newGame(t rapid.TB, width, height int) *player {
	return newPlayer(t, locale.English, width, height).begin(match.Setup{Secret: new("7408")})
}

func (p *player) begin(setup match.Setup) *player {
	p.start(setup)
	if p.refusal != nil {
		p.t.Fatal(p.refusal)
	}
	return p
}

var specialKeys = map[rune]rune{'\r': tea.KeyEnter, '\t': tea.KeyTab, '\b': tea.KeyBackspace, '⎋': tea.KeyEscape,
	'↑': tea.KeyUp, '↓': tea.KeyDown, '→': tea.KeyRight, '←': tea.KeyLeft, '⇱': tea.KeyHome, '⇲': tea.KeyEnd}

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
	_, cmd := p.Update(msg)
	if cmd != nil {
		p.pending = append(p.pending, cmd)
	}
}

func (p *player) wait() *player {
	for len(p.pending) > 0 {
		msg := p.pending[0]()
		p.pending = p.pending[1:]
		if batch, ok := msg.(tea.BatchMsg); ok {
			p.pending = append(p.pending, batch...)
		}
		p.deliver(msg)
	}
	return p
}

// step takes the next thought alone.
func (p *player) step() *player {
	p.deliver(p.pending[0]())
	p.pending = p.pending[1:]
	return p
}

func (p *player) paste(text string) *player {
	p.deliver(tea.PasteMsg{Content: text})
	return p
}

func (p *player) text() string { return ansi.Strip(p.View().Content) }

// sees checks for each text, or for its absence if it begins with "no ".
func (p *player) sees(texts ...string) *player {
	p.t.Helper()
	for _, text := range texts {
		if absent, isAbsent := strings.CutPrefix(text, "no "); strings.Contains(p.text(), absent) == isAbsent {
			p.t.Errorf("want %q on\n%s", text, p.text())
		}
	}
	return p
}

// Whatever is typed, on any screen at any size, the frame fits and the cursor is on it.
func TestEveryFrameFits(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		p := newPlayer(t, rapid.SampledFrom(locale.Languages).Draw(t, "language"), 40, 12)
		wide := setup.Changes{Alphabet: new("金木水火土甲乙丙丁戊己庚辛壬癸子丑寅卯辰巳午未申酉戌亥12A"), Length: new(10)}
		first := rapid.SampledFrom([]*match.Setup{
			nil, nil, {Game: "super", Changes: wide}, {Game: "super", Changes: wide, Duel: true, Friend: true},
			{Duel: true, InHead: true}, {Puzzle: true, Game: "digits"},
		}).Draw(t, "first game")
		if first != nil {
			p.begin(*first)
		}
		moves := []string{
			"1", "2", "3", "4", "m", "h", "p1", "u\r", "u↓←\r", "f3 \r", "fix 1 0A1B\r", "123\r", "c", "-", "+", "*", "←",
			"r", "a", "f", "s", "d", "v", "?", "!", "=", "n", "\r", "⎋", "\t", "↓", "↑", "→", "\b",
			"1234\r", "1A1B\r", "5678 2B\r", "giveup\ry", "金木水火土金木水火1\r",
		}
		for _, move := range rapid.SliceOfN(rapid.SampledFrom(moves), 1, 25).Draw(t, "moves") {
			p.keys(move).wait()
			if rapid.IntRange(0, 9).Draw(t, "paste") == 0 {
				p.paste("\x1b[2J" + strings.Repeat("宽", 50))
			}
			size := rapid.SampledFrom([]tea.WindowSizeMsg{
				{Width: 40, Height: 12},
				{Width: 80, Height: 24},
				{Width: 100, Height: 18},
				{Width: 45, Height: 18},
				{Width: 300, Height: 90},
				{Width: 7, Height: 3},
			}).Draw(t, "size")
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

// A crash is a screen where any text fails.
type crash struct {
	screen
	fail func()
}

func (c crash) page() page {
	p := c.screen.page()
	p.typed = func(string) { c.fail() }
	return p
}

func TestAPanicLeavesTheFullScreen(t *testing.T) {
	inTask := func(context.Context) (any, error) { panic("on purpose") }
	for _, fail := range []func(*app){
		func(*app) { panic("on purpose") },
		func(a *app) { await(a, inTask, nil) },
	} {
		p := newPlayer(t, locale.English, 80, 24)
		out := new(strings.Builder)
		p.push(crash{p.top(), func() { fail(p.app) }})
		keys, typing := io.Pipe()
		time.AfterFunc(100*time.Millisecond, func() { io.WriteString(typing, "x") })
		err := p.run(Options{In: keys, Out: out})
		entered := strings.Count(out.String(), ansi.SetModeAltScreenSaveCursor)
		left := strings.Count(out.String(), ansi.ResetModeAltScreenSaveCursor)
		if !errors.Is(err, tea.ErrProgramPanic) || entered > left {
			t.Errorf("%v, after writing %q", err, out)
		}
	}
}
