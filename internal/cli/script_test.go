package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// The test binary is also the moo on the PATH of every test here.
func TestMain(m *testing.M) {
	os.Setenv("GORACE", "atexit_sleep_ms=0")
	testscript.Main(m, map[string]func(){"moo": func() { os.Exit(Main()) }})
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func moo(home string, args ...string) *exec.Cmd {
	command := exec.Command("moo", args...)
	command.Env = append(os.Environ(), "MOO_HOME="+home, "LC_ALL=C.UTF-8", "TERM=xterm-256color")
	return command
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			env.Setenv("MOO_HOME", filepath.Join(env.WorkDir, "data"))
			env.Setenv("RECORDS", must(filepath.Abs("testdata/records")))
			env.Setenv("LANG", "C.UTF-8")
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"run": run, "keep": keep},
	})
}

// run STATUS INPUT ARG... runs moo. INPUT is a Go string, with | for a line's end.
func run(ts *testscript.TestScript, _ bool, args []string) {
	command := moo(ts.Getenv("MOO_HOME"), args[2:]...)
	command.Env = append(command.Env, "LC_ALL="+ts.Getenv("LANG"))
	input := must(strconv.Unquote(`"` + args[1] + `"`))
	command.Dir = ts.Getenv("WORK")
	command.Stdin = strings.NewReader(strings.ReplaceAll(input, "|", "\n"))
	command.Stdout = ts.Stdout()
	command.Stderr = ts.Stderr()
	if err := command.Run(); strconv.Itoa(command.ProcessState.ExitCode()) != args[0] {
		ts.Fatalf("want status %s: %v", args[0], err)
	}
}

// keep NAME sets a variable to the last output.
func keep(ts *testscript.TestScript, _ bool, args []string) {
	ts.Setenv(args[0], strings.TrimSpace(ts.ReadFile("stdout")))
}
