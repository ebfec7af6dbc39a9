package examples

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/moo/moo/game"
	"github.com/moo/moo/internal/judge"
)

var thorough = flag.Bool("thorough", false, "play every secret of digits, as CI does")

func winsAll(t *testing.T, name string, sample int, command ...string) *judge.Report {
	t.Helper()
	rules, _ := game.Named(name)
	trial := judge.Trial{Command: command, Rules: rules, Sample: sample, Timeout: time.Minute, Progress: func(int, int) {}}
	report, err := trial.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if len(report.Failures) > 0 {
		t.Fatalf("%s: %+v", name, report.Failures[0])
	}
	return report
}

func TestTheGoBot(t *testing.T) {
	bot := filepath.Join(t.TempDir(), "gobot.exe")
	if out, err := exec.Command("go", "build", "-o", bot, "./gobot").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	for _, name := range game.Names() {
		winsAll(t, name, 2, bot)
	}
	if r := winsAll(t, "digits", 100, bot); len(r.Decisions) > 0 {
		t.Errorf("a decision cost something: %+v", r)
	}
	if !*thorough { // it starts the bot 4,536 times
		return
	}
	if r := winsAll(t, "digits", 0, bot); r.Total != 23283 || r.Average != r.Par || len(r.Decisions) > 0 {
		t.Errorf("not at par: %+v", r)
	}
}

func TestThePythonBot(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil && os.Getenv("MOO_REQUIRE_TOOLS") == "" {
		t.Skip("python3 is not installed")
	}
	for _, name := range []string{"digits", "mastermind"} {
		if r := winsAll(t, name, 4, "python3", "bot.py"); len(r.Decisions) == 0 {
			t.Errorf("%s: no decision cost anything: %+v", name, r)
		}
	}
}
