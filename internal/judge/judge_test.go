//go:build unix

package judge

import (
	"context"
	"errors"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/notation"
)

var tiny = game.Rules{Alphabet: "123", Length: 2}

// listing guesses every secret of tiny in turn, whatever the clues.
const listing = `for guess in 12 13 21 23 31 32; do echo $guess; read clue || exit; done`

func trial(rules game.Rules, script string) Trial {
	return Trial{Command: []string{"sh", "-c", script}, Rules: rules, Timeout: time.Minute, Progress: func(int, int) {}}
}

func run(t testing.TB, trial Trial) *Report {
	t.Helper()
	report, err := trial.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestTheCostsAreWhatTheBotIsOverPar(t *testing.T) {
	for _, order := range Orders {
		trial := trial(tiny, listing)
		trial.Clues = order
		r := run(t, trial)
		if r.Won != 6 || r.Total != 21 || r.Worst != 6 || r.StandardError != nil || len(r.Decisions) != 5 {
			t.Fatalf("%s: %+v", order, r)
		}
		games, _ := trial.playAll(t.Context(), trial.secrets())
		start, _, _ := trial.par(t.Context())
		sum, most := 0.0, 0.0
		for _, d := range trial.decisions(games) {
			if err := d.appraise(t.Context(), start); err != nil {
				t.Fatal(err)
			}
			sum += d.Cost
			most = max(most, d.Cost)
		}
		if math.Abs(sum-(21-6*r.Par)) > 1e-9 || r.Decisions[0].Cost != most {
			t.Errorf("%s: the costs sum to %v and reach %v: %+v", order, sum, most, r)
		}
	}
}

func TestTheReportIsTheSameForAnyThreads(t *testing.T) {
	lock, _ := game.Named("lock")
	for _, trial := range []Trial{trial(tiny, listing), trial(tiny, "echo 12; read a; echo 21"), trial(lock, "yes 123")} {
		trial.Sample = 20
		trial.Threads = 1
		alone := run(t, trial)
		trial.Threads = 16
		if together := run(t, trial); !reflect.DeepEqual(alone, together) {
			t.Errorf("%s: %+v, and %+v", trial.Command, alone, together)
		}
	}
}

func TestSecrets(t *testing.T) {
	for _, name := range game.Names() {
		rules, _ := game.Named(name)
		seen := map[game.Code]bool{}
		for _, secret := range (Trial{Rules: rules}).secrets() {
			seen[secret] = rules.CheckSecret(secret) == nil
		}
		want := rules.Secrets()
		if want > 10_000 {
			want = 1000
		}
		one, other := Trial{Rules: rules, Sample: 9, Seed: 1}.secrets(), Trial{Rules: rules, Sample: 9, Seed: 2}.secrets()
		if int64(len(seen)) != want || len(one) != 9 || reflect.DeepEqual(one, other) {
			t.Errorf("%s: %d secrets, and the samples %v and %v", name, len(seen), one, other)
		}
	}
}

func TestTheStandardError(t *testing.T) {
	games := []*Game{{Turns: make([]game.Turn, 2)}, {Turns: make([]game.Turn, 6)}, {Reason: Exit}}
	if r := totals(games, true); r.Average != 4 || *r.StandardError != 2 {
		t.Errorf("%+v, with the error %v", r, *r.StandardError)
	}
}

func TestEachWayToFail(t *testing.T) {
	bulls, _ := game.Named("bulls")
	for _, c := range []struct {
		script       string
		reason       Reason
		games, turns int
		stderr       string
	}{
		{"echo 1123", Illegal, 3, 0, ""},
		{"echo 1234; read a; echo Your guess:", Illegal, 10, 1, ""},
		{"cat /dev/zero", Illegal, 3, 0, ""},
		{"printf 1234; read a", Timeout, 3, 0, ""},
		{"yes ''", Timeout, 3, 0, ""},
		{"yes noise >&2", Timeout, 3, 0, ""},
		{"echo 1234; read a; seq 9999 >&2; exit 3", Exit, 10, 1, "9998\n9999\n"},
		{"sleep 60 & exit", Exit, 3, 0, ""},
		{"exec >&-; sleep 60", Exit, 3, 0, ""},
		{"yes 1234", Tries, 10, 100, ""},
	} {
		trial := trial(bulls, c.script)
		trial.Threads = 3
		if c.reason == Timeout {
			trial.Timeout = 100 * time.Millisecond
		}
		r := run(t, trial)
		if !r.Hopeless || !r.Stopped || r.Secrets != c.games || len(r.Failures) != c.games {
			t.Fatalf("%s: %+v", c.script, r)
		}
		g := r.Failures[0]
		if g.Reason != c.reason || len(g.Turns) != c.turns || !strings.HasSuffix(g.Stderr, c.stderr) || len(g.Stderr) > stderrKept {
			t.Errorf("%s: %+v", c.script, g)
		}
	}
}

func TestWhatTheBotIsTold(t *testing.T) {
	rules := game.Rules{Alphabet: "ABC", Length: 3, Tries: 2}
	const variable = `{"alphabet":"ABC","length":3,"tries":2,"repeats":false,"guess_repeats":false,"leading_zero":false}`
	for order, want := range map[notation.Order]string{
		notation.PlacedMisplaced: "1 2", notation.PresentPlaced: "3 1", notation.PlacedPresent: "1 3", notation.PlacedOnly: "1",
	} {
		trial := trial(rules, `printf '\n a c b\r\n'; read clue; echo "$MOO_RULES $clue" >&2`)
		trial.Clues = order
		if g, err := trial.play(t.Context(), "ABC"); err != nil || g.Stderr != variable+" "+want+"\n" {
			t.Errorf("%s: %+v, %v", order, g, err)
		}
	}
}

func TestInputEndsAfterTheWinningClue(t *testing.T) {
	path := filepath.Join(t.TempDir(), "input")
	g, err := trial(tiny, "echo 12; cat >"+path).play(t.Context(), "12")
	if input, _ := os.ReadFile(path); err != nil || g.Reason != "" || string(input) != "2 0\n" {
		t.Errorf("%+v, %v, after reading %q", g, err, input)
	}
}

// The bot and its child hold a named pipe, whose reader sees its end only when both have gone.
func TestNoProcessIsLeftBehind(t *testing.T) {
	for _, ending := range []string{"echo 12; read a", "echo 12; wait", "echo nonsense; wait", "exit", "wait"} {
		path := filepath.Join(t.TempDir(), "pipe")
		if err := syscall.Mkfifo(path, 0o600); err != nil {
			t.Fatal(err)
		}
		ctx, interrupt := context.WithCancel(t.Context())
		gone := make(chan struct{})
		go func() {
			defer close(gone)
			pipe, _ := os.Open(path)
			defer pipe.Close()
			_, _ = pipe.Read(make([]byte, 1))
			if ending == "wait" {
				interrupt()
			}
			_, _ = io.Copy(io.Discard, pipe)
		}()
		if _, err := trial(tiny, "exec 3>"+path+"; sleep 90 & echo >&3; "+ending).play(ctx, "12"); err != nil {
			t.Fatal(err)
		}
		select {
		case <-gone:
		case <-time.After(30 * time.Second):
			t.Errorf("a process outlives %q", ending)
		}
		interrupt()
	}
}

func TestAnInterruptKeepsTheFinishedGames(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	trial := trial(tiny, listing)
	trial.Progress = func(int, int) { interrupt() }
	trial.Threads = 1
	r, err := trial.Run(ctx)
	if !errors.Is(err, context.Canceled) || r.Won != 1 || !r.Stopped || len(r.Failures) > 0 {
		t.Errorf("%+v, %v", r, err)
	}
}

// The difference is what the judge adds to a game of six turns, with the bot's share of them.
func BenchmarkGame(b *testing.B) {
	trial := trial(tiny, listing)
	b.Run("start alone", func(b *testing.B) {
		for b.Loop() {
			_ = exec.Command(trial.Command[0], trial.Command[1:]...).Run() // it fails for want of input
		}
	})
	b.Run("judged", func(b *testing.B) {
		for b.Loop() {
			if g, err := trial.play(b.Context(), "32"); err != nil || g.Reason != "" {
				b.Fatal(g, err)
			}
		}
	})
}
