//go:build unix

package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/locale"
	"github.com/moo/moo/internal/match"
	"github.com/moo/moo/internal/refuse"
	"github.com/moo/moo/internal/view"
)

func output(t *testing.T, home, input string, args ...string) string {
	t.Helper()
	var complaints strings.Builder
	command := moo(home, args...)
	command.Stdin = strings.NewReader(input)
	command.Stderr = &complaints
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Errorf("moo %v: %v: %s", args, err, &complaints)
	}
	return string(out)
}

// A bot talks to a running game.
type bot struct {
	*exec.Cmd
	in     io.WriteCloser
	out    io.ReadCloser
	events *json.Decoder
}

type event struct {
	Event, Result, Reason string
	game.Turn
	Turns []game.Turn
}

func startBot(home string, args ...string) *bot {
	b := &bot{Cmd: moo(home, append(args, "--json")...)}
	b.in = must(b.StdinPipe())
	b.out = must(b.StdoutPipe())
	b.events = json.NewDecoder(b.out)
	must(0, b.Start())
	return b
}

func (b *bot) next() (e event) {
	_ = b.events.Decode(&e)
	return e
}

func (b *bot) say(line string) event {
	fmt.Fprintln(b.in, line)
	return b.next()
}

func TestAKillLosesNothingThatWasShown(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, args := range [][]string{
		{"play", "letters"},
		{"daily", "letters", "--date", "2026-01-01"},
		{"play", "letters", "--evil", "--alphabet", "ABCDEFGH"},
	} {
		home := t.TempDir()
		var shown []game.Turn
		for range 6 {
			b := startBot(home, args...)
			resumed := b.next().Turns
			if len(resumed) < len(shown) || !slices.Equal(resumed[:len(shown)], shown) {
				t.Fatalf("%v: resumed %v, after showing %v", args, resumed, shown)
			}
			const guess = "AABBC"
			shown = append(resumed, b.say(guess).Turn)
			signal := []os.Signal{syscall.SIGKILL, syscall.SIGHUP}[random.IntN(2)]
			time.AfterFunc(time.Duration(random.IntN(15_000))*time.Microsecond, func() { _ = b.Process.Signal(signal) })
			for e := b.say(guess); e.Event == "clue"; e = b.say(guess) {
				shown = append(shown, e.Turn)
			}
			_ = b.Wait()
			args = []string{"resume"}
		}
	}
}

func TestEightWritersOnANewFolder(t *testing.T) {
	home := filepath.Join(t.TempDir(), "new")
	var writers sync.WaitGroup
	for range 8 {
		writers.Go(func() {
			output(t, home, "", "daily", "--date", "2026-01-01")
			for range 3 {
				output(t, home, "AAAAA\nBBBBB\ngiveup\n", "play", "letters")
			}
		})
	}
	writers.Wait()
	history := output(t, home, "", "history")
	if strings.Count(history, "lost after 2 guesses") != 24 || strings.Count(history, "daily") != 1 {
		t.Error(history)
	}
}

func TestTwoProcessesCannotForkAGame(t *testing.T) {
	home := t.TempDir()
	one := startBot(home, "play", "--secret", "7408")
	one.next()
	other := startBot(home, "resume")
	other.next()
	first := one.say("1234")
	refused := other.say("5678")
	caughtUp := other.next()
	if refused.Reason != "moved_on" || caughtUp.Turn != first.Turn {
		t.Errorf("%+v, then %+v", refused, caughtUp)
	}
	other.say("7408")
	refused = one.say("9012")
	one.next() // the winning turn
	end := one.next()
	if refused.Reason != "moved_on" || end.Result != "won" {
		t.Errorf("%+v, then %+v", refused, end)
	}
	must(0, errors.Join(one.Wait(), other.Wait()))
}

func TestCtrlCLeavesAGameToResume(t *testing.T) {
	home := t.TempDir()
	b := startBot(home, "play", "--secret", "7408")
	b.next()
	b.say("1234")
	must(0, b.Process.Signal(os.Interrupt))
	end := b.next()
	_ = b.Wait()
	if end.Result != "quit" || b.ProcessState.ExitCode() != refuse.Interrupted {
		t.Errorf("%+v, %v", end, b.ProcessState)
	}
	if out := output(t, home, "7408", "resume"); !strings.Contains(out, "in 2 guesses") {
		t.Error(out)
	}
}

func TestCtrlCGivesTheBestStrategySoFar(t *testing.T) {
	command := moo(t.TempDir(), "strategy", "bulls", "--alphabet", "0123456789", "--repeats", "--method", "optimal", "--json")
	progress := bufio.NewScanner(must(command.StderrPipe()))
	out := new(strings.Builder)
	command.Stdout = out
	must(0, command.Start())
	progress.Scan()
	must(0, command.Process.Signal(os.Interrupt))
	_ = command.Wait()
	wholeButUnproved := strings.Contains(out.String(), `"secrets":10000`) && strings.Contains(out.String(), `"proved":false`)
	if command.ProcessState.ExitCode() != refuse.Interrupted || !wholeButUnproved {
		t.Errorf("%v after %q: %s", command.ProcessState, progress.Text(), out)
	}
}

func TestAClosedPipeIsNoPanic(t *testing.T) {
	command := moo(t.TempDir(), "play")
	complaints := new(strings.Builder)
	command.Stdin = strings.NewReader(strings.Repeat("help\n", 1000))
	command.Stderr = complaints
	must(command.StdoutPipe()).Close()
	_ = command.Run()
	if complaints.Len() > 0 {
		t.Error(complaints)
	}
}

func TestTheEleventhLineIsNeverRead(t *testing.T) {
	path := filepath.Join(t.TempDir(), "guesses")
	must(0, os.WriteFile(path, []byte(strings.Repeat("1234\n", 10)+"7408\n"), 0o600))
	file := must(os.Open(path))
	defer file.Close()
	command := moo(t.TempDir(), "play", "--secret", "7408")
	command.Stdin = file
	must(0, command.Run())
	if rest := string(must(io.ReadAll(file))); rest != "7408\n" {
		t.Errorf("left %q", rest)
	}
}

func TestALongLineIsRefusedAndTheGameGoesOn(t *testing.T) {
	pad := func(size int) string { return "1234" + strings.Repeat(" ", size-4) }
	input := pad(match.MaxLineBytes) + "\r\n" + pad(match.MaxLineBytes+1) + "\n" + pad(1<<20) + "\n7408\n"
	out := output(t, t.TempDir(), input, "play", "--secret", "7408")
	if strings.Count(out, "longer than 4 KiB") != 2 || !strings.Contains(out, "in 2 guesses") {
		t.Error(out)
	}
}

func TestMooReadsWhateverItPrints(t *testing.T) {
	home := t.TempDir()
	for name, guesses := range map[string][]string{
		"digits":  {"1234", "5678", "2087", "7408"},
		"letters": {"ABCDE", "FGHIJ", "MONTE", "MOUSE"},
	} {
		input := "help\n12\n" + strings.Join(guesses, "\nleft\ndeduce\nhint\n")
		turnsIn := func(text string) []game.Turn {
			var read struct{ Turns []game.Turn }
			must(0, json.Unmarshal([]byte(cmp.Or(output(t, home, text, "solve", "--json"), "{}")), &read))
			return read.Turns
		}
		want := turnsIn(output(t, home, input, "play", name, "--secret", guesses[3], "--json"))
		for _, language := range locale.Languages {
			for _, show := range view.Shows {
				flags := []string{"--lang", string(language), "--show", string(show)}
				played := output(t, home, input, append(flags, "play", name, "--secret", guesses[3])...)
				reviewed := output(t, home, "", append(flags, "review")...)
				detailed := output(t, home, "", append(flags, "review", "--details")...)
				solved := output(t, home, played[:strings.Index(played, "\n4. ")], append(flags, "solve")...)
				for text, turns := range map[string]int{played: 4, reviewed: 4, detailed: 4, solved: 3} {
					if got := turnsIn(text); len(want) != 4 || !slices.Equal(got, want[:turns]) {
						t.Fatalf("read %v from\n%s", got, text)
					}
				}
			}
		}
	}
}

// BenchmarkPipedGame times whole processes of a real build.
func BenchmarkPipedGame(b *testing.B) {
	binary := filepath.Join(b.TempDir(), "moo")
	must(exec.Command("go", "build", "-o", binary, "../..").Output())
	for name, c := range map[string]struct{ args, input string }{
		"unsaved":     {"play --secret 7408 --no-save", "1234\n5678\n7408\n"},
		"saved":       {"play --secret 7408", "1234\n5678\n7408\n"},
		"letters":     {"play letters --secret MOUSE --no-save", "hint\nABCDE\nhint\nFGHIJ\nhint\nKLMNO\nhint\nPQRST\nhint\nMONTE\nhint\n"},
		"six letters": {"play letters --length 6 --secret MOUSED --no-save", "AABCDE\nhint\n"},
	} {
		b.Run(name, func(b *testing.B) {
			home := b.TempDir()
			for b.Loop() {
				command := exec.Command(binary, strings.Fields(c.args)...)
				command.Env = []string{"MOO_HOME=" + home}
				command.Stdin = strings.NewReader(c.input)
				must(0, command.Run())
				b.ReportMetric(float64(command.ProcessState.SysUsage().(*syscall.Rusage).Maxrss), "max-rss")
			}
		})
	}
}
