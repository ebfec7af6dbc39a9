//go:build linux

package cli

import (
	"bufio"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

// status runs a command, and returns its exit status with all that it wrote.
func status(command *exec.Cmd, input string) (int, string) {
	command.Stdin = strings.NewReader(input)
	out, _ := command.CombinedOutput()
	return command.ProcessState.ExitCode(), string(out)
}

func homeWithGames(t *testing.T) string {
	home := t.TempDir()
	must(0, os.WriteFile(filepath.Join(home, "moo.db"), must(os.ReadFile("../store/testdata/v2/moo.db")), 0o600))
	return home
}

// withNoSpace lets no file grow, as on a full disk.
func withNoSpace(command *exec.Cmd) *exec.Cmd {
	command.Path = "/bin/sh"
	command.Args = append([]string{"sh", "-c", `ulimit -f 0; exec "$@"`, "sh"}, command.Args...)
	return command
}

func startServer(t *testing.T, server *exec.Cmd) (url string) {
	lines := bufio.NewScanner(must(server.StdoutPipe()))
	must(0, server.Start())
	t.Cleanup(func() {
		_ = server.Process.Kill()
		_ = server.Wait()
	})
	lines.Scan()
	return lines.Text()
}

func TestReadingNeedsNoSpace(t *testing.T) {
	for _, home := range []func(*testing.T) string{homeWithGames, (*testing.T).TempDir} {
		for _, command := range []string{"export", "history", "stats"} {
			want, _, _ := strings.Cut(output(t, home(t), "", command), "\n")
			if code, got := status(withNoSpace(moo(home(t), command)), ""); code != 0 || !strings.HasPrefix(got, want) {
				t.Errorf("%s: status %d, and %s", command, code, got)
			}
		}
	}
}

func TestAServerThatLosesGamesFails(t *testing.T) {
	var log strings.Builder
	server := withNoSpace(moo(homeWithGames(t), "serve", "--addr", "127.0.0.1:0"))
	server.Stderr = &log
	must(http.Post(startServer(t, server)+"/api/games", "", nil)).Body.Close()
	must(0, server.Process.Signal(syscall.SIGTERM))
	_ = server.Wait()
	if server.ProcessState.ExitCode() != 1 || !strings.Contains(log.String(), "are lost") {
		t.Errorf("%v: %s", server.ProcessState, &log)
	}
}

func TestAFolderHasOnePublicServer(t *testing.T) {
	home := t.TempDir()
	public := func() *exec.Cmd { return moo(home, "serve", "--public", "--addr", "127.0.0.1:0") }
	first, second := public(), public()
	var log strings.Builder
	second.Stderr = &log
	startServer(t, first)
	if startServer(t, second) != "" {
		t.Fatal("a second one has started")
	}
	if second.Wait() == nil || !strings.Contains(log.String(), "Another public server") {
		t.Error(&log)
	}
	if startServer(t, moo(home, "serve", "--addr", "127.0.0.1:0")) == "" {
		t.Error("the local player's is refused too")
	}
	must(0, first.Process.Kill())
	_ = first.Wait()
	if startServer(t, public()) == "" {
		t.Error("the lock has outlived its server")
	}
}

func TestDeletingTheHistory(t *testing.T) {
	whole := output(t, homeWithGames(t), "", "export")
	for _, c := range []struct {
		flag, input       string
		status            int
		exported, deleted bool
	}{
		{"--plain", "", 2, false, false},
		{"--plain", "\n\n", 0, true, false},
		{"--plain", "what\nperhaps\n", 0, true, false},
		{"--plain", "y\ny\n", 0, true, true},
		{"--plain", "否\n是\n", 0, false, true},
		{"--yes", "", 0, false, true},
	} {
		home := homeWithGames(t)
		command := moo(home, "history", "--delete", c.flag)
		command.Dir = t.TempDir()
		code, out := status(command, c.input)
		files := must(filepath.Glob(filepath.Join(command.Dir, "*")))
		exported := len(files) == 1 && string(must(os.ReadFile(files[0]))) == whole
		deleted := strings.HasPrefix(output(t, home, "", "history", "--json"), `{"games":[]`)
		if code != c.status || exported != c.exported || deleted != c.deleted {
			t.Errorf("%+v: status %d, exported %t, deleted %t:\n%s", c, code, exported, deleted, out)
		}
	}
}

func TestNothingIsDeletedIfTheExportFails(t *testing.T) {
	command := withNoSpace(moo(homeWithGames(t), "history", "--delete"))
	command.Dir = t.TempDir()
	if code, out := status(command, "y\ny\n"); code != 1 || strings.Contains(out, "[y/N]") || len(must(os.ReadDir(command.Dir))) > 0 {
		t.Errorf("status %d: %s", code, out)
	}
}

func TestTheWayToRecoverWorks(t *testing.T) {
	home := homeWithGames(t)
	path := filepath.Join(home, "moo.db")
	file := must(os.ReadFile(path))
	clear(file[len(file)-4096:])
	must(0, os.WriteFile(path, file, 0o600))
	for command, want := range map[string]int{"play": 0, "stats": 0, "history": 0, "export": 1} {
		if code, out := status(moo(home, command), "1234\n"); code != want || strings.Count(out, "To recover") != 1 {
			t.Errorf("%s: status %d, and %s", command, code, out)
		}
	}
	games, _ := moo(home, "export").Output()
	must(0, os.Rename(path, path+".damaged"))
	output(t, home, string(games), "import", "-")
	if got := output(t, home, "", "export"); got == "" || got != string(games) {
		t.Error(got)
	}
}
